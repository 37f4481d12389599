package table

import "github.com/spinneret/spinneret/game"

// Route appends the fewest legal moves that take the front cards of a column,
// which are in order but of any suits, to another column and leave all else as
// it was. It reports false if parking them on free cards and in gaps cannot do it.
//
// Only a carry of the whole face-up pile turns a card, and the moves make no use of it.
func (s *Store) Route(line []Move, pos *Position, m Move) ([]Move, bool) {
	return s.route(line, pos, m, false)
}

// route is [Store.Route], which may also park cards where they finish a run.
func (s *Store) route(line []Move, pos *Position, m Move, mayFinish bool) ([]Move, bool) {
	if s.Legal(pos, m) {
		return append(line, m), true
	}
	r, whole, ok := s.newRouter(pos, m, mayFinish)
	if !ok || r.cost(whole) == impassable {
		return line, false
	}
	return r.appendMoves(line, whole, m.From, m.To, r.gaps), true
}

// A router finds the way for one pile. Its cards count from 0 at the front, and
// cut k lies between cards k-1 and k. The cards before a cut can park on a card
// of the rank of card k, so no two cuts compete for a host.
type router struct {
	runStart [game.RunLength]uint8 // by card: the front card of its run
	host     [game.RunLength]uint8 // by cut: a column to park on
	gaps     uint16                // the empty columns, but for the target
	best     map[transfer]choice
}

// A transfer is a part of the pile that has to move, and the room that it has.
type transfer struct {
	first, end uint8  // its cards
	gaps       uint8  // free to park in
	hosted     uint16 // the cuts whose hosts are free
	intoGap    bool   // its target is empty, and so is free until the last card goes there
	leavesGap  bool   // its source is free once the last card has left
	uncovers   uint16 // the cut that gains a host once the last card has left
}

// A choice is the best cut of a transfer, and the moves that it takes.
type choice struct {
	moves int
	cut   uint8
	inGap bool
}

const impassable = 1 << 10

// newRouter prepares a router, unless the cards are out of order or do not go on the target.
func (s *Store) newRouter(pos *Position, m Move, mayFinish bool) (r router, whole transfer, ok bool) {
	if m.From == m.To || m.Count == 0 || m.Count > game.RunLength {
		return r, whole, false
	}
	top := &s.tops[pos.Piles[m.From]]
	foot, footRun := top.Card, top.Run
	var previous game.Card
	for i := range m.Count {
		if !top.faceUp() || top.Card == game.Unknown || i > 0 && !previous.GoesOn(top.Card) {
			return r, whole, false
		}
		r.runStart[i] = i
		if previous.Continues(top.Card) {
			r.runStart[i] = r.runStart[i-1]
		}
		previous, top = top.Card, &s.tops[top.Under]
	}
	if pos.Piles[m.To] != Gap && !previous.GoesOn(s.tops[pos.Piles[m.To]].Card) {
		return r, whole, false
	}
	// cutFor returns the cut that a card can host, as a set.
	cutFor := func(host *Top) (cut uint8, set uint16) {
		cut = uint8(host.Card.Rank() - foot.Rank())
		finishes := cut <= footRun && host.Card.Suit() == foot.Suit() && host.Run+cut == game.RunLength
		if !host.faceUp() || cut == 0 || cut >= m.Count || finishes && !mayFinish {
			return 0, 0
		}
		return cut, 1 << cut
	}
	for column, p := range pos.Piles[:s.width] {
		switch cut, set := cutFor(&s.tops[p]); {
		case uint8(column) == m.From || uint8(column) == m.To:
		case p == Gap:
			r.gaps |= 1 << column
			whole.gaps++
		case set&^whole.hosted != 0:
			r.host[cut], whole.hosted = uint8(column), whole.hosted|set
		}
	}
	if cut, set := cutFor(top); set&^whole.hosted != 0 {
		r.host[cut], whole.uncovers = m.From, set
	}
	whole.end, whole.intoGap, whole.leavesGap = m.Count, pos.Piles[m.To] == Gap, top.Height == 0
	r.best = map[transfer]choice{}
	return r, whole, true
}

// split returns the three transfers that make one: the front cards park, the rest
// go across, and the front cards follow.
func (x transfer) split(cut uint8, inGap bool) (park, across, follow transfer) {
	if inGap {
		x.gaps--
	}
	park = transfer{first: x.first, end: cut, gaps: x.gaps, hosted: x.hosted, intoGap: inGap}
	follow = transfer{first: x.first, end: cut, gaps: x.gaps, hosted: x.hosted | x.uncovers, leavesGap: inGap}
	if x.intoGap {
		park.gaps++
	}
	if x.leavesGap {
		follow.gaps++
	}
	across = x
	across.first = cut
	return park, across, follow
}

// cost returns the fewest moves of a transfer, or impassable.
func (r *router) cost(x transfer) int {
	if r.runStart[x.end-1] <= x.first {
		return 1
	}
	if known, ok := r.best[x]; ok {
		return known.moves
	}
	best := choice{moves: impassable}
	for cut := x.first + 1; cut < x.end; cut++ {
		// A host is as good as a gap, and a gap gains nothing by splitting a run.
		inGap := x.hosted&(1<<cut) == 0
		if inGap && (x.gaps == 0 || r.runStart[cut] != cut) {
			continue
		}
		park, across, follow := x.split(cut, inGap)
		if moves := r.cost(park) + r.cost(across) + r.cost(follow); moves < best.moves {
			best = choice{moves, cut, inGap}
		}
	}
	r.best[x] = best
	return best.moves
}

// appendMoves appends the moves of a transfer whose cost is known. gaps holds the columns that x counts.
func (r *router) appendMoves(line []Move, x transfer, from, to uint8, gaps uint16) []Move {
	if r.runStart[x.end-1] <= x.first {
		return append(line, Move{from, to, x.end - x.first})
	}
	best := r.best[x]
	spot := r.host[best.cut]
	if best.inGap {
		spot = first(gaps)
		gaps &^= 1 << spot
	}
	before, after := gaps, gaps
	if x.intoGap {
		before |= 1 << to
	}
	if x.leavesGap {
		after |= 1 << from
	}
	park, across, follow := x.split(best.cut, best.inGap)
	line = r.appendMoves(line, park, from, spot, before)
	line = r.appendMoves(line, across, from, to, gaps)
	return r.appendMoves(line, follow, spot, to, after)
}
