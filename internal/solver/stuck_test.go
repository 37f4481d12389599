package solver_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/solvertest"
	"github.com/spinneret/spinneret/internal/solver/train"
)

func TestStuck(t *testing.T) {
	for position, want := range map[string]bool{solvertest.OnlyADeal: false, solvertest.SplitToDeal: false, solvertest.SplitToClear: false, solvertest.OnlyAShuttle: true, solvertest.FinishedRun: false} {
		assert.Equal(t, want, solver.Stuck(solvertest.Position(t, position).View()), position)
	}
	assert.False(t, solver.Stuck(game.Board{}.View()), "a won game")
}

func TestStuckMatchesBruteForceAndAdviceMatchesStuck(t *testing.T) {
	t.Parallel()
	solvertest.EachGame(t, func(t *testing.T, rules game.Rules) {
		j, answers := train.NewJudge(), map[bool]int{}
		j.Effort = 300
		for seed := range solvertest.Sized(30, 200) {
			b := smallEnding(t, rules, seed)
			free, decided := solvertest.Reach(b, 2000, func(before, after game.Board) bool {
				return after.Hidden() < before.Hidden() || after.Cleared() > before.Cleared()
			})
			if decided && !b.Won() {
				answers[free]++
				require.Equal(t, !free, solver.Stuck(b.View()), b)
				require.Equal(t, free, len(j.Best(b.View()).Moves) > 0, b)
			}
		}
		assert.Positive(t, answers[true])
		assert.Positive(t, answers[false])
	})
}

func TestOnlyRelaxedSpiderDealsOntoAGap(t *testing.T) {
	relaxed := solvertest.PositionOf(t, solvertest.Rules(t, "relaxed"), solvertest.SplitToDeal)
	assert.Equal(t, "d", game.FormatMoves(solver.WayOn(relaxed)))
	assert.NotEqual(t, "d", game.FormatMoves(solver.WayOn(solvertest.Position(t, solvertest.SplitToDeal))))
}
