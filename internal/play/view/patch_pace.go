package view

import (
	"github.com/spinneret/spinneret/game"
)

// Times are in beats, as in motion.css.
const (
	landing     = 1.2  // a card glides to its place
	turnDelay   = 0.2  // until the card that a move uncovers turns up
	dealGap     = 0.16 // between one column of a deal and the next
	flightGap   = 0.12 // between the cards of a cleared run
	kingArrives = 3.2  // among the cleared runs

	// A long run sets off a few cards at a time, about a frame apart.
	abreast = 3
	tailGap = 0.085
)

// A pace says when each card's turn comes. Starting a card's animation is the
// dearest part of a move, so cards that go in a wave are not touched until then.
type pace struct {
	dealt      [game.Columns + 1]float64 // when each column, from 1, gets its cards
	leaving    [game.Columns + 1]int     // how many cards leave it
	height     [game.Columns + 1]int     // of how many
	bystanders float64                   // the cards that set off have the first frame to themselves
	clearing   bool
}

func paceOf(was, now *[game.Cards]Card) (p pace) {
	var dealt [game.Columns + 1]bool
	for i := range now {
		was, now := &was[i], &now[i]
		p.height[was.Column]++
		if was.Column != 0 && now.Column != was.Column {
			p.leaving[was.Column]++
		}
		if now.Dealt && (now.Column != was.Column || now.Face != was.Face) {
			dealt[now.Column] = true
		}
		if now.Column != was.Column {
			p.bystanders = tailGap
		}
		p.clearing = p.clearing || clears(was, now)
	}
	next := 0.0
	for column := range dealt {
		if dealt[column] {
			p.dealt[column], next = next, next+dealGap
		}
	}
	return p
}

func clears(was, now *Card) bool {
	return now.Zone == "cleared" && was.Zone != "cleared" && was.Zone != ""
}

// turn returns when a card's change is shown. A whole column waits for its deal, as it may have to close up.
func (p *pace) turn(was, now *Card) float64 {
	switch {
	case was.Column == 0 || now.Dealt:
		return p.dealt[now.Column]
	case clears(was, now) && now.Via.X == was.At.X: // the rest of its run comes to it
		return tailGap * float64(1+now.Row/abreast)
	case now.Column != was.Column:
		ahead := was.Row - (p.height[was.Column] - p.leaving[was.Column])
		return tailGap * float64(ahead/abreast)
	case now.At != was.At: // its column closes up or spreads out
		return p.dealt[now.Column] + p.bystanders*float64(1+was.Row/abreast)
	}
	return p.dealt[now.Column] + p.bystanders
}

// flight returns when a cleared card flies off from the run that it has joined, Ace first.
func flight(c *Card) float64 { return landing + flightGap*float64(game.RunLength-1-c.Row) }
