package search

import (
	"math"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/table"
)

// A stage ends after this many layers without a new lowest cost.
const (
	patience     = 12
	lastPatience = 36 // once the stock is empty
)

// The store is compacted when it has grown by this many piles, to cap its memory.
const spareRoom = 100_000

// A Beam looks for a win with every card known. It is fast because it throws
// most positions away, so when it finds nothing, nothing follows. It keeps its
// memory from one attempt to the next, and its zero value is ready.
type Beam struct {
	// EveryMove makes it try the moves that are seldom useful too.
	EveryMove bool

	store     table.Store
	disorder  Disorder
	weights   Weights
	trail     table.Trail
	meter     *Meter
	width     int
	compacted int // the size of the store after it was last compacted

	layer       []beamNode
	seen        Index // the positions that have been in a layer of this stage
	next, dealt pool  // for the next layer, and for the next stage
	chosen      []candidate
	moves       []table.Move
}

type beamNode struct {
	pos  table.Position
	mark table.Mark
}

// Attempt searches one move deeper at a time, keeping the width tidiest positions,
// in stages from one deal to the next. It returns a winning line if it finds one.
func (b *Beam) Attempt(board game.Board, width int, weights Weights, meter *Meter) (line []game.Move, won bool) {
	start := b.store.Load(board)
	b.disorder.Reset(&b.store, weights)
	b.trail.Reset()
	b.meter, b.weights, b.width, b.compacted = meter, weights, width, 0
	b.layer = append(b.layer[:0], beamNode{start, table.Start})
	for len(b.layer) > 0 && !meter.Out() {
		if end, won := b.stage(); won {
			return table.GameMoves(b.store.Shorten(b.store.Load(board), b.trail.Line(end))), true
		}
		b.advance(&b.dealt)
	}
	return nil, false
}

// stage plays on from the layer without dealing, and gathers the seeds of the next stage.
func (b *Beam) stage() (end table.Mark, won bool) {
	b.seen.Reset(32 * len(b.layer))
	b.dealt.reset(len(b.layer))
	limit := patience
	if b.layer[0].pos.Rows == 0 {
		limit = lastPatience
	}
	lowest := int32(math.MaxInt32)
	for idle := 0; idle < limit && len(b.layer) > 0; idle++ {
		tidiest := &b.layer[0]
		if tidiest.pos.Won() {
			return tidiest.mark, true
		}
		if cost := b.disorder.Cost(&tidiest.pos); cost < lowest {
			lowest, idle = cost, 0
		}
		for i := range b.layer {
			key, _ := b.store.Hash(&b.layer[i].pos)
			b.seen.Add(key)
		}
		b.next.reset(len(b.layer))
		for i := range b.layer {
			if b.meter.Out() {
				return 0, false
			}
			b.expand(&b.layer[i])
			b.tryDeal(b.layer[i])
		}
		b.advance(&b.next)
		if b.store.Len() > b.compacted+spareRoom {
			b.compact()
		}
	}
	return 0, false
}

func (b *Beam) expand(n *beamNode) {
	if b.EveryMove {
		b.moves = b.store.AllMoves(b.moves[:0], &n.pos)
	} else {
		b.moves = b.store.UsefulMoves(b.moves[:0], &n.pos)
	}
	b.meter.Spend(1 + len(b.moves))
	for _, m := range b.moves {
		if m == table.Deal {
			continue // see tryDeal
		}
		pos := n.pos
		b.store.Play(&pos, m)
		key, skeleton := b.store.Hash(&pos)
		if cost := b.disorder.Cost(&pos); b.next.wants(skeleton, cost) && b.seen.Get(key) == 0 {
			b.next.put(candidate{pos, skeleton, m, n.mark, cost})
		}
	}
}

// tryDeal offers the next stage the position that filling the gaps and dealing leads to.
func (b *Beam) tryDeal(n beamNode) {
	if n.pos.Rows == 0 {
		return
	}
	fills := make([]table.Move, 0, game.Columns)
	for !b.store.CanDeal(&n.pos) {
		fill := b.cheapestFill(&n.pos)
		b.store.Play(&n.pos, fill)
		fills = append(fills, fill)
	}
	b.store.Play(&n.pos, table.Deal)
	b.meter.Spend(2)
	_, skeleton := b.store.Hash(&n.pos)
	if cost := b.disorder.Cost(&n.pos); b.dealt.wants(skeleton, cost) {
		for _, fill := range fills {
			n.mark = b.trail.Add(n.mark, fill)
		}
		b.dealt.put(candidate{n.pos, skeleton, table.Deal, n.mark, cost})
	}
}

// cheapestFill returns the best move into a gap. While a gap bars the deal there is one.
func (b *Beam) cheapestFill(pos *table.Position) (fill table.Move) {
	lowest := int32(math.MaxInt32)
	b.moves = b.store.UsefulMoves(b.moves[:0], pos)
	for _, m := range b.moves {
		if pos.Piles[m.To] != table.Gap {
			continue
		}
		after := *pos
		b.store.Play(&after, m)
		b.meter.Spend(1)
		if cost := b.disorder.Cost(&after); cost < lowest {
			fill, lowest = m, cost
		}
	}
	return fill
}

// advance makes the best of a pool the new layer.
func (b *Beam) advance(p *pool) {
	b.chosen = p.cheapest(b.chosen[:0], b.width)
	b.layer = b.layer[:0]
	for _, c := range b.chosen {
		b.layer = append(b.layer, beamNode{c.pos, b.trail.Add(c.from, c.move)})
	}
}

// compact drops the seeds that can no longer make the next stage, and the piles that nothing uses.
func (b *Beam) compact() {
	b.chosen = b.dealt.cheapest(b.chosen[:0], b.width)
	b.dealt.reset(len(b.chosen))
	for _, c := range b.chosen {
		b.dealt.put(c)
	}
	live := make([]*table.Position, 0, 2*b.width)
	for i := range b.layer {
		live = append(live, &b.layer[i].pos)
	}
	for i := range b.dealt.candidates {
		live = append(live, &b.dealt.candidates[i].pos)
	}
	b.store.Compact(live)
	b.disorder.Reset(&b.store, b.weights)
	b.compacted = b.store.Len()
}
