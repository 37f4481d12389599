package search

import (
	"github.com/spinneret/spinneret/internal/solver/table"
)

// A candidate is a position that may join the beam, and the way to it.
type candidate struct {
	pos      table.Position
	skeleton uint64
	move     table.Move
	from     table.Mark
	cost     int32
}

// A pool gathers candidates, and keeps only the cheapest of each skeleton.
// Without that, the beam fills with reshuffles of a single idea.
type pool struct {
	candidates []candidate
	bySkeleton Index // counts from 1
	queue      Queue
}

func (p *pool) reset(parents int) {
	p.candidates = p.candidates[:0]
	p.bySkeleton.Reset(8 * parents)
}

// wants reports whether a candidate would be the cheapest of its skeleton.
func (p *pool) wants(skeleton uint64, cost int32) bool {
	rival := p.bySkeleton.Get(skeleton)
	return rival == 0 || cost < p.candidates[rival-1].cost
}

// put adds a candidate in place of any other with its skeleton.
func (p *pool) put(c candidate) {
	if rival := p.bySkeleton.Get(c.skeleton); rival != 0 {
		p.candidates[rival-1] = c
		return
	}
	p.candidates = append(p.candidates, c)
	p.bySkeleton.Set(c.skeleton, int32(len(p.candidates)))
}

// cheapest appends up to width candidates to best, the cheapest first.
func (p *pool) cheapest(best []candidate, width int) []candidate {
	p.queue.Reset()
	for i := range p.candidates {
		p.queue.Push(i, p.candidates[i].cost)
	}
	for range min(width, len(p.candidates)) {
		best = append(best, p.candidates[p.queue.Pop()])
	}
	return best
}
