package game_test

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
)

const oneSet = "KS:QSJSTS/9S8S7S6S5S4S3S2S/AS///////"

func TestPositionsAreReadAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{
		strings.ToLower(oneSet),
		strings.ReplaceAll(oneSet, "T", "10"),
		strings.ReplaceAll(oneSet, "S", "♠"),
		strings.ReplaceAll(oneSet, "S", "♠\uFE0F "),
		" " + strings.ReplaceAll(oneSet, "/", " /\r\n"),
		url.PathEscape(strings.ReplaceAll(oneSet, "S", "♠ ")),
		oneSet + "/",
	} {
		board, err := game.ParsePosition(text)
		require.NoError(t, err, text)
		assert.Equal(t, oneSet, board.String(), text)
	}
	assert.Equal(t, "2H3D4C", must(game.ParseFragment("2♥3♦4♣")).String())
}

func TestMovesAndDealsAreReadAsPeopleTypeThem(t *testing.T) {
	assert.Equal(t, "3-10x4.d.1-2", game.FormatMoves(must(game.ParseMoves(" 3-10X4 D.\n1%2D2x1."))))
	assert.Equal(t, game.Deal{Suits: 4, Number: 617}, must(game.ParseDeal("%204 - 617\n")))
	assert.Equal(t, "wisp-2-617", must(game.ParseDeal(" Wisp %2D 2-617")).String())
	assert.Equal(t, "2-617", must(game.ParseDeal("spider-2-617")).String())
}

func gameNames() string {
	var names []string
	for _, rules := range game.AllRules() {
		names = append(names, rules.Name())
	}
	return strings.Join(names, ", ")
}

func TestBadNotationNamesThePlaceAndTheCause(t *testing.T) {
	deal := func(text string) error { _, err := game.ParseDeal(text); return err }
	moves := func(text string) error { _, err := game.ParseMoves(text); return err }
	position := func(text string) error { _, err := game.ParsePosition(text); return err }
	in := func(name, text string) error { _, err := rules(name).ParsePosition(text); return err }
	for want, err := range map[string]error{
		`character 1: a deal starts with 1, 2 or 4 for its suits, or with one of the games ` + gameNames():    deal("wasp-4-1"),
		`character 6: a deal starts with 1, 2 or 4 for its suits, as in wisp-4-14934`:                         deal("wisp-617"),
		`the position: it needs 7 columns joined by "/", but has 2`:                                           in("wisp", "KS/QS"),
		`the stock, character 8: one "/" too many: a position has 7 columns and the stock`:                    in("wisp", "/////////"),
		`the stock, character 8: it takes up to 24 cards in rows of seven and a last row of three, but has 1`: in("spiderette", "///////KS"),
		`column 1, character 105: there are more than 52 cards`:                                               in("wisp", strings.Repeat("KS", 53)),
		`the stock, character 11: it takes no cards in this game, but has 1`:                                  in("simon", "//////////KS"),
		`column 1, character 3: expected a card or "/" (this game has no face-down cards) but found ":"`:      in("simon", oneSet),
		`character 1: a deal starts with 1, 2 or 4 for its suits, as in 4-14934`:                              deal("3-1"),
		`character 2: expected "-" and the deal's number but found the end`:                                   deal("4"),
		`character 3: the deal's number must be from 1 to 2147483647`:                                         deal("4-99999999999999999999"),
		`character 4: expected nothing after the deal's number but found "x"`:                                 deal("4-1x"),
		`move 2, character 7: a column must be from 1 to 10`:                                                  moves("1-2.3-11"),
		`move 1, character 2: expected "-" between the two columns but found ">"`:                             moves("1>2"),
		`move 1, character 5: the count of cards must be from 1 to 104`:                                       moves("1-2x0"),
		`move 1, character 2: expected "." or a space after the move but found "d"`:                           moves("dd"),
		`column 2, character 5: expected a suit (S, H, D or C) but found "x"`:                                 position("K♠/Qx"),
		`column 1, character 1: expected a rank (A, 2 to 9, T, J, Q or K) but found "?"`:                      position("??:KS"),
		`column 1, character 2: expected "10" (an Ace is written A) but found "S"`:                            position("1S"),
		`column 1, character 4: expected a face-up card after ":" but found "/"`:                              position("KS:/"),
		`column 1, character 6: expected a card or "/" but found ":"`:                                         position("KS:QS:JS"),
		`column 1, character 209: there are more than 104 cards`:                                              position(strings.Repeat("KS", 105)),
		`the stock, character 11: it takes up to 50 cards in rows of ten, but has 1`:                          position("//////////KS"),
		`the stock, character 11: one "/" too many: a position has 10 columns and the stock`:                  position("///////////"),
		`the position: it needs 10 columns joined by "/", but has 2`:                                          position("KS/QS"),
		`the position: it takes whole King-to-Ace sets only, but has 2 of 5S and 1 of AS`:                     position(oneSet + "5S"),
		`column 1, character 1: expected a rank (A, 2 to 9, T, J, Q or K) but found an unreadable character`:  position("%E2%99"),
	} {
		assert.EqualError(t, err, want)
	}
}

func FuzzNotation(f *testing.F) {
	for _, seed := range []string{oneSet, "4-14934", "3-10x4.d 1-2", "??:9♠\uFE0F8S/10h", "%E2%99%A0%", "wisp-2-617", "KS:QS/JS//////2S3S4S", game.Deal{Suits: 4, Number: 1}.Board().String()} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		accepted := func(err error) bool {
			if err != nil {
				var syntax *game.SyntaxError
				require.ErrorAs(t, err, &syntax)
				require.LessOrEqual(t, syntax.Offset, len(text))
			}
			return err == nil
		}
		if deal, err := game.ParseDeal(text); accepted(err) {
			require.True(t, deal.Valid())
			require.Equal(t, deal, must(game.ParseDeal(deal.String())))
		}
		if moves, err := game.ParseMoves(text); accepted(err) {
			require.True(t, slices.Equal(moves, must(game.ParseMoves(game.FormatMoves(moves)))))
		}
		var parsers []func(string) (game.Board, error)
		for _, rules := range game.AllRules() {
			parsers = append(parsers, rules.ParsePosition, rules.ParseFragment)
		}
		for _, parse := range parsers {
			if board, err := parse(text); accepted(err) {
				require.Equal(t, board, must(parse(board.String())))
				for _, m := range board.Moves() {
					next, _, err := board.Play(m)
					require.NoError(t, err)
					require.Equal(t, next, must(parse(next.String())))
				}
			}
		}
	})
}
