// Package disorder prices how far a table is from a won one. It is crude and
// quick, and tells both searches which tables to look at first.
package disorder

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

// A Pricer knows the cost of every pile in a store.
type Pricer struct {
	store   *table.Store
	weights Weights
	prices  []price // by pile
}

type price struct{ cost, groups int32 }

// Reset forgets every price. Call it whenever the store has renumbered its piles.
func (p *Pricer) Reset(store *table.Store, weights Weights) {
	*p = Pricer{store, weights, append(p.prices[:0], price{})}
}

// Cost returns the disorder of a table, which is zero only for a won one.
func (p *Pricer) Cost(t *table.Table) (cost int32) {
	for len(p.prices) < p.store.Len() {
		p.prices = append(p.prices, p.price(p.store.Top(table.Pile(len(p.prices)))))
	}
	for _, pile := range &t.Piles {
		cost += p.prices[pile].cost
	}
	return cost
}

// price adds the cost of a pile's front card to that of the pile under it.
func (p *Pricer) price(top *table.Top) price {
	w, total := &p.weights, p.prices[top.Under]
	if top.FaceDown == top.Height {
		total.cost += w[FaceDown]
	}
	card, under := top.Card, p.store.Top(top.Under).Card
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
	if p.coversParent(top) {
		total.cost += w[Blocked]
	}
	total.cost += w[Groups] * (roots[total.groups+1] - roots[total.groups]) / 16
	total.groups++
	return total
}

func (p *Pricer) coversParent(top *table.Top) bool {
	for under := top; under.Height > 1; {
		if under = p.store.Top(under.Under); top.Card.Continues(under.Card) {
			return true
		}
	}
	return false
}
