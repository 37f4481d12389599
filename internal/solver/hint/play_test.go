package hint_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/solvertest"
	"github.com/spinneret/spinneret/internal/solver/train"
)

func TestNoPlanComesBackToATableOrMovesAPileTwiceRunning(t *testing.T) {
	t.Parallel()
	solvertest.EachGame(t, func(t *testing.T, rules game.Rules) {
		j := quickJudge()
		for number := 1; number <= solvertest.Sized(1, 12); number++ {
			plans, _ := j.Play(game.Deal{Rules: rules, Suits: game.Levels()[number%3], Number: number}.Board())
			for _, p := range plans {
				b, seen := p.From, map[game.Board]bool{p.From: true}
				for i, m := range p.Moves {
					var err error
					b, _, err = b.Play(m)
					require.NoError(t, err, p)
					require.False(t, seen[b], p)
					seen[b] = true
					require.False(t, i > 0 && m.From == p.Moves[i-1].To && m.Count == p.Moves[i-1].Count, p)
				}
			}
		}
	})
}

// BenchmarkPlan plays whole 4-suit games, and times each fresh plan.
func BenchmarkPlan(b *testing.B) {
	var times []time.Duration
	j := train.NewJudge()
	for number := 1; b.Loop(); number++ {
		for board := (game.Deal{Suits: 4, Number: number}).Board(); ; {
			start := time.Now()
			p := j.Best(board.View())
			times = append(times, time.Since(start))
			if len(p.Moves) == 0 {
				break
			}
			for _, m := range p.Moves {
				board, _, _ = board.Play(m)
			}
		}
	}
	slices.Sort(times)
	b.ReportMetric(1000*times[len(times)/2].Seconds(), "median-ms")
	b.ReportMetric(1000*times[len(times)*95/100].Seconds(), "p95-ms")
}
