package harness

import (
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/train"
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
		rules, known := game.RulesNamed(fields.Get("game"))
		require.True(t, known, link)
		opening, err = rules.ParsePosition(fields.Get("position"))
		require.NoError(t, err)
	}
	g, err := game.Replay(opening, Moves(t, fields.Get("moves")))
	require.NoError(t, err)
	return g
}

// Links that more than one test uses.
const (
	GapBeforeDeal = "#position=ASAS5S:KS/6SQS:KS/2S6S:9S/9S/7S/7S//4S/4S/2S/TSTSJS3S5S3S8S8SQSJS"
	StuckTable    = "#position=8S2S2HJSAS:6S5S/THQS5HAS:6H/8HAHTS3H:KS/8HQH4H8S:KS/3SJH7H3H:KH/5H6STH7S:KH/3S2HQHTS:9S/4HJH7H7S:9H/JS5S2S4S:9H/AHQS4S6H:9S"
	TallColumn    = "#position=2SJHAHTH6H:KSQHJSTH9S8H7S6H5S4H3S2HASKHQSJHTS9H8S7H6S5H4S3H2S/QHASAH4S2H:KS/8H3S8STS:KH/JS4H6SQS:9S/9H/7S/7H/5S/5H/3H"
	// The five of spades in column 1 may go to columns 2, 3, 4 and 5.
	ManyHomes = "#position=4H7S3S2STS2SQH:5S/6H/6S/8S7S6S//8HASQS7H3H4S5H:KS/AS9SQS4SJSJHJS:KS/3S5STS9S8S2HTH:KH/9H/AH"
	// No search has ever decided this deal, so one always runs to the end of its budget.
	HardDeal  = "#deal=4-28241"
	MixedPile = "#position=AS2S3S4S5S6S:QHJSTH/7S8S9STS:KS/QS:KH/AH2H3H:4H/5H:6H/7H:8H/JH:9H///"
)

// A WinningGame is a line of testdata/solutions.txt.
type WinningGame struct {
	Link  string
	Score int
	Moves []game.Move
}

func SolutionOf(t testing.TB, deal string) WinningGame {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(Root(), "internal", "e2e", "harness", "testdata", "solutions.txt"))
	require.NoError(t, err)
	for line := range strings.Lines(string(text)) {
		if fields := strings.Fields(line); fields[0] == deal {
			score, err := strconv.Atoi(fields[1])
			require.NoError(t, err)
			return WinningGame{"#deal=" + deal, score, Moves(t, fields[2])}
		}
	}
	t.Fatalf("no solution for %s", deal)
	return WinningGame{}
}

// After returns the link to the game after its first n moves.
func (w WinningGame) After(n int) string { return w.Link + "&moves=" + game.FormatMoves(w.Moves[:n]) }

// PlantBlunder returns a game that is the hint's own, but for one deal that throws much away, and that deal's move number.
func PlantBlunder(t testing.TB) (deal game.Deal, g *game.Game, number int) {
	judge := train.NewJudge()
	play := func(moves ...game.Move) {
		for _, m := range moves {
			_, err := g.Play(m)
			require.NoError(t, err)
		}
	}
	for deal = (game.Deal{Suits: 4, Number: 1}); ; deal.Number++ {
		require.Less(t, deal.Number, 20)
		for g = game.New(deal.Board()); g.Board().RowsLeft() > 1; {
			v := g.Board().View()
			best := judge.Best(v)
			if hint.GradeOf(best.Chance, judge.After(v, best, []game.Move{game.DealRow})) != hint.Blunder || len(best.Moves) > 8 {
				play(best.Moves...)
				continue
			}
			play(game.DealRow)
			number = g.Played()
			play(judge.Best(g.Board().View()).Moves...)
			return deal, g, number
		}
	}
}
