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

func TestAReasonNamesOnlyWhatTheTablesShow(t *testing.T) {
	board, err := game.ParsePosition("6S4H:KS/TH:3H/9H2S:7H/QH6H:8S/QS:JS/2H4S:8H/7STS:9S/JHKHAS5H3S:5S//AH")
	require.NoError(t, err)
	moves := func(text string) []game.Move {
		line, err := game.ParseMoves(text)
		require.NoError(t, err)
		return line
	}
	for played, want := range map[string]string{
		"1-9": "You filled your last gap, in column 9, with the King of spades. You could have joined the seven of hearts to the eight of hearts.",
		"3-9": "You left the seven of hearts in column 9, a gap that you could have kept. You could have joined the seven of hearts to the eight of hearts.",
		"3-4": "You could have joined the seven of hearts to the eight of hearts.",
		"3-6": messagetest.Of("reason.close"),
	} {
		assert.Contains(t, messagetest.Text(coach.WhyBetter(board, moves(played), moves("3-6")).Words), want, played)
	}
	assert.Equal(t, []hint.Place{{Column: 0, Row: 2}}, coach.WhyBetter(board, moves("1-9"), moves("3-6")).Marks[:1])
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
