package hint_test

import (
	"math"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/train"
)

// A floor is the fewest wins that a hint which wins at some rate gets on a
// sample: 2.5 standard deviations under the mean, so that it passes 99 times in 100.
type floor struct {
	suits, deals, effort int
	rate                 float64
}

func (f floor) least() int {
	n := float64(f.deals)
	return int(math.Ceil(n*f.rate - 2.5*math.Sqrt(n*f.rate*(1-f.rate))))
}

func (f floor) wins() (wins int) {
	judges := train.NewJudges(game.Rules{}, runtime.GOMAXPROCS(0))
	for _, won := range train.Batch(f.deals, len(judges), func(worker, i int) bool {
		judges[worker].Effort = f.effort
		_, won := judges[worker].Play(game.Deal{Suits: f.suits, Number: 1 + i}.Board())
		return won
	}) {
		if won {
			wins++
		}
	}
	return wins
}

// Few games fit at the hint's full effort, and they catch only a gross fault in
// its search. Many fit at a small effort, and they catch a weaker network.
func TestTheHintWinsAboutAsOftenAsWasMeasured(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays hundreds of games")
	}
	for _, f := range []floor{
		{suits: 4, deals: 20, effort: hint.FullEffort, rate: 0.527},
		{suits: 2, deals: 300, effort: 300, rate: 0.788},
	} {
		assert.GreaterOrEqual(t, f.wins(), f.least(), "%+v", f)
	}
}

// One suit is soon a sure win, and from then on only the length of a plan matters.
func TestAnEasyWinTakesAtMostAQuarterMoreMovesThanWithEveryCardKnown(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second or more")
	}
	t.Parallel()
	b := game.Deal{Suits: 1, Number: 2}.Board()
	plans, won := train.NewJudge().Play(b)
	require.True(t, won)
	known := solver.Solve(b, solver.Budget{Work: solver.WorkPerSecond}).Line
	assert.LessOrEqual(t, len(hint.Line(plans)), len(known)*5/4)
}
