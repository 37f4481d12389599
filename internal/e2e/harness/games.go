package harness

import (
	"net/url"
	"testing"

	"github.com/spinneret/spinneret/game"
	"github.com/stretchr/testify/require"
)

// Moves reads moves in the notation.
func Moves(t testing.TB, text string) []game.Move {
	t.Helper()
	moves, err := game.ParseMoves(text)
	require.NoError(t, err)
	return moves
}

// GameOf returns the game that a link opens, given what follows its #.
func GameOf(t testing.TB, link string) *game.Game {
	t.Helper()
	fields, err := url.ParseQuery(link)
	require.NoError(t, err)
	var opening game.Board
	if fields.Has("deal") {
		deal, err := game.ParseDeal(fields.Get("deal"))
		require.NoError(t, err)
		opening = deal.Board()
	} else {
		opening, err = game.ParsePosition(fields.Get("position"))
		require.NoError(t, err)
	}
	g, err := game.Replay(opening, Moves(t, fields.Get("moves")))
	require.NoError(t, err)
	return g
}
