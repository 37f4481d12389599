package game_test

import (
	"flag"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/spinneret/spinneret/game"
)

func TestMain(m *testing.M) {
	// Set before the flags are parsed, so that -rapid.seed can still choose another.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// anyGame follows a known win for a while, so that runs get cleared, and then plays at random.
func anyGame(t *testing.T) *rapid.Generator[*game.Game] {
	solutions := records(t, "testdata/solutions.txt")
	return rapid.Custom(func(t *rapid.T) *game.Game {
		row := rapid.SampledFrom(solutions).Draw(t, "solution")
		line := must(game.ParseMoves(row[2]))
		g := must(game.Replay(must(game.ParseDeal(row[0])).Board(), line[:rapid.IntRange(0, len(line)).Draw(t, "followed")]))
		for range rapid.IntRange(0, 60).Draw(t, "random") {
			if moves := g.Board().Moves(); len(moves) > 0 {
				must(g.Play(rapid.SampledFrom(moves).Draw(t, "move")))
			}
		}
		return g
	})
}

func cardsOf(b game.Board) []game.Card {
	cards := b.Stock()
	for column := range game.Columns {
		cards = append(cards, b.Column(column)...)
	}
	return cards
}

func TestNoCardIsMadeOrLost(t *testing.T) {
	games := anyGame(t)
	rapid.Check(t, func(t *rapid.T) {
		g := games.Draw(t, "game")
		cards := cardsOf(g.Board())
		for n := range g.Played() {
			for _, run := range g.Step(n + 1).Outcome.Cleared {
				for rank := game.Ace; rank <= game.King; rank++ {
					cards = append(cards, game.NewCard(rank, run.Suit))
				}
			}
		}
		require.ElementsMatch(t, cardsOf(g.Opening()), cards)
	})
}

func TestUndoAndRedoAreExact(t *testing.T) {
	games := anyGame(t)
	rapid.Check(t, func(t *rapid.T) {
		g := games.Draw(t, "game")
		moves, end, score := g.Moves(), g.Board(), g.Score()
		back := rapid.IntRange(0, len(moves)).Draw(t, "back")
		for range back {
			require.True(t, g.Undo())
		}
		fresh := must(game.Replay(g.Opening(), moves[:len(moves)-back]))
		require.Equal(t, fresh.Board(), g.Board())
		require.Equal(t, fresh.Score(), g.Score())
		require.Equal(t, fresh.Views(), g.Views())
		require.Equal(t, g, must(game.Restore(g.Opening(), g.Line(), g.Played(), back)))
		for g.Redo() {
		}
		require.Equal(t, end, g.Board())
		require.Equal(t, score, g.Score())
	})
}

func TestMovesListsExactlyWhatPlayAccepts(t *testing.T) {
	games := anyGame(t)
	rapid.Check(t, func(t *rapid.T) {
		b := games.Draw(t, "game").Board()
		var accepted []game.Move
		for from := -1; from <= game.Columns; from++ {
			for count := range game.RunLength + 2 {
				for to := -1; to <= game.Columns; to++ {
					if _, _, err := b.Play(game.Move{from, to, count}); err == nil {
						accepted = append(accepted, game.Move{from, to, count})
					}
				}
			}
		}
		require.ElementsMatch(t, accepted, b.Moves())
	})
}

func TestNotationReadsBackWhatItWrote(t *testing.T) {
	games := anyGame(t)
	rapid.Check(t, func(t *rapid.T) {
		g := games.Draw(t, "game")
		require.Equal(t, g.Board(), must(game.ParsePosition(g.Board().String())))
		masked := g.Board().View().Board()
		require.Equal(t, masked, must(game.ParseFragment(masked.String())))
		require.True(t, slices.Equal(g.Moves(), must(game.ParseMoves(game.FormatMoves(g.Moves())))))

		deal := game.Deal{rapid.SampledFrom([]int{1, 2, 4}).Draw(t, "suits"), rapid.IntRange(1, game.MaxDealNumber).Draw(t, "number")}
		require.Equal(t, deal, must(game.ParseDeal(deal.String())))
	})
}
