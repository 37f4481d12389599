package table

import "github.com/spinneret/spinneret/game"

// Route appends the fewest legal moves that take the front cards of a column,
// which are in order but of any suits, to another column and leave all else as
// it was. It reports false if parking them on free cards and in gaps cannot do it.
//
// Only a carry of the whole face-up pile turns a card, and the moves make no use of it.
func (s *Store) Route(line []Move, t *Table, m Move) ([]Move, bool) {
	return s.route(line, t, m, false)
}

// route is [Store.Route], which may also park cards where they finish a run.
func (s *Store) route(line []Move, t *Table, m Move, mayFinish bool) ([]Move, bool) {
	if s.Legal(t, m) {
		return append(line, m), true
	}
	r, whole, ok := s.survey(t, m, mayFinish)
	if !ok || r.cost(whole) == impassable {
		return line, false
	}
	return r.spell(line, whole, m.From, m.To, r.gaps), true
}

// A router finds the way for one pile. Its cards count from 0 at the front, and
// cut k lies between cards k-1 and k. The cards before a cut can park on a card
// of the rank of card k, so no two cuts compete for a host.
type router struct {
	runStart [game.RunLength]uint8 // by card: the front card of its run
	host     [game.RunLength]uint8 // by cut: a column to park on
	gaps     uint16                // the empty columns, but for the target
	best     map[haul]choice
}

// A haul is a part of the pile that has to move, and the room that it has.
type haul struct {
	first, end uint8  // its cards
	gaps       uint8  // free to park in
	hosted     uint16 // the cuts whose hosts are free
	intoGap    bool   // its target is empty, and so is free until the last card goes there
	leavesGap  bool   // its source is free once the last card has left
	uncovers   uint16 // the cut that gains a host once the last card has left
}

// A choice is the best cut of a haul, and the moves that it takes.
type choice struct {
	moves int
	cut   uint8
	inGap bool
}

const impassable = 1 << 10

// survey prepares a router, unless the cards are out of order or do not go on the target.
func (s *Store) survey(t *Table, m Move, mayFinish bool) (r router, whole haul, ok bool) {
	if m.From == m.To || m.Count == 0 || m.Count > game.RunLength {
		return r, whole, false
	}
	top := &s.tops[t.Piles[m.From]]
	foot, footRun := top.Card, top.Run
	var previous game.Card
	for i := range m.Count {
		if !top.faceUp() || top.Card == game.Unknown || i > 0 && !previous.GoesOn(top.Card) {
			return r, whole, false
		}
		if r.runStart[i] = i; previous.Continues(top.Card) {
			r.runStart[i] = r.runStart[i-1]
		}
		previous, top = top.Card, &s.tops[top.Under]
	}
	if t.Piles[m.To] != Gap && !previous.GoesOn(s.tops[t.Piles[m.To]].Card) {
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
	for column, p := range &t.Piles {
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
	whole.end, whole.intoGap, whole.leavesGap = m.Count, t.Piles[m.To] == Gap, top.Height == 0
	r.best = map[haul]choice{}
	return r, whole, true
}

// split returns the three hauls that make one: the front cards park, the rest
// go across, and the front cards follow.
func (h haul) split(cut uint8, inGap bool) (park, across, follow haul) {
	if inGap {
		h.gaps--
	}
	park = haul{first: h.first, end: cut, gaps: h.gaps, hosted: h.hosted, intoGap: inGap}
	follow = haul{first: h.first, end: cut, gaps: h.gaps, hosted: h.hosted | h.uncovers, leavesGap: inGap}
	if h.intoGap {
		park.gaps++
	}
	if h.leavesGap {
		follow.gaps++
	}
	across = h
	across.first = cut
	return park, across, follow
}

// cost returns the fewest moves of a haul, or impassable.
func (r *router) cost(h haul) int {
	if r.runStart[h.end-1] <= h.first {
		return 1
	}
	if known, ok := r.best[h]; ok {
		return known.moves
	}
	best := choice{moves: impassable}
	for cut := h.first + 1; cut < h.end; cut++ {
		// A host is as good as a gap, and a gap gains nothing by splitting a run.
		inGap := h.hosted&(1<<cut) == 0
		if inGap && (h.gaps == 0 || r.runStart[cut] != cut) {
			continue
		}
		park, across, follow := h.split(cut, inGap)
		if moves := r.cost(park) + r.cost(across) + r.cost(follow); moves < best.moves {
			best = choice{moves, cut, inGap}
		}
	}
	r.best[h] = best
	return best.moves
}

// spell appends the moves of a haul whose cost is known. gaps holds the columns that h counts.
func (r *router) spell(line []Move, h haul, from, to uint8, gaps uint16) []Move {
	if r.runStart[h.end-1] <= h.first {
		return append(line, Move{from, to, h.end - h.first})
	}
	best := r.best[h]
	spot := r.host[best.cut]
	if best.inGap {
		spot = first(gaps)
		gaps &^= 1 << spot
	}
	before, after := gaps, gaps
	if h.intoGap {
		before |= 1 << to
	}
	if h.leavesGap {
		after |= 1 << from
	}
	park, across, follow := h.split(best.cut, best.inGap)
	line = r.spell(line, park, from, spot, before)
	line = r.spell(line, across, from, to, gaps)
	return r.spell(line, follow, spot, to, after)
}
