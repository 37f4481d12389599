package table_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/solvertest"
	"github.com/spinneret/spinneret/internal/solver/table"
)

func TestEveryCarryIsASeriesOfLegalMoves(t *testing.T) {
	solvertest.EachGame(t, func(t *testing.T, rules game.Rules) {
		var s table.Store
		var long, swaps int
		for seed := range solvertest.Sized(10, 50) {
			random := solvertest.Random(seed)
			b := game.Deal{Rules: rules, Suits: 4, Number: 1 + seed}.Board()
			if seed%2 == 0 {
				b = solvertest.Ending(t, random, rules, 2+seed%3, 0)
			} else { // the middle of a win is rich in mixed piles and gaps
				win := solver.Solve(b, solver.Budget{Work: 100_000}).Line
				g, err := game.Replay(b, win[:len(win)/2])
				require.NoError(t, err)
				b = g.Board()
			}
			for range 40 {
				start := s.Load(b)
				carries := s.Carries(nil, &start, seed%5)
				for _, m := range s.UsefulMoves(nil, &start) {
					require.Contains(t, carries, table.Carry{Move: m, Moves: 1}, b)
				}
				var ends []game.Board
				for _, c := range carries {
					steps, carried, spelled := c.Steps(nil, &start), start, b
					cleared := slices.ContainsFunc(steps, func(m table.Move) bool { return s.Play(&carried, m)&table.Cleared != 0 })
					line := s.Expand(start, steps)
					for _, m := range table.GameMoves(line) {
						var err error
						spelled, _, err = spelled.Play(m)
						require.NoError(t, err, "%v in %s", c, b)
					}
					if !cleared && spelled.Cleared() == b.Cleared() {
						requireSame(t, spelled, &s, &carried)
					}
					if c.Back > 0 {
						swaps++
					} else if len(line) >= 5 {
						long++
					}
					ends = append(ends, spelled)
				}
				if len(ends) > 0 {
					b = ends[random.IntN(len(ends))]
				}
			}
		}
		if !testing.Short() { // both are rare on seven columns
			assert.Positive(t, long)
			assert.Positive(t, swaps)
		}
	})
}
