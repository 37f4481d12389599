package describe_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/coach/describe"
	"github.com/spinneret/spinneret/internal/solver/explain"
)

func TestAContrastNamesOnlyWhatTheTablesShow(t *testing.T) {
	board, err := game.ParsePosition("6S4H:KS/TH:3H/9H2S:7H/QH6H:8S/QS:JS/2H4S:8H/7STS:9S/JHKHAS5H3S:5S//AH")
	require.NoError(t, err)
	account := func(text string) *explain.Account {
		moves, err := game.ParseMoves(text)
		require.NoError(t, err)
		a := explain.Line(board.View(), moves)
		return &a
	}
	for _, c := range [][3]string{
		{"3-9", "3-6", "It leaves 1 more gap than your moves did."},
		{"3-4", "3-6", "It leaves 1 more card joined in suit than your moves did."},
		{"4-7", "3-6", ""},
	} {
		assert.Equal(t, c[2], messagetest.Text(describe.Contrast(board, account(c[0]), account(c[1]))), c[0])
	}
}
