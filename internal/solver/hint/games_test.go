package hint_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/solvertest"
	"github.com/spinneret/spinneret/internal/solver/train"
)

func TestASecondOpinionMustFit(t *testing.T) {
	_, err := hint.NewWithSecond(train.Weights, train.Weights)
	assert.ErrorContains(t, err, "judge: the weights do not fit")
	_, err = hint.NewWithSecond(nil, train.Second(solvertest.Rules(t, "wisp")))
	assert.ErrorIs(t, err, hint.ErrWeights)
}

func TestEachGamesHintGivesOnePlanForAPositionAndIsNotBlamedForIt(t *testing.T) {
	solvertest.EachGame(t, func(t *testing.T, rules game.Rules) {
		if hint.SecondFile(rules) == "" {
			return
		}
		newJudge := func() *hint.Judge {
			j := train.NewJudgeFor(rules)
			j.Effort = solvertest.Sized(300, 3000)
			return j
		}
		j, g := newJudge(), game.New(game.Deal{Rules: rules, Suits: 2, Number: 3}.Board())
		plans, _ := j.Play(g.Board())
		for i, p := range plans {
			if i%5 == 0 {
				require.Equal(t, p, newJudge().Best(g.Board().View()), "earlier searches leave no trace")
			}
			for _, m := range p.Moves {
				_, err := g.Play(m)
				require.NoError(t, err)
			}
		}
		for d := range j.Review(g, 1) {
			require.Zero(t, d.Loss())
		}
	})
}
