package coach_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

func TestAContrastNamesOnlyWhatTheTablesShow(t *testing.T) {
	board, err := game.ParsePosition("6S4H:KS/TH:3H/9H2S:7H/QH6H:8S/QS:JS/2H4S:8H/7STS:9S/JHKHAS5H3S:5S//AH")
	require.NoError(t, err)
	account := func(text string) *hint.Explanation {
		moves, err := game.ParseMoves(text)
		require.NoError(t, err)
		a := hint.Explain(board.View(), moves)
		return &a
	}
	for _, c := range [][3]string{
		{"3-9", "3-6", "It leaves 1 more gap than your moves did."},
		{"3-4", "3-6", "It leaves 1 more card joined in suit than your moves did."},
		{"4-7", "3-6", ""},
	} {
		assert.Equal(t, c[2], messagetest.Text(coach.Contrast(board, account(c[0]), account(c[1]))), c[0])
	}
}

func TestTheReasonToDealNeverDeniesACardThatCanTurn(t *testing.T) {
	for position, want := range map[string]string{
		"QH8HQS6H:KS/QSJHJS:KH/8S9S5S:9S/AS6S4H:9H/ASKS2S:7S/8S2S3S:7H/5S/5H/3S/3H/JS7S4STSTS2HAH4S6STH": "No card can be turned up first.",
		"QH8HQS6H:KS/QSJHJS:KH/8S9S5S:9S/AS6S4H:9H/ASKS2S:7S/7H2S3S:8S/5S/5H/3S/3H/JS7S4STSTS2HAH4S6STH": "A card could be turned up in column",
	} {
		board, err := game.ParsePosition(position)
		require.NoError(t, err)
		deal := hint.Explain(board.View(), []game.Move{game.DealRow})
		assert.Contains(t, messagetest.Text(coach.DescribeWhyDeal(board, &deal)), want)
	}
}
