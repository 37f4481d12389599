package solver_test

import (
	"fmt"
	"hash/crc32"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/measure"
)

// Play is the same on every run. The floors lie just under what the hint wins
// here, so that a weaker one fails.
func TestPlayFairWinsItsShareOfASample(t *testing.T) {
	for _, level := range []struct{ suits, deals, floor int }{{1, 70, 66}, {2, 20, 14}, {4, 30, 15}} {
		t.Run(game.Deal{Suits: level.suits, Number: level.deals}.String(), func(t *testing.T) {
			t.Parallel()
			wins := 0
			for number := 1; number <= level.deals; number++ {
				b := game.Deal{Suits: level.suits, Number: number}.Board()
				moves, won := solver.PlayFair(b, nil)
				g, err := game.Replay(b, moves)
				require.NoError(t, err)
				require.Equal(t, won, g.Board().Won())
				if won {
					wins++
				}
			}
			assert.GreaterOrEqual(t, wins, level.floor)
		})
	}
}

func TestPlayFairStopsWhenCancelled(t *testing.T) {
	b, polls := game.Deal{Suits: 1, Number: 1}.Board(), 0
	moves, won := solver.PlayFair(b, func() bool { polls++; return polls > 3 })
	g, err := game.Replay(b, moves)
	require.NoError(t, err)
	assert.False(t, won)
	assert.Equal(t, 4, polls)
	assert.Less(t, g.Board().Hidden(), b.Hidden())
}

// The guide's figures are those of one hint. When this test fails, run
// `solve measure -only fair,habits`, update docs/solver.md, and then the digest.
func TestTheHintIsTheOneThatWasMeasured(t *testing.T) {
	t.Parallel()
	digest := crc32.NewIEEE()
	for _, suits := range game.Levels() {
		moves, _ := solver.PlayFair(game.Deal{Suits: suits, Number: 1}.Board(), nil)
		fmt.Fprintln(digest, moves)
	}
	for _, study := range measure.Studies {
		moves, _ := solver.PlayInStyle(game.Deal{Suits: 4, Number: 2}.Board(), study.Without, nil)
		fmt.Fprintln(digest, moves)
	}
	assert.Equal(t, "739f442d", fmt.Sprintf("%08x", digest.Sum32()))
}
