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

// forAnyGame checks a property under each of the rules. A game follows a known
// win for a while, so that runs get cleared, or starts from any deal; then it
// goes on at random.
func forAnyGame(t *testing.T, property func(*rapid.T, *game.Game)) {
	solutions := records(t, "testdata/solutions.txt")
	for _, rules := range game.AllRules() {
		wins := slices.DeleteFunc(slices.Clone(solutions), func(row []string) bool { return must(game.ParseDeal(row[0])).Rules != rules })
		t.Run(rules.Name(), rapid.MakeCheck(func(t *rapid.T) {
			g := game.New(anyDeal(t, rules).Board())
			if len(wins) > 0 && rapid.IntRange(0, 3).Draw(t, "start") < 3 {
				row := rapid.SampledFrom(wins).Draw(t, "solution")
				line := must(game.ParseMoves(row[2]))
				g = must(game.Replay(must(game.ParseDeal(row[0])).Board(), line[:rapid.IntRange(0, len(line)).Draw(t, "followed")]))
			}
			for range rapid.IntRange(0, 60).Draw(t, "random") {
				if moves := g.Board().Moves(); len(moves) > 0 {
					must(g.Play(rapid.SampledFrom(moves).Draw(t, "move")))
				}
			}
			property(t, g)
		}))
	}
}

func anyDeal(t *rapid.T, rules game.Rules) game.Deal {
	levels := game.Levels()
	return game.Deal{Rules: rules, Suits: rapid.SampledFrom(levels[:]).Draw(t, "suits"), Number: rapid.IntRange(1, game.MaxDealNumber).Draw(t, "number")}
}

func cardsOf(b game.Board) []game.Card {
	cards := b.Stock()
	for column := range game.Columns {
		cards = append(cards, b.Column(column)...)
	}
	return cards
}

func TestNoCardIsMadeOrLost(t *testing.T) {
	forAnyGame(t, func(t *rapid.T, g *game.Game) {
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
	forAnyGame(t, func(t *rapid.T, g *game.Game) {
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
	forAnyGame(t, func(t *rapid.T, g *game.Game) {
		b := g.Board()
		var accepted []game.Move
		for from := -1; from <= game.Columns; from++ {
			for count := range game.RunLength + 2 {
				for to := -1; to <= game.Columns; to++ {
					m := game.Move{from, to, count}
					if _, _, err := b.Play(m); err == nil {
						accepted = append(accepted, m)
					}
				}
			}
		}
		require.ElementsMatch(t, accepted, b.Moves())
	})
}

func TestNotationReadsBackWhatItWrote(t *testing.T) {
	forAnyGame(t, func(t *rapid.T, g *game.Game) {
		rules := g.Opening().Rules()
		require.Equal(t, g.Board(), must(rules.ParsePosition(g.Board().String())))
		masked := g.Board().View().Board()
		require.Equal(t, masked, must(rules.ParseFragment(masked.String())))
		require.True(t, slices.Equal(g.Moves(), must(game.ParseMoves(game.FormatMoves(g.Moves())))))

		deal := anyDeal(t, rules)
		require.Equal(t, deal, must(game.ParseDeal(deal.String())))
	})
}
