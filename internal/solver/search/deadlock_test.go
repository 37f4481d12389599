package search_test

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/search"
	"github.com/spinneret/spinneret/internal/solver/solvertest"
)

// The full search has won every other deal of these at one suit.
func TestTwoOfTheFirstDealsAreLostFromTheStart(t *testing.T) {
	var locked []int
	for number := 1; number < 32_000; number++ {
		if search.Deadlocked(game.Deal{Suits: 1, Number: number}.Board()) {
			locked = append(locked, number)
		}
	}
	assert.Equal(t, []int{1748, 14934}, locked)
}

func TestBruteForceFindsNoWayOutOfADeadlock(t *testing.T) {
	solvertest.EachGame(t, func(t *testing.T, rules game.Rules) {
		escapes := func(before, after game.Board) bool {
			return solvertest.Gaps(after) > 0 || after.Cleared() > before.Cleared()
		}
		confirmed := 0
		for seed := range solvertest.Sized(500, 3000) {
			random := solvertest.Random(seed)
			boards := solvertest.Wander(random, solvertest.Ending(t, random, rules, 3+seed%3, seed%4/3), seed%7)
			if b := boards[len(boards)-1]; search.Deadlocked(b) {
				escaped, decided := solvertest.Reach(b, 1000, escapes)
				require.False(t, escaped, b)
				if decided {
					confirmed++
				}
			}
		}
		assert.Positive(t, confirmed)
	})
}

// Exchanging two cards of a locked deal often frees it, and the beam then wins.
func TestNoDealThatIsNearlyLockedAndCanBeWonIsCalledLocked(t *testing.T) {
	var beam search.Beam
	random, locked, won := solvertest.Random(1), 0, 0
	for i := range 300 {
		text := []byte(game.Deal{Suits: 1, Number: []int{1748, 14934}[i%2]}.Board().String())
		ranks := regexp.MustCompile(".S").FindAllIndex(text, -1)
		x, y := ranks[random.IntN(len(ranks))][0], ranks[random.IntN(len(ranks))][0]
		text[x], text[y] = text[y], text[x]
		b := solvertest.Position(t, string(text))
		if _, wins := beam.Attempt(b, 8, search.Tuned, &search.Meter{Limit: 100_000}); wins {
			require.False(t, search.Deadlocked(b), b)
			won++
		} else if search.Deadlocked(b) {
			locked++
		}
	}
	assert.Greater(t, won, 15)
	assert.Greater(t, locked, 100)
}

func TestHiddenCardsProveNothing(t *testing.T) {
	assert.False(t, search.Deadlocked(game.Deal{Suits: 1, Number: 1748}.Board().View().Board()))
}
