package search

import "github.com/spinneret/spinneret/game"

// Deadlocked reports whether no series of moves empties a column or clears a run.
// It may be false where that is so, but is never true where it is not.
//
// The moves may be far too many to try, so it plays an easier game, in which a
// card that has once been in front takes every card of the next rank down, for
// ever, and those cards vanish. Until a column is emptied or a run cleared, a
// card that cannot move in that game cannot move in the real one.
func Deadlocked(b game.Board) bool {
	var e easierGame
	for column := range e.columns {
		cards := b.Column(column)
		for row := b.FaceDown(column); row+1 < len(cards); row++ {
			if cards[row+1].GoesOn(cards[row]) { // it may take the card on it along
				e.reach(cards[row])
			}
		}
		e.columns[column] = cards
	}
	for stock := b.Stock(); e.settle(); stock = stock[game.Columns:] {
		if len(stock) == 0 {
			return true
		}
		for column := range e.columns {
			e.columns[column] = append(e.columns[column], stock[column])
		}
	}
	return false
}

type easierGame struct {
	columns [game.Columns][]game.Card // the cards that have not moved
	reached [game.Clubs + 1]uint16    // by suit, a bit for each rank that has been in front
	hosts   uint16                    // the same for all suits together
}

func (e *easierGame) reach(card game.Card) {
	e.reached[card.Suit()] |= 1 << card.Rank()
	e.hosts |= 1 << card.Rank()
}

// settle takes off every card that it can, and reports whether the deadlock still holds.
func (e *easierGame) settle() bool {
	for before := ^e.hosts; before != e.hosts; {
		before = e.hosts
		for column, cards := range &e.columns {
			for ; len(cards) > 0; cards = cards[:len(cards)-1] {
				front := cards[len(cards)-1]
				if e.reach(front); e.hosts&(2<<front.Rank()) == 0 {
					break
				}
			}
			if e.columns[column] = cards; len(cards) == 0 {
				return false
			}
		}
	}
	const wholeRun = 1<<(game.King+1) - 1<<game.Ace
	for _, ranks := range e.reached {
		if ranks&wholeRun == wholeRun {
			return false
		}
	}
	return e.hosts&(1<<game.Unknown.Rank()) == 0 // a card that nobody knows could be any
}
