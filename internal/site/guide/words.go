package guide

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/words"
)

// boardInWords is the text alternative of a picture: the table as the player reads it out.
func boardInWords(b game.Board) string {
	var sentences []string
	for i := range b.Width() {
		sentences = append(sentences, words.Column(b, i))
	}
	return strings.Join(sentences, " ")
}

// attemptInWords is the text alternative of the marks that show a move.
func attemptInWords(m game.Move) string {
	if m == game.DealRow {
		return "The stock is marked."
	}
	return fmt.Sprintf("An arrow leads %s from column %d to column %d.", counted(m.Count, "card"), m.From+1, m.To+1)
}

// moveInWords describes a legal move.
func moveInWords(b game.Board, m game.Move) string {
	if m == game.DealRow {
		return "Deal a row."
	}
	moving := "The run"
	if front, _ := b.Front(m.From); m.Count == 1 {
		moving = "The " + words.Card(front)
	}
	if under, filled := b.Front(m.To); filled {
		return moving + " goes on the " + words.Card(under) + "."
	}
	return moving + " goes into the gap."
}

// resultInWords sums up what a line of play achieved. Only a whole game can be won.
func resultInWords(g *game.Game, whole bool) string {
	var turned, cleared int
	for n := range g.Played() {
		outcome := g.Step(n + 1).Outcome
		turned += len(outcome.Turned)
		cleared += len(outcome.Cleared)
	}
	if whole && g.Board().Won() {
		return "The table is clear, and the game is won."
	}
	var gains []string
	if dealt := g.Opening().RowsLeft() - g.Board().RowsLeft(); dealt > 0 {
		gains = append(gains, counted(dealt, "row")+" dealt")
	}
	if cleared > 0 {
		gains = append(gains, counted(cleared, "run")+" cleared")
	}
	if turned > 0 {
		gains = append(gains, counted(turned, "card")+" turned up")
	}
	if gained := gaps(g.Board()) - gaps(g.Opening()); gained > 0 {
		gains = append(gains, counted(gained, "column")+" emptied")
	}
	if len(gains) == 0 {
		return "No card turned up."
	}
	return capitalised(strings.Join(gains, ", ")) + "."
}

func gaps(b game.Board) (count int) {
	for i := range b.Width() {
		if b.Height(i) == 0 {
			count++
		}
	}
	return count
}

func suitsInWords(suits int) string { return counted(suits, "suit") }

// counted writes a number of things, as in "one card" or "12 moves".
func counted(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	small := [...]string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
	if n < len(small) {
		return small[n] + " " + thing
	}
	return strconv.Itoa(n) + " " + thing
}

func capitalised(s string) string { return strings.ToUpper(s[:1]) + s[1:] }
