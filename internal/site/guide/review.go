package guide

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/link"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/train"
)

// SampleGame is the link to the game whose review the guide quotes.
const SampleGame = "#deal=2-17&moves=4-2.2-4.8-4.8-7.8-4.6-7.d.3-5.10-3.d.9-7.1-9.1-3.1-9.9-10x3.2-10.d.3-9.3-9x4.3-2.6-2.1-7.d.3-1.3-5.3-8.3-5.2-4.1-2x2.d.9-2.7-4.9-2.9-7x6.9-10.4-10x2.4-7.3-4.9-3.1-9.8-1.3-8.7-8x6.9-7x2.1-9x2.2-1x3.9-1x3.2-7x4.7-9x5.2-7.9-2x6.2-3x7.2-9"

// sampleDecisions grades it as the player would, once however often the site is built.
var sampleDecisions = sync.OnceValue(func() []hint.Decision {
	sample, _ := link.Parse(SampleGame) // a test plays it
	return slices.Collect(train.NewJudge().Review(sample.Game, 1))
})

// sampleReview is the directive {{review start}}: one figure of that review, in running text.
func sampleReview(in *language, name string) (string, error) {
	sum, worst := hint.Summarize(sampleDecisions()), hint.Costliest(sampleDecisions(), 1)[0]
	percent := func(c hint.Chance) string { return in.Text(message.New("format.percent", "n", c.Percent())) }
	choices := int(sum.Loss+5) / 10
	figures := map[string]string{
		"start": percent(sum.Start), "move": in.count(worst.First), "before": percent(worst.Best), "after": percent(worst.Played),
		"choices": in.count(choices), "cards": in.count(sum.Start.Percent() - sum.End.Percent() - choices),
	}
	if figure, found := figures[name]; found {
		return figure, nil
	}
	return "", mistake{fmt.Sprintf("the review has no figure %q", name), "It has " + strings.Join(slices.Sorted(maps.Keys(figures)), ", ") + "."}
}
