package hint_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/train"
)

func TestChoicesDifferInTheirResultsAndTheHintsComesFirst(t *testing.T) {
	judge, b := train.NewJudge(), game.Deal{Suits: 2, Number: 6}.Board()
	judge.Effort = 300
	most := 0
	for range 20 {
		choices := judge.Choices(b.View())
		require.NotEmpty(t, choices)
		assert.Equal(t, judge.Best(b.View()).Moves, choices[0].Moves)
		results := map[[2]int]bool{}
		for i, plan := range choices {
			e := hint.Explain(b.View(), plan.Moves)
			results[[2]int{int(e.Goal), e.Column}] = true
			assert.Equal(t, plan.Moves, hint.UntilProgress(b, plan.Moves))
			assert.LessOrEqual(t, plan.Chance, choices[max(i-1, 0)].Chance)
		}
		assert.Len(t, results, len(choices))
		most = max(most, len(choices))
		for _, m := range choices[0].Moves {
			b, _, _ = b.Play(m)
		}
	}
	assert.Equal(t, 3, most)
}
