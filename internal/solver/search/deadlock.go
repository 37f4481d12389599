package search

import (
	"slices"

	"github.com/spinneret/spinneret/game"
)

// Deadlocked reports whether no series of moves empties a column or clears a run.
// It may be false where that is so, but is never true where it is not.
//
// The moves may be far too many to try, so it plays an easier game, in which a
// card that has once been in front takes every card of the next rank down, for
// ever, and those cards vanish. Until a column is emptied or a run cleared, a
// card that cannot move in that game cannot move in the real one.
func Deadlocked(b game.Board) bool {
	e := easierGame{columns: make([][]game.Card, b.Width())}
	for column := range e.columns {
		cards := b.Column(column)
		for row := b.FaceDown(column); row+1 < len(cards); row++ {
			if cards[row+1].GoesOn(cards[row]) { // it may take the card on it along
				e.reach(cards[row])
			}
		}
		e.columns[column] = cards
	}
	e.settle()
	for row := range slices.Chunk(b.Stock(), b.Width()) {
		if !e.locked() {
			return false
		}
		for column, card := range row {
			e.columns[column] = append(e.columns[column], card)
		}
		e.settle()
	}
	return e.locked()
}

type easierGame struct {
	columns [][]game.Card          // the cards that have not moved
	reached [game.Clubs + 1]uint16 // by suit, a bit for each rank that has been in front
	hosts   uint16                 // the same for all suits together
}

func (e *easierGame) reach(card game.Card) {
	e.reached[card.Suit()] |= 1 << card.Rank()
	e.hosts |= 1 << card.Rank()
}

// settle takes off every card that it can.
func (e *easierGame) settle() {
	for before := ^e.hosts; before != e.hosts; {
		before = e.hosts
		for column, cards := range e.columns {
			for ; len(cards) > 0; cards = cards[:len(cards)-1] {
				front := cards[len(cards)-1]
				e.reach(front)
				if e.hosts&(2<<front.Rank()) == 0 {
					break
				}
			}
			e.columns[column] = cards
		}
	}
}

// locked reports whether no column has been emptied, and no whole suit reached.
func (e *easierGame) locked() bool {
	if slices.ContainsFunc(e.columns, func(cards []game.Card) bool { return len(cards) == 0 }) {
		return false
	}
	const wholeRun = 1<<(game.King+1) - 1<<game.Ace
	for _, ranks := range e.reached {
		if ranks&wholeRun == wholeRun {
			return false
		}
	}
	return e.hosts&(1<<game.Unknown.Rank()) == 0 // a card that nobody knows could be any
}
