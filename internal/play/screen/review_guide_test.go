package screen_test

import (
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/link"
	"github.com/spinneret/spinneret/internal/site/guide"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/train"
)

func quoted(t *testing.T, pattern string) (found []string) {
	page, err := os.ReadFile("../../../content/review.md")
	require.NoError(t, err)
	for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(page, -1) {
		found = append(found, string(match[1]))
	}
	require.NotEmpty(t, found, pattern)
	return found
}

func numbers(texts []string) (all []int) {
	for _, text := range texts {
		n, _ := strconv.Atoi(text)
		all = append(all, n)
	}
	return all
}

func TestTheGuideGivesTheGradesThresholds(t *testing.T) {
	const even = hint.Sure / 2
	for i, points := range numbers(quoted(t, `\| (\d+) points or more`)) {
		loss := hint.Chance(10 * points)
		assert.Equal(t, []hint.Grade{hint.Grade(i), hint.Grade(i + 1)}, []hint.Grade{hint.GradeOf(even, even-loss+1), hint.GradeOf(even, even-loss)})
	}
}

// The build fills in the figures. The words and the diagram around them have to fit.
func TestTheGuidesExampleIsWhatAReviewFinds(t *testing.T) {
	if testing.Short() {
		t.Skip("reviews a game at full effort")
	}
	assert.Equal(t, []string{guide.SampleGame}, quoted(t, `\(/(#deal=[^)]+)\)`))
	example, fault := link.Parse(guide.SampleGame)
	require.Nil(t, fault)
	g, judge := example.Game, train.NewJudge()
	assert.True(t, solver.Stuck(g.Board().View()))
	decisions := slices.Collect(judge.Review(g, 1))
	worst, sum := hint.Costliest(decisions, 1)[0], hint.Summarize(decisions)
	assert.Less(t, sum.End, sum.Start-sum.Loss, "the cards were unkind")

	assert.Equal(t, quoted(t, `position: (.*)`), []string{g.Step(worst.First - 1).Board.String()})
	poor, _ := game.ParseMoves(quoted(t, `poor: (.*)`)[0])
	assert.Equal(t, g.Moves()[worst.First-1:worst.Last], poor)
	better, _ := game.ParseMoves(quoted(t, `(?m)^moves: (.*)`)[0])
	v := g.Step(worst.First - 1).Board.View()
	assert.Equal(t, hint.Good, hint.GradeOf(worst.Best, judge.After(v, judge.Best(v), better)))
}
