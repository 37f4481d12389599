package hint

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/search"
)

// A Drawback says what speaks against turning a card where the hint would deal.
type Drawback uint8

// The drawbacks. From CostsGap on, a card could be turned.
const (
	NothingToTurn Drawback = iota // no series of moves turns a card: proved
	NoTurnFound                   // a short search found none, which proves nothing
	CostsGap                      // the way that was found leaves fewer gaps
	BreaksSuit                    // it parts more cards from their suit than it joins
	MixesSuits                    // it joins nothing, and puts a card on another suit
	JudgedWorse                   // it has no such plain fault: the judge just rates the deal higher
)

// A Turn is the case against turning a card.
type Turn struct {
	Drawback Drawback
	Column   int         // where a card could be turned, or -1
	Moves    []game.Move // one way to turn it
}

// turnWork bounds the search for a card to turn: about 3 ms natively.
const turnWork = 30_000

// WhyDeal says, for a table on which the hint's plan is to deal, whether a card
// could be turned instead, and what that would cost.
func WhyDeal(v game.View) Turn {
	b := v.Board()
	if b.Hidden() == b.StockSize() {
		return Turn{NothingToTurn, -1, nil}
	}
	w := search.NewWalk(b, search.Turn)
	switch w.Continue(&search.Meter{Limit: turnWork}, turnWork) {
	case search.Unreachable:
		return Turn{NothingToTurn, -1, nil}
	case search.Open, search.TooBig:
		return Turn{NoTurnFound, -1, nil}
	}
	turn := Turn{JudgedWorse, -1, w.Line()}
	end := b
	for _, m := range turn.Moves {
		var outcome game.Outcome
		end, outcome, _ = end.Play(m)
		if len(outcome.Turned) > 0 {
			turn.Column = outcome.Turned[0].Column
		}
	}
	switch was, is := tallyOf(b), tallyOf(end); {
	case end.Cleared() > b.Cleared():
	case is.gaps < was.gaps:
		turn.Drawback = CostsGap
	case is.inSuit < was.inSuit:
		turn.Drawback = BreaksSuit
	case is.inSuit == was.inSuit && is.offSuit > was.offSuit:
		turn.Drawback = MixesSuits
	}
	return turn
}

// A tally counts the gaps, and the cards that lie on the next rank up.
type tally struct{ gaps, inSuit, offSuit int }

func tallyOf(b game.Board) (t tally) {
	for column := range b.Width() {
		pile := b.Column(column)
		if len(pile) == 0 {
			t.gaps++
		}
		for row := 1; row < len(pile); row++ {
			if pile[row].Continues(pile[row-1]) {
				t.inSuit++
			} else if pile[row].GoesOn(pile[row-1]) {
				t.offSuit++
			}
		}
	}
	return t
}
