package hint_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/solvertest"
	"github.com/spinneret/spinneret/internal/solver/train"
)

// quickJudge searches less than the hint, for tests of what holds at any effort.
func quickJudge() *hint.Judge {
	j := train.NewJudge()
	j.Effort = 600
	return j
}

func moves(t *testing.T, text string) []game.Move {
	t.Helper()
	line, err := game.ParseMoves(text)
	require.NoError(t, err)
	return line
}

func TestWeightsOfAnotherSizeAreRefused(t *testing.T) {
	for _, weights := range [][]byte{nil, []byte("<!doctype html>"), train.Weights[1:]} {
		_, err := hint.New(weights)
		assert.ErrorIs(t, err, hint.ErrWeights)
	}
}

func TestAdviceInTrickyPositions(t *testing.T) {
	j := train.NewJudge()
	after := func(position string) game.Board {
		b := solvertest.Position(t, position)
		g, err := game.Replay(b, j.Advise(b.View(), hint.Plan{})[0].Moves)
		require.NoError(t, err)
		return g.Board()
	}
	assert.Zero(t, after(solvertest.OnlyADeal).RowsLeft())
	assert.Equal(t, 1, after(solvertest.SplitToDeal).RowsLeft())
	for _, position := range []string{solvertest.SplitToClear, solvertest.FinishedRun} {
		assert.Equal(t, solvertest.Position(t, position).Cleared()+1, after(position).Cleared())
	}
	stuck, won := solvertest.Position(t, solvertest.OnlyAShuttle).View(), game.Board{}.View()
	assert.Empty(t, j.Advise(stuck, hint.Plan{}))
	assert.Empty(t, j.Advise(won, hint.Plan{}))
	assert.Zero(t, j.Chance(stuck))
	assert.Equal(t, hint.Sure, j.Chance(won))
}

func TestFollowingAdvicePlaysTheHintsGameAcrossReloads(t *testing.T) {
	t.Parallel()
	choices := 0
	for _, deal := range []game.Deal{
		{Rules: solvertest.Rules(t, "wisp"), Suits: 1, Number: 1},
		{Rules: solvertest.Rules(t, "simon"), Suits: 4, Number: 1},
		{Rules: solvertest.Rules(t, "relaxed"), Suits: 2, Number: 1},
		{Suits: 1, Number: 1},
		{Suits: 4, Number: 2},
	}[:solvertest.Sized(2, 5)] {
		j, g := quickJudge(), game.New(deal.Board())
		for kept := (hint.Plan{}); ; {
			switch g.Played() % 7 {
			case 2: // the plan was stored
				var err error
				kept, err = hint.ParsePlan(kept.String())
				require.NoError(t, err)
			case 5: // it was lost
				j = quickJudge()
				kept = j.Best(g.Step(hint.LastProgress(g)).Board.View())
			}
			plans := j.Advise(g.Board().View(), kept)
			if len(plans) == 0 {
				break
			}
			for i, p := range plans {
				require.Equal(t, p.Moves, hint.UntilProgress(g.Board(), p.Moves))
				require.False(t, slices.ContainsFunc(plans[:i], func(q hint.Plan) bool { return q.Moves[0] == p.Moves[0] || q.Chance < p.Chance }))
			}
			kept, choices = plans[0], max(choices, len(plans))
			_, _ = g.Play(kept.Moves[0])
		}
		plans, won := quickJudge().Play(deal.Board())
		assert.Equal(t, game.FormatMoves(hint.Line(plans)), game.FormatMoves(g.Moves()), deal)
		assert.Equal(t, won, g.Board().Won())
	}
	assert.Greater(t, choices, 2)
}

// firstGap returns a game at the moment when its winning line first has a gap.
func firstGap(number int) *game.Game {
	g := game.New(game.Deal{Suits: 4, Number: number}.Board())
	for _, m := range solver.Solve(g.Board(), solver.Budget{Work: solver.WorkPerSecond}).Line {
		_, _ = g.Play(m)
		if m != game.DealRow && g.Board().Height(m.From) == 0 {
			break
		}
	}
	return g
}

func TestAdviceCountsDownToProgressAfterAnyWandering(t *testing.T) {
	t.Parallel()
	j := quickJudge()
	for i, wander := range []int{1, 2, 3, 8, 31, 255} {
		g := firstGap(1 + i)
		kept := j.Best(g.Board().View())
		solvertest.Dither(g, i, wander)
		start := g.Board()
		kept = j.Advise(start.View(), kept)[0]
		for _, m := range kept.Moves {
			kept = j.Advise(g.Board().View(), kept)[0]
			require.Equal(t, m, kept.Moves[0])
			_, _ = g.Play(m)
		}
		assert.True(t, hint.Progressed(start, g.Board()))
	}
}

func TestOnlyAPlanIsReadAsOne(t *testing.T) {
	table := game.Deal{Suits: 4, Number: 1}.Board().View().Board().String()
	p, err := hint.ParsePlan(table + ",8-1,412")
	require.NoError(t, err)
	assert.Equal(t, table+",8-1,412", p.String())
	for _, text := range []string{"x", ",,", table + ",8-1", table + ",,5", table + ",1-1,5", table + ",8-1.d,5", table + ",8-1,1001", "KS/,d,5", "wasp-" + table + ",8-1,5", "wisp-" + table + ",8-1,5"} {
		_, err := hint.ParsePlan(text)
		assert.Error(t, err, text)
	}
}

func TestALongSearchPulses(t *testing.T) {
	j, pulses := train.NewJudge(), 0
	j.Effort, j.Pulse = 60_000, func() { pulses++ }
	j.Best(solvertest.Position(t, "KSQHJDTC9S8H/KHQDJCTS9H8D/KDQCJSTH9D8C/KCQSJHTD9C8S/7S6H5D4C3S2HAD/7H6D5C4S3H2DAC/7D6C5S4H3D2CAS/7C6S5H:4D3C2SAH//").View())
	assert.Greater(t, pulses, 2)
}

func TestTheChanceAfterMoves(t *testing.T) {
	j, v := train.NewJudge(), game.Deal{Suits: 2, Number: 3}.Board().View()
	best := j.Best(v)
	assert.Equal(t, best.Chance, j.After(v, best, best.Moves))
	assert.Equal(t, best.Chance, j.After(v, best, nil))
	dealt := j.After(v, best, moves(t, "d"))
	assert.Less(t, dealt, best.Chance-50)
	assert.Equal(t, dealt, j.After(v, best, moves(t, "d.d")), "what follows an unseen card is ignored")
}

func TestPercentKeepsItsEndsForCertainties(t *testing.T) {
	for chance, want := range map[hint.Chance]int{0: 0, 1: 1, 444: 44, 445: 45, 999: 99, hint.Sure: 100} {
		assert.Equal(t, want, chance.Percent())
	}
}
