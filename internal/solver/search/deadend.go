package search

import (
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/table"
)

// deadEndStates bounds the work of one test, which then proves nothing.
const deadEndStates = 200

// A deadEndTest is a sharper [Deadlocked] for positions with no stock.
//
// A group is cards in order, of any suits. While there is no gap, a move either
// takes cards from one card of the next rank up to another, and leaves the same
// ranks in front; or it takes a group's highest card off a column, which uses up
// a front card and bares another. The test plays only moves of the second kind,
// and only counts the ranks in front. If that empties no column and bares no
// whole suit, the real game cannot either.
type deadEndTest struct {
	store  *table.Store
	groups []group              // in front, by column
	fronts [game.King + 2]uint8 // by rank
	seen   []groupsTaken
}

type groupsTaken [game.Columns]uint8

type group struct {
	head, foot game.Rank  // its highest rank and its lowest
	parking    uint16     // a bit for each rank that must have been in front before it can move whole
	cards      uint64     // a bit for each
	under      table.Pile // without it
}

// holds reports whether no series of moves empties a column or clears a run.
// It may be false where that is so, but is never true where it is not.
func (d *deadEndTest) holds(store *table.Store, pos *table.Position) bool {
	if pos.Rows > 0 || store.Gaps(pos) > 0 {
		return false
	}
	*d = deadEndTest{store: store, groups: d.groups[:0], seen: d.seen[:0]}
	ranks, cards := uint16(0), uint64(0)
	for _, p := range pos.Piles[:store.Width()] {
		g := d.frontGroup(p)
		d.groups = append(d.groups, g)
		d.fronts[g.foot]++
		ranks, cards = ranks|1<<g.foot, cards|g.cards
	}
	return !d.escapes(groupsTaken{}, ranks, cards)
}

func (d *deadEndTest) frontGroup(p table.Pile) group {
	top := d.store.Top(p)
	g := group{foot: top.Card.Rank()}
	for {
		g.head, g.under, g.cards = top.Card.Rank(), top.Under, g.cards|1<<top.Card
		under := d.store.Top(top.Under)
		if !top.Card.GoesOn(under.Card) {
			return g
		}
		if !top.Card.Continues(under.Card) || under.FaceDown == under.Height {
			g.parking |= 1 << under.Card.Rank()
		}
		top = under
	}
}

// escapes goes on from a state, given the ranks that have been in front and the
// cards of every group that has.
func (d *deadEndTest) escapes(taken groupsTaken, ranks uint16, cards uint64) bool {
	if hasWholeSuit(cards) || len(d.seen) == deadEndStates {
		return true
	}
	if slices.Contains(d.seen, taken) {
		return false
	}
	d.seen = append(d.seen, taken)
	for column, g := range d.groups {
		if d.fronts[g.head+1] == 0 || g.parking&^ranks != 0 {
			continue
		}
		if g.under == table.Gap {
			return true
		}
		bared, fronts, next := d.frontGroup(g.under), d.fronts, taken
		next[column]++
		d.groups[column] = bared
		d.fronts[g.head+1]--
		d.fronts[bared.foot]++
		if d.escapes(next, ranks|1<<bared.foot, cards|bared.cards) {
			return true
		}
		d.groups[column], d.fronts = g, fronts
	}
	return false
}

func hasWholeSuit(cards uint64) bool {
	for ; cards != 0; cards >>= 16 {
		if cards&everyRank == everyRank {
			return true
		}
	}
	return false
}
