// Package solvertest makes positions for the solver's tests.
package solvertest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
)

// EachGame runs a test under each of the rules.
func EachGame(t *testing.T, test func(*testing.T, game.Rules)) {
	t.Helper()
	for _, rules := range game.AllRules() {
		t.Run(rules.Name(), func(t *testing.T) { test(t, rules) })
	}
}

// Rules returns the game of a name that must be known.
func Rules(t testing.TB, name string) game.Rules {
	t.Helper()
	rules, known := game.RulesNamed(name)
	require.True(t, known, name)
	return rules
}

// Position reads a position of Spider that must be valid.
func Position(t testing.TB, text string) game.Board {
	t.Helper()
	return PositionOf(t, game.Rules{}, text)
}

// PositionOf reads a position that must be valid.
func PositionOf(t testing.TB, rules game.Rules, text string) game.Board {
	t.Helper()
	b, err := rules.ParsePosition(text)
	require.NoError(t, err)
	return b
}

// Random returns a source of randomness that is the same on every run.
func Random(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// Ending returns a random position of some whole sets and rows of stock, or as
// many as the game has. It is shuffled in short runs, as play would leave it,
// with some cards face down if the game hides any.
func Ending(t testing.TB, random *rand.Rand, rules game.Rules, sets, rows int) game.Board {
	t.Helper()
	var runs [][]game.Card
	for range min(sets, rules.Runs()) {
		suit := game.Suit(random.IntN(2))
		for rank := game.King; rank >= game.Ace; rank-- {
			if rank == game.King || random.IntN(4) > 0 {
				runs = append(runs, nil)
			}
			runs[len(runs)-1] = append(runs[len(runs)-1], game.NewCard(rank, suit))
		}
	}
	random.Shuffle(len(runs), func(i, j int) { runs[i], runs[j] = runs[j], runs[i] })
	cards := slices.Concat(runs...)
	dealt := max(rules.StockRows()-rows, 0) * rules.Columns()
	inStock := max(rules.StockSize()-dealt, 0)
	stock, cards := cards[:inStock], cards[inStock:]

	var piles []string
	for left := rules.Columns(); left > 0; left-- {
		height := len(cards)
		if left > 1 {
			height = min(height, height/left+random.IntN(2))
		}
		faceDown := 0
		if rules.HidesCards() {
			faceDown = random.IntN(max(height, 1))
		}
		piles, cards = append(piles, pile(cards[:height], faceDown)), cards[height:]
	}
	if inStock > 0 {
		piles = append(piles, pile(stock, 0))
	}
	return PositionOf(t, rules, strings.Join(piles, "/"))
}

// ShuffleHidden returns a board that looks the same, with its hidden cards in another order.
func ShuffleHidden(t testing.TB, random *rand.Rand, b game.Board) game.Board {
	t.Helper()
	hidden := b.Stock()
	for column := range b.Width() {
		hidden = append(hidden, b.Column(column)[:b.FaceDown(column)]...)
	}
	random.Shuffle(len(hidden), func(i, j int) { hidden[i], hidden[j] = hidden[j], hidden[i] })
	var piles []string
	for column := range b.Width() {
		cards, down := b.Column(column), b.FaceDown(column)
		hidden = hidden[copy(cards[:down], hidden):]
		piles = append(piles, pile(cards, down))
	}
	if len(hidden) > 0 {
		piles = append(piles, pile(hidden, 0))
	}
	return PositionOf(t, b.Rules(), strings.Join(piles, "/"))
}

func pile(cards []game.Card, faceDown int) string {
	var text strings.Builder
	for row, card := range cards {
		if row == faceDown && row > 0 {
			text.WriteByte(':')
		}
		text.WriteString(card.String())
	}
	return text.String()
}

// Wander makes up to so many random moves, and returns the boards on the way, b first.
func Wander(random *rand.Rand, b game.Board, moves int) []game.Board {
	boards := []game.Board{b}
	for legal := b.Moves(); len(legal) > 0 && len(boards) <= moves; legal = b.Moves() {
		b, _, _ = b.Play(legal[random.IntN(len(legal))])
		boards = append(boards, b)
	}
	return boards
}

// Reach searches by brute force, with nothing but package game, for a move that
// meets a goal. It is undecided if it has met limit positions and no such move.
func Reach(start game.Board, limit int, goal func(before, after game.Board) bool) (found, decided bool) {
	seen := map[game.Board]bool{start: true}
	for stack := []game.Board{start}; len(stack) > 0; {
		b := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, m := range b.Moves() {
			after, _, _ := b.Play(m)
			if goal(b, after) {
				return true, true
			}
			if !seen[after] {
				seen[after], stack = true, append(stack, after)
			}
		}
		if len(seen) >= limit {
			return false, false
		}
	}
	return false, true
}

// Cramped returns a position that random play of a 4-suit deal comes to, with so
// many rows left to deal. Few moves can be made there, so brute force can often
// try them all.
func Cramped(seed int, rules game.Rules, rows int) game.Board {
	boards := Wander(Random(seed), game.Deal{Rules: rules, Suits: 4, Number: 1 + seed}.Board(), 200)
	if !rules.HasStock() {
		return boards[min(seed%8, len(boards)-1)]
	}
	if i := slices.IndexFunc(boards, func(b game.Board) bool { return b.RowsLeft() < rows }); i > 0 {
		return boards[i-1]
	}
	return boards[len(boards)-1]
}

// Gaps returns the number of empty columns.
func Gaps(b game.Board) (gaps int) {
	for column := range b.Width() {
		if b.Height(column) == 0 {
			gaps++
		}
	}
	return gaps
}
