package search

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/solvertest"
	"github.com/spinneret/spinneret/internal/solver/table"
)

func unlimited() *Meter { return &Meter{Limit: math.MaxInt64} }

// essence names a position, up to the order of its columns once that no longer matters.
func essence(b game.Board) string {
	piles := strings.Split(b.String(), "/")
	if b.RowsLeft() == 0 {
		slices.Sort(piles)
	}
	return strings.Join(piles, "/")
}

// A proof is sound if the walk has visited every position that the rules reach.
func TestAFinishedWalkHasSeenEveryPosition(t *testing.T) {
	solvertest.EachGame(t, func(t *testing.T, rules game.Rules) {
		var proofs [2]int // by rows of stock
		for seed := range solvertest.Sized(30, 120) {
			b := solvertest.Cramped(seed, rules, seed%2)
			w := NewWalk(b, Win)
			if w.Continue(unlimited(), 15_000) != Unreachable {
				continue
			}
			reachable := map[string]bool{essence(b): true}
			won, decided := solvertest.Reach(b, 20_000, func(_, after game.Board) bool {
				reachable[essence(after)] = true
				return after.Won()
			})
			require.False(t, won, b)
			if decided {
				require.Equal(t, len(reachable), len(w.nodes), b)
				proofs[b.RowsLeft()]++
			}
		}
		assert.Positive(t, proofs[0])
		assert.Equal(t, rules.HasStock(), proofs[1] > 0)
	})
}

func TestAWalkFindsWinsALittleAtATime(t *testing.T) {
	solvertest.EachGame(t, func(t *testing.T, rules game.Rules) {
		for seed := range 20 {
			b := solvertest.Ending(t, solvertest.Random(seed), rules, 1, 0)
			w, meter := NewWalk(b, Win), unlimited()
			if seed%2 == 0 {
				w = NewWideWalk(b)
			}
			for w.Continue(meter, 50) == Open {
			}
			require.Equal(t, Reached, w.status, b)
			g, err := game.Replay(b, w.Line())
			require.NoError(t, err)
			assert.True(t, g.Board().Won())
		}
	})
}

func TestAWideWalkGivesThePlainWalksVerdicts(t *testing.T) {
	solvertest.EachGame(t, func(t *testing.T, rules game.Rules) {
		shorter := 0
		for seed := range solvertest.Sized(10, 100) {
			b := solvertest.Cramped(seed, rules, seed%3)
			plain, wide := NewWalk(b, Win), NewWideWalk(b)
			want := plain.Continue(unlimited(), 10_000)
			if want == Open {
				continue
			}
			require.Equal(t, want, wide.Continue(unlimited(), math.MaxInt32), b)
			if want == Unreachable && len(wide.nodes) < len(plain.nodes) {
				shorter++
			}
		}
		if !testing.Short() {
			assert.Positive(t, shorter, "it leaves out dead ends")
		}
	})
}

func TestNoMovesLeadOutOfADeadEnd(t *testing.T) {
	solvertest.EachGame(t, func(t *testing.T, rules game.Rules) {
		var store table.Store
		var test deadEndTest
		confirmed, sharper := 0, 0
		for seed := range solvertest.Sized(60, 600) {
			b := solvertest.Cramped(seed, rules, 0)
			if seed%2 == 0 {
				b = solvertest.Ending(t, solvertest.Random(seed), rules, 3+seed%3, 0)
			}
			pos := store.Load(b)
			if !test.holds(&store, &pos) {
				continue
			}
			escaped, decided := solvertest.Reach(b, 1000, func(before, after game.Board) bool {
				return solvertest.Gaps(after) > 0 || after.Cleared() > before.Cleared()
			})
			require.False(t, escaped, b)
			if decided {
				confirmed++
			}
			if !Deadlocked(b) {
				sharper++
			}
		}
		assert.Positive(t, confirmed)
		assert.Positive(t, sharper)
	})
}

func TestAWalkThatFillsItsMemoryProvesNothing(t *testing.T) {
	w := NewWalk(game.Deal{Suits: 4, Number: 14934}.Board(), Win)
	w.Capacity = 20_000
	assert.Equal(t, TooBig, w.Continue(unlimited(), math.MaxInt32))
	assert.InDelta(t, w.Capacity, max(len(w.nodes), w.store.Len()), 200)
}
