package search

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/table"
)

// A Goal is what a walk looks for.
type Goal uint8

// The goals.
const (
	Win      Goal = iota // an empty position
	Progress             // a card turned up, a run cleared or a row dealt
	Turn                 // a card turned up, without dealing
)

// met reports whether a move, which set off events and led to a position, reaches the goal.
func (g Goal) met(pos *table.Position, m table.Move, events table.Events) bool {
	switch g {
	case Progress:
		return events != 0 || m == table.Deal
	case Turn:
		return events&table.Turned != 0
	}
	return pos.Won()
}

// A Status says how far a walk has come.
type Status uint8

// The statuses. All but Open are final.
const (
	Open        Status = iota
	Reached            // see [Walk.Line]
	Unreachable        // proved
	TooBig             // the walk has filled its memory
)

// DefaultCapacity is about 50 MB.
const DefaultCapacity = 300_000

// A Walk visits every position that can be reached from a board, a little work
// at a time. It tries every legal move and compares positions exactly, so when it
// runs out of them it has proved that its goal cannot be reached.
type Walk struct {
	Capacity int // the most positions that it holds, and as many piles

	goal   Goal
	status Status
	store  table.Store
	trail  table.Trail
	nodes  []walkNode // a node's index is its mark on the trail
	index  Index      // finds a position's node, counting from 1
	queue  Queue
	moves  []table.Move
}

type walkNode struct {
	pos   table.Position
	depth int32
}

// NewWalk starts a walk from a board that is not won.
func NewWalk(b game.Board, goal Goal) *Walk {
	w := &Walk{Capacity: DefaultCapacity, goal: goal}
	w.index.Reset(0)
	start := walkNode{pos: w.store.Load(b)}
	w.visit(&start)
	return w
}

// Continue walks on until the meter has counted the given work, or is out.
func (w *Walk) Continue(meter *Meter, work int64) Status {
	for until := meter.Spent() + work; w.status == Open && meter.Spent() < until && !meter.Out(); {
		w.status = w.expand(table.Mark(w.queue.Pop()))
		meter.Spend(1 + len(w.moves))
	}
	return w.status
}

// Line returns the moves to the goal, once it is [Reached].
func (w *Walk) Line() []game.Move {
	return table.GameMoves(w.store.Shorten(w.nodes[0].pos, w.trail.Line(table.Mark(len(w.nodes)))))
}

func (w *Walk) expand(mark table.Mark) Status {
	parent := w.nodes[mark]
	w.moves = w.store.AllMoves(w.moves[:0], &parent.pos)
	for _, m := range w.moves {
		if w.goal == Turn && m == table.Deal {
			continue
		}
		child := walkNode{parent.pos, parent.depth + 1}
		events := w.store.Play(&child.pos, m)
		if w.goal.met(&child.pos, m, events) {
			w.trail.Add(mark, m)
			return Reached
		}
		isNew := w.visit(&child)
		if isNew {
			w.trail.Add(mark, m)
		}
	}
	switch {
	case w.queue.Len() == 0:
		return Unreachable
	case max(len(w.nodes), w.store.Len()) > w.Capacity:
		return TooBig
	}
	return Open
}

// visit queues a node unless its position is known, and reports whether it did.
func (w *Walk) visit(n *walkNode) bool {
	key, _ := w.store.Hash(&n.pos)
	for ; w.index.Get(key) != 0; key++ { // a clash of keys must not lose a position
		if w.store.Same(&n.pos, &w.nodes[w.index.Get(key)-1].pos) {
			return false
		}
	}
	w.queue.Push(len(w.nodes), 8*w.untidiness(&n.pos)+n.depth)
	w.nodes = append(w.nodes, *n)
	w.index.Set(key, int32(len(w.nodes)))
	return true
}

// untidiness counts the runs and the hidden cards. Visiting tidy positions first
// changes no proof, and meets a goal far sooner where there is one.
func (w *Walk) untidiness(pos *table.Position) int32 {
	pieces := int32(w.store.StockSize(pos))
	for _, p := range &pos.Piles {
		for ; p != table.Gap; p = w.store.Top(p).UnderRun {
			pieces++
		}
	}
	return pieces
}
