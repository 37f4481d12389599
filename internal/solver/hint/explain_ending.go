package hint

import (
	"iter"
	"slices"

	"github.com/spinneret/spinneret/game"
)

// An ending is the table that a line leaves, before any deal and with no new card seen.
type ending struct {
	board   game.Board
	piles   layout            // a cleared run is still on it
	place   [game.Cards]Place // by id
	cleared []piece           // that run, King first
	turned  int               // the column in which a card turns, or -1
	dealt   bool
}

func endingOf(v game.View, line []game.Move) *ending {
	e := &ending{board: v.Board(), piles: layoutOf(v.Board()), turned: -1}
	line, _ = advance(v.Board(), line)
	var outcome game.Outcome
	for _, m := range line {
		if m == game.DealRow {
			e.dealt = true
			break
		}
		e.board, outcome, _ = e.board.Play(m)
		e.piles = e.piles.play(m)
	}
	for column, pile := range e.piles {
		for row, p := range pile {
			e.place[p.id] = Place{column, row}
		}
	}
	if len(outcome.Cleared) > 0 {
		pile := e.piles[outcome.Cleared[0].Column]
		e.cleared = pile[len(pile)-game.RunLength:]
	}
	if len(outcome.Turned) > 0 {
		e.turned = outcome.Turned[0].Column
	}
	return e
}

// A lie is how a card lies on the one under it.
type lie uint8

const (
	onNothing lie = iota // on the felt, or on a card that is not known
	inSuit
	offSuit // in order, on another suit
	outOfOrder
)

func (e *ending) under(p piece) piece {
	at := e.place[p.id]
	if at.Row == 0 {
		return piece{}
	}
	return e.piles[at.Column][at.Row-1]
}

func (e *ending) lies(p piece) lie {
	switch under := e.under(p).card; {
	case under == game.Unknown:
		return onNothing
	case p.card.Continues(under):
		return inSuit
	case p.card.GoesOn(under):
		return offSuit
	}
	return outOfOrder
}

// pairs yields each card that lies in a given way, and the card under it.
func (e *ending) pairs(how lie) iter.Seq2[piece, piece] {
	return func(yield func(p, under piece) bool) {
		for _, p := range slices.Concat(e.piles[:]...) {
			if e.lies(p) == how && !yield(p, e.under(p)) {
				return
			}
		}
	}
}

func (e *ending) count(how lie) (n int) {
	for range e.pairs(how) {
		n++
	}
	return n
}

// copies counts the places where one card lies on another. A player cannot tell twins apart.
func (e *ending) copies(p, under piece) (n int) {
	for _, pile := range e.piles {
		for row := 1; row < len(pile); row++ {
			if pile[row].card == p.card && pile[row-1].card == under.card {
				n++
			}
		}
	}
	return n
}

// runAround returns the length of the run that a card is part of.
func (e *ending) runAround(p piece) int {
	at := e.place[p.id]
	pile := e.piles[at.Column]
	head, end := at.Row, at.Row+1
	for e.lies(pile[head]) == inSuit {
		head--
	}
	for end < len(pile) && e.lies(pile[end]) == inSuit {
		end++
	}
	return end - head
}

func (e *ending) isFront(p piece) bool {
	at := e.place[p.id]
	return at.Row == len(e.piles[at.Column])-1
}

func (e *ending) gaps() int { return tallyOf(e.board).gaps }

// groundKings counts the columns that start with a King.
func (e *ending) groundKings() (n int) {
	for _, pile := range e.piles {
		if len(pile) > 0 && pile[0].card.Rank() == game.King {
			n++
		}
	}
	return n
}

func (e *ending) hasFree(rank game.Rank) bool {
	for column := range e.board.Width() {
		if front, _ := e.board.Front(column); front.Rank() == rank {
			return true
		}
	}
	return false
}

// opensColumn reports whether the card that turns is its column's last.
func (e *ending) opensColumn() bool { return e.turned >= 0 && e.board.FaceDown(e.turned) == 0 }

// LastMoved returns where the cards of the last of some moves lay before the first. None of the moves may deal.
func LastMoved(b game.Board, moves []game.Move) (places []Place) {
	before, after, last := endingOf(b.View(), nil), endingOf(b.View(), moves), moves[len(moves)-1]
	pile := after.piles[last.To]
	for _, p := range pile[max(len(pile)-last.Count, 0):] {
		places = append(places, before.place[p.id])
	}
	return places
}
