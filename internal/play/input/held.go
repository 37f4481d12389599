package input

import "github.com/spinneret/spinneret/game"

// Cards are the front Count cards of a column.
type Cards struct {
	Column, Count int
	// loose is set when the player named a column and not a card, and so meant
	// whichever part of its run fits where they drop it.
	loose bool
	// byColumn stays set when they go on to choose a count.
	byColumn bool
}

// Any reports whether there is a card at all.
func (c Cards) Any() bool { return c.Count > 0 }

// MoveTo returns the move of all the cards to a column.
func (c Cards) MoveTo(column int) game.Move {
	return game.Move{From: c.Column, To: column, Count: c.Count}
}

// fit returns the move that dropping the cards on a column means, and whether it is legal.
func (c Cards) fit(b game.Board, column int) (game.Move, bool) {
	for m := c.MoveTo(column); m.Count > 0; m.Count-- {
		if b.Check(m) == nil {
			return m, true
		}
		if !c.loose {
			break
		}
	}
	return c.MoveTo(column), false
}

// hindmost returns the card that the others lie on.
func (c Cards) hindmost(b game.Board) game.Card {
	return b.Column(c.Column)[b.Height(c.Column)-c.Count]
}

// wholeRun returns the cards that naming a column picks up.
func wholeRun(b game.Board, column int) Cards { return Cards{column, b.Run(column), true, true} }

// lift takes hold of cards, and reports whether it could.
func (g *Gestures) lift(b game.Board, cards Cards) bool {
	if refusal := b.CheckLift(cards.Column, cards.Count); refusal != nil {
		g.intend(Refused{refusal})
		return false
	}
	g.Release()
	g.held = cards
	g.intend(Lifted{})
	return true
}

// pickUp lifts cards, and finds where they could go.
func (g *Gestures) pickUp(b game.Board, cards Cards) {
	if !g.lift(b, cards) {
		return
	}
	picked := PickedUp{Cards: cards}
	for column := range game.Columns {
		if m, fits := cards.fit(b, column); fits && m.Count == cards.Count {
			picked.TakeAll = append(picked.TakeAll, column)
		} else if fits {
			picked.TakeSome = append(picked.TakeSome, column)
		}
	}
	g.intend(picked)
}

// Release lets go of the held cards.
func (g *Gestures) Release() {
	if g.held.Any() {
		g.intend(Released{g.held})
	}
	g.held = Cards{}
}

// PutBack is [Gestures.Release] at the player's wish.
func (g *Gestures) PutBack() {
	if g.held.Any() {
		g.intend(PutBack{})
	}
	g.press = press{}
	g.Release()
}

func (g *Gestures) dropOn(b game.Board, column int) {
	if column == g.held.Column {
		g.PutBack()
		return
	}
	m, _ := g.held.fit(b, column)
	g.intend(Move(m))
}

// sendToBest moves cards to the column that suits them best.
func (g *Gestures) sendToBest(b game.Board, cards Cards) {
	if !g.lift(b, cards) {
		return
	}
	if m, found := bestMove(b, cards); found {
		g.intend(Move(m))
	} else {
		g.intend(Nowhere{cards.hindmost(b)})
	}
}

// bestMove prefers the cards' own suit, and the longer run among those; then
// another suit; and an empty column last. Ties go to the next column to the
// right, so that sending a card again walks it through its equal choices.
func bestMove(b game.Board, cards Cards) (best game.Move, found bool) {
	const emptyColumn, otherSuit, ownSuit = 1, 2, 3
	card := cards.hindmost(b)
	bestWorth := 0
	for step := 1; step < game.Columns; step++ {
		m := cards.MoveTo((cards.Column + step) % game.Columns)
		if b.Check(m) != nil {
			continue
		}
		worth := emptyColumn
		if front, occupied := b.Front(m.To); card.Continues(front) {
			worth = ownSuit + b.Run(m.To)
		} else if occupied {
			worth = otherSuit
		}
		if worth > bestWorth {
			best, bestWorth = m, worth
		}
	}
	return best, bestWorth > 0
}
