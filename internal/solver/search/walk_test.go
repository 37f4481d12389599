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
		for seed := range solvertest.Sized(16, 100) {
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
			for w.Continue(meter, 50) == Open {
			}
			require.Equal(t, Reached, w.status, b)
			g, err := game.Replay(b, w.Line())
			require.NoError(t, err)
			assert.True(t, g.Board().Won())
		}
	})
}

func TestAWalkThatFillsItsMemoryProvesNothing(t *testing.T) {
	w := NewWalk(game.Deal{Suits: 4, Number: 14934}.Board(), Win)
	w.Capacity = 20_000
	assert.Equal(t, TooBig, w.Continue(unlimited(), math.MaxInt32))
	assert.InDelta(t, w.Capacity, max(len(w.nodes), w.store.Len()), 200)
}
