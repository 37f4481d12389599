package game_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
)

func records(t testing.TB, file string) (rows [][]string) {
	text, err := os.ReadFile(file)
	require.NoError(t, err)
	for line := range strings.Lines(string(text)) {
		if !strings.HasPrefix(line, "#") {
			rows = append(rows, strings.Fields(line))
		}
	}
	require.NotEmpty(t, rows)
	return rows
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func card(text string) game.Card { return must(game.ParseFragment(text)).Column(0)[0] }

func play(position, moves string) *game.Game {
	return must(game.Replay(must(game.ParsePosition(position)), must(game.ParseMoves(moves))))
}

func TestDealNumbersGiveTheKnownOpenings(t *testing.T) {
	for _, row := range records(t, "testdata/deals.txt") {
		assert.Equal(t, row[1], must(game.ParseDeal(row[0])).Board().String(), row[0])
	}
}

func TestKnownSolutionsWinWithTheirScores(t *testing.T) {
	for _, row := range records(t, "testdata/solutions.txt") {
		g, err := game.Replay(must(game.ParseDeal(row[0])).Board(), must(game.ParseMoves(row[2])))
		require.NoError(t, err, row[0])
		assert.True(t, g.Board().Won(), row[0])
		assert.Equal(t, g.Board().Rules().Runs(), g.Board().Cleared(), row[0])
		assert.Equal(t, row[1], strconv.Itoa(g.Score()), row[0])
	}
}

func TestAnInvalidDealHasNoBoard(t *testing.T) {
	for _, deal := range []game.Deal{{Suits: 3, Number: 1}, {Suits: 1}, {}} {
		assert.Panics(t, func() { deal.Board() }, deal)
	}
}

func TestRefusalsNameTheRule(t *testing.T) {
	for _, c := range []struct {
		position, move string
		want           game.Refusal
		text           string
	}{
		{"ASAS5S:KS/6SQS:KS/2S6S:9S/9S/7S/7S//4S/4S/2S/TSTSJS3S5S3S8S8SQSJS", "d",
			game.Refusal{game.GapBeforeDeal, 6, 0, 0}, "no row can be dealt while column 7 is empty"},
		{"3S4H7S8H6H9S9H5SQH2S4S6S:KS/QSKHTS8S2H5HAHJHTHJS3H7H:AS////////", "1-2",
			game.Refusal{game.KingNeedsGap, 1, card("KS"), card("AS")}, "KS goes only to an empty column, and column 2 ends in AS"},
		{"9S8S7H6H/TSJH8H3HJS7SAH6S5H2H2SQHQSAS4SKHKS9H4H5S3S:TH////////", "1-2x4",
			game.Refusal{game.SuitChanges, 0, card("7H"), card("8S")}, "the suit changes at 7H in column 1"},
		{"9S7S/TS", "1-2x2", game.Refusal{game.OrderBreaks, 0, card("7S"), card("9S")}, "7S is not one rank below 9S in column 1"},
		{"2S/AS", "1-2", game.Refusal{game.NothingOnAce, 1, card("2S"), card("AS")}, "nothing goes on AS in column 2"},
		{"2S/4S", "1-2", game.Refusal{game.WrongRank, 1, card("2S"), card("4S")}, "2S does not go on 4S in column 2"},
		{"2S/??", "1-2", game.Refusal{game.WrongRank, 1, card("2S"), game.Unknown}, "2S does not go on ?? in column 2"},
		{"3S:2S/4S", "1-2x2", game.Refusal{game.NotFaceUp, 0, 0, 0}, "that takes a hidden card from column 1"},
		{"??/", "1-2", game.Refusal{game.NotFaceUp, 0, 0, 0}, "that takes a hidden card from column 1"},
		{"2S/3S", "1-2x2", game.Refusal{game.TooFewCards, 0, 0, 0}, "column 1 does not hold that many cards"},
		{"/3S", "1-2", game.Refusal{game.NothingToMove, 0, 0, 0}, "there is nothing to move in column 1"},
		{"2S/3S", "1-1", game.Refusal{game.SameColumn, 0, 0, 0}, "the cards are already in column 1"},
		{"2S/3S", "1-3", game.Refusal{game.NoSuchColumn, 2, 0, 0}, "there is no column 3"},
		{"2S/3S", "d", game.Refusal{game.StockEmpty, -1, 0, 0}, "the stock is empty"},
	} {
		board := must(game.ParseFragment(c.position))
		after, _, err := board.Play(must(game.ParseMoves(c.move))[0])
		assert.Equal(t, &c.want, err, c.text)
		assert.EqualError(t, err, c.text)
		assert.Equal(t, board, after, c.text)
	}
}

func TestDealingIsAllowedWhenTheGapsCannotBeFilled(t *testing.T) {
	g := play("KSQSJS//////////8S7S9S2STS5S3SAS4S6S", "d")
	assert.Equal(t, "KSQSJS8S/7S/9S/2S/TS/5S/3S/AS/4S/6S", g.Board().String())

	tenCards := must(game.ParseFragment("KSQSJSTS9S8S7S6S5S4S//////////ASASASASASASASASASAS"))
	assert.Equal(t, game.GapBeforeDeal, tenCards.Check(game.DealRow).Reason)
}

func TestADealCanClearARunAndOneUndoRestoresIt(t *testing.T) {
	g := play("TS6HQS4S:KSQSJSTS9S8S7S6S5S4S3S2S/ASAHQH4H:KH/KS/9S/9H/7S/7H/5S/5H/3H/AS8STHJH2S3S2H6S8HJS", "d")
	assert.Equal(t, game.Outcome{
		Cleared: []game.ClearedRun{{0, game.Spades}},
		Turned:  []game.TurnedCard{{0, card("4S")}},
	}, g.Step(1).Outcome)
	assert.Equal(t, 599, g.Score())

	require.True(t, g.Undo())
	assert.Equal(t, g.Opening(), g.Board())
	assert.Equal(t, []int{500, 0, 1, 4}, []int{g.Score(), g.Played(), g.Undos(), g.Board().FaceDown(0)})
	assert.False(t, g.Undo())
}

func TestAFaceDownKingIsNotPartOfARun(t *testing.T) {
	const position = "KS:QSJSTS9S8S7S6S5S4S3S2S/AS////////"
	assert.Empty(t, play(position, "2-1").Step(1).Outcome.Cleared)
	g := play(position, "2-1.1-2x12.2-1x12")
	assert.True(t, g.Board().Won())
	assert.Equal(t, 597, g.Score())
}

func TestTheScoreStopsAtZeroBeforeTheBonus(t *testing.T) {
	const position = "KSQSJSTS9S8S7S6S5S4S3S2S/AS////////"
	shuttle := strings.Repeat("2-3.3-2.", 300)
	assert.Equal(t, 0, play(position, shuttle).Score())
	assert.Equal(t, 100, play(position, shuttle+"2-1").Score())
}

func TestANewMoveForgetsTheUndoneOnes(t *testing.T) {
	g := play("KSQSJSTS9S8S7S6S5S4S3S2S/AS////////", "2-3.3-4")
	g.Undo()
	assert.Equal(t, "2-3.3-4", game.FormatMoves(g.Line()))
	assert.Equal(t, "2-3", game.FormatMoves(g.Moves()))
	must(g.Play(game.Move{From: 2, To: 4, Count: 1}))
	assert.False(t, g.Redo())
	assert.Equal(t, "2-3.3-5", game.FormatMoves(g.Line()))
}

func TestRestoreRejectsWhatCannotHaveHappened(t *testing.T) {
	opening := game.Deal{Suits: 1, Number: 1}.Board()
	_, err := game.Replay(opening, must(game.ParseMoves("2-3.1-3")))
	assert.EqualError(t, err, "move 2 (1-3): 8S does not go on JS in column 3")
	_, err = game.Restore(opening, nil, 1, 0)
	assert.Error(t, err)
}

func TestAViewDoesNotDependOnWhereHiddenCardsAre(t *testing.T) {
	a := must(game.ParseFragment("2S3H:4S/5D:6S")).View()
	b := must(game.ParseFragment("5D2S:4S/3H:6S")).View()
	assert.Equal(t, a, b)
	assert.Equal(t, "????:4S/??:6S", a.Board().String())
	assert.Equal(t, []int{1, 0}, []int{a.Unseen(card("3H")), a.Unseen(card("4S"))})
}
