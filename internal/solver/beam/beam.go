// Package beam looks for a win with every card known. It is fast because it
// throws most tables away, so when it finds nothing, nothing follows.
package beam

import (
	"math"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/disorder"
	"github.com/spinneret/spinneret/internal/solver/frontier"
	"github.com/spinneret/spinneret/internal/solver/table"
)

// A stage ends after this many layers without a new lowest cost.
const (
	patience     = 12
	lastPatience = 36 // once the stock is empty
)

// The store is compacted when it has grown by this many piles, to cap its memory.
const spareRoom = 100_000

// A Search keeps its memory from one attempt to the next. Its zero value is ready.
type Search struct {
	store     table.Store
	pricer    disorder.Pricer
	weights   disorder.Weights
	trail     table.Trail
	meter     *frontier.Meter
	width     int
	compacted int // the size of the store after it was last compacted

	layer       []node
	seen        frontier.Index // the tables that have been in a layer of this stage
	next, dealt pool           // for the next layer, and for the next stage
	chosen      []candidate
	moves       []table.Move
}

type node struct {
	table table.Table
	mark  table.Mark
}

// Attempt searches one move deeper at a time, keeping the width tidiest tables,
// in stages from one deal to the next. It returns a winning line if it finds one.
func (s *Search) Attempt(b game.Board, width int, weights disorder.Weights, meter *frontier.Meter) (line []game.Move, won bool) {
	start := s.store.Load(b)
	s.pricer.Reset(&s.store, weights)
	s.trail.Reset()
	s.meter, s.weights, s.width, s.compacted = meter, weights, width, 0
	s.layer = append(s.layer[:0], node{start, table.Start})
	for len(s.layer) > 0 && !meter.Out() {
		if end, won := s.stage(); won {
			return table.GameMoves(s.store.Shorten(s.store.Load(b), s.trail.Line(end))), true
		}
		s.advance(&s.dealt)
	}
	return nil, false
}

// stage plays on from the layer without dealing, and gathers the seeds of the next stage.
func (s *Search) stage() (end table.Mark, won bool) {
	s.seen.Reset(32 * len(s.layer))
	s.dealt.reset(len(s.layer))
	limit := patience
	if s.layer[0].table.Rows == 0 {
		limit = lastPatience
	}
	lowest := int32(math.MaxInt32)
	for idle := 0; idle < limit && len(s.layer) > 0; idle++ {
		if tidiest := &s.layer[0]; tidiest.table.Won() {
			return tidiest.mark, true
		} else if cost := s.pricer.Cost(&tidiest.table); cost < lowest {
			lowest, idle = cost, 0
		}
		for i := range s.layer {
			key, _ := s.store.Hash(&s.layer[i].table)
			s.seen.Add(key)
		}
		s.next.reset(len(s.layer))
		for i := range s.layer {
			if s.meter.Out() {
				return 0, false
			}
			s.expand(&s.layer[i])
			s.tryDeal(s.layer[i])
		}
		if s.advance(&s.next); s.store.Len() > s.compacted+spareRoom {
			s.compact()
		}
	}
	return 0, false
}

func (s *Search) expand(n *node) {
	s.moves = s.store.UsefulMoves(s.moves[:0], &n.table)
	s.meter.Spend(1 + len(s.moves))
	for _, m := range s.moves {
		t := n.table
		s.store.Play(&t, m)
		key, skeleton := s.store.Hash(&t)
		if cost := s.pricer.Cost(&t); s.next.wants(skeleton, cost) && s.seen.Get(key) == 0 {
			s.next.put(candidate{t, skeleton, m, n.mark, cost})
		}
	}
}

// tryDeal offers the next stage the table that filling the gaps and dealing leads to.
func (s *Search) tryDeal(n node) {
	if n.table.Rows == 0 {
		return
	}
	fills := make([]table.Move, 0, game.Columns)
	for !s.store.CanDeal(&n.table) {
		fill := s.cheapestFill(&n.table)
		s.store.Play(&n.table, fill)
		fills = append(fills, fill)
	}
	s.store.Play(&n.table, table.Deal)
	s.meter.Spend(2)
	_, skeleton := s.store.Hash(&n.table)
	if cost := s.pricer.Cost(&n.table); s.dealt.wants(skeleton, cost) {
		for _, fill := range fills {
			n.mark = s.trail.Add(n.mark, fill)
		}
		s.dealt.put(candidate{n.table, skeleton, table.Deal, n.mark, cost})
	}
}

// cheapestFill returns the best move into a gap. While a gap bars the deal there is one.
func (s *Search) cheapestFill(t *table.Table) (fill table.Move) {
	lowest := int32(math.MaxInt32)
	s.moves = s.store.UsefulMoves(s.moves[:0], t)
	for _, m := range s.moves {
		if t.Piles[m.To] != table.Gap {
			continue
		}
		after := *t
		s.store.Play(&after, m)
		s.meter.Spend(1)
		if cost := s.pricer.Cost(&after); cost < lowest {
			fill, lowest = m, cost
		}
	}
	return fill
}

// advance makes the best of a pool the new layer.
func (s *Search) advance(p *pool) {
	s.chosen = p.cheapest(s.chosen[:0], s.width)
	s.layer = s.layer[:0]
	for _, c := range s.chosen {
		s.layer = append(s.layer, node{c.table, s.trail.Add(c.from, c.move)})
	}
}

// compact drops the seeds that can no longer make the next stage, and the piles that nothing uses.
func (s *Search) compact() {
	s.chosen = s.dealt.cheapest(s.chosen[:0], s.width)
	s.dealt.reset(len(s.chosen))
	for _, c := range s.chosen {
		s.dealt.put(c)
	}
	live := make([]*table.Table, 0, 2*s.width)
	for i := range s.layer {
		live = append(live, &s.layer[i].table)
	}
	for i := range s.dealt.candidates {
		live = append(live, &s.dealt.candidates[i].table)
	}
	s.store.Compact(live)
	s.pricer.Reset(&s.store, s.weights)
	s.compacted = s.store.Len()
}
