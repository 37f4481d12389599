package search

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/table"
)

// A Term is one kind of disorder. Pairs of cards count whether they are face up
// or face down; a pair in suit and in order costs nothing.
type Term int

// The terms.
const (
	OffSuit    Term = iota // a card on the next rank up of another suit
	OnHigher               // a card on any other higher rank
	OnLower                // a card on its own rank or a lower one
	Ground                 // a column's bottom card, unless it is a King
	GroundKing             // a King as a column's bottom card
	FaceDown               // a face-down card
	Groups                 // times the square root of a column's descending sequences
	Blocked                // a card, out of order, above one of its own suit and the next rank up
	Terms                  // the number of terms
)

// Weights give each [Term] its cost.
type Weights [Terms]int32

// roots holds 16 times the square root of its index.
var roots = func() (roots [game.Cards + 1]int32) {
	root := int32(0)
	for n := range roots {
		for (root+1)*(root+1) <= 256*int32(n) {
			root++
		}
		roots[n] = root
	}
	return roots
}()

// Disorder says how far the positions of one store are from a win. It is crude
// and quick, and works out the cost of each pile once.
type Disorder struct {
	store   *table.Store
	weights Weights
	piles   []pileCost // by pile
}

type pileCost struct{ cost, groups int32 }

// Reset forgets every cost. Call it whenever the store has renumbered its piles.
func (d *Disorder) Reset(store *table.Store, weights Weights) {
	*d = Disorder{store, weights, append(d.piles[:0], pileCost{})}
}

// Cost returns the disorder of a position, which is zero only for a won one.
func (d *Disorder) Cost(pos *table.Position) (cost int32) {
	for len(d.piles) < d.store.Len() {
		d.piles = append(d.piles, d.costOf(d.store.Top(table.Pile(len(d.piles)))))
	}
	for _, pile := range &pos.Piles {
		cost += d.piles[pile].cost
	}
	return cost
}

// costOf adds the cost of a pile's front card to that of the pile under it.
func (d *Disorder) costOf(top *table.Top) pileCost {
	w, total := &d.weights, d.piles[top.Under]
	if top.FaceDown == top.Height {
		total.cost += w[FaceDown]
	}
	card, under := top.Card, d.store.Top(top.Under).Card
	switch {
	case card.Continues(under):
		return total
	case card.GoesOn(under):
		total.cost += w[OffSuit]
		return total
	case top.Height == 1 && card.Rank() == game.King:
		total.cost += w[GroundKing]
	case top.Height == 1:
		total.cost += w[Ground]
	case card.Rank() < under.Rank():
		total.cost += w[OnHigher]
	default:
		total.cost += w[OnLower]
	}
	if d.coversParent(top) {
		total.cost += w[Blocked]
	}
	total.cost += w[Groups] * (roots[total.groups+1] - roots[total.groups]) / 16
	total.groups++
	return total
}

func (d *Disorder) coversParent(top *table.Top) bool {
	for under := top; under.Height > 1; {
		under = d.store.Top(under.Under)
		if top.Card.Continues(under.Card) {
			return true
		}
	}
	return false
}
