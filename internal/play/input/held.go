package input

import "github.com/spinneret/spinneret/game"

// lift takes hold of cards, and finds where they could go. It reports whether it could.
func (g *Gestures) lift(s Surface, cards Cards) (picked PickedUp, lifted bool) {
	if refusal := cards.checkLift(s); refusal != nil {
		g.intend(Refused{refusal})
		return picked, false
	}
	g.Release()
	g.held, g.takes, picked.Cards = cards, [game.Columns]bool{}, cards
	for column := range s.Board.Width() {
		switch m, way := cards.fit(s, column); {
		case way == carried:
			picked.TakeCarried, g.takes[column] = append(picked.TakeCarried, column), s.AutoCarry
		case way == direct && m.Count == cards.Count:
			picked.TakeAll, g.takes[column] = append(picked.TakeAll, column), true
		case way == direct:
			picked.TakeSome = append(picked.TakeSome, column)
		}
	}
	g.intend(Lifted{})
	return picked, true
}

// pickUp lifts cards, to stay held.
func (g *Gestures) pickUp(s Surface, cards Cards) {
	picked, lifted := g.lift(s, cards)
	if lifted {
		g.intend(picked)
	}
}

// Release lets go of the held cards.
func (g *Gestures) Release() {
	if g.held.Any() {
		g.intend(Released{g.held})
	}
	g.held = Cards{}
}

// putBack is [Gestures.Release] at the player's wish.
func (g *Gestures) putBack() {
	if g.held.Any() {
		g.intend(PutBack{})
	}
	g.press = press{}
	g.Release()
}

func (g *Gestures) dropOn(s Surface, column int) {
	if column == g.held.Column {
		g.putBack()
		return
	}
	m, _ := g.held.fit(s, column)
	g.intend(Move(m))
}

// sendToBest moves cards to the column that suits them best.
func (g *Gestures) sendToBest(s Surface, cards Cards) {
	_, lifted := g.lift(s, cards)
	if !lifted {
		return
	}
	if m, found := cards.best(s); found {
		g.intend(Move(m))
	} else {
		g.intend(Nowhere{cards.hindmost(s.Board)})
	}
}
