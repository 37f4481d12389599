package coach

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spinneret/spinneret/internal/e2e/harness"
)

func TestOfflineAPuzzleIsMadeAndTheNextFollows(t *testing.T) {
	t.Parallel()
	harness.SkipIfShort(t)
	p := harness.OpenOffline(t, harness.Phone, "#deal=2-5")
	p.Act("puzzles")
	p.Axe()
	p.Click(`[data-action="new-puzzle"]`)
	p.WaitText("[data-task]", "Level 1: ")
	p.Click(harness.Offer("show-answer"))
	p.Click(harness.Offer("play-plan"))
	p.WaitText("[data-message]", "That is the way")
	p.Click(harness.Offer("next-puzzle"))
	p.WaitText("[data-message]", "Find the best way on")
}

func TestEachHabitLinksToItsSectionOfTheGuide(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop, "#deal=2-5")
	p.Act("puzzles")
	links := harness.Eval[[]string](p.Page, `[...document.querySelectorAll(".habits a")].map((a) => a.href)`)
	assert.Len(t, links, 5)
	for _, link := range links {
		page, section, _ := strings.Cut(link, "#")
		if harness.Eval[string](p.Page, `location.href`) != page {
			p.Visit(page)
		}
		p.WaitFor("#" + section)
	}
}
