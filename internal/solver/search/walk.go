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

	goal     Goal
	status   Status
	store    table.Store
	trail    table.Trail
	nodes    []walkNode // a node's index is its mark on the trail
	index    Index      // finds a position's node, counting from 1
	expanded int        // of the nodes
	queue    Queue      // of the others
	wide     *wideOrder // or nil; it takes the place of the queue
	deadEnd  deadEndTest
	moves    []table.Move
}

type walkNode struct {
	pos   table.Position
	depth int32
}

// NewWalk starts a walk from a board that is not won. It takes the tidiest
// position first, and so goes deep at once.
func NewWalk(b game.Board, goal Goal) *Walk { return newWalk(b, goal, nil) }

// NewWideWalk starts a walk to a [Win] that spreads its work over every stage and
// idea, and leaves out positions that it can tell are lost. It is slower for each
// position, and far better where the ways to win are few.
func NewWideWalk(b game.Board) *Walk { return newWalk(b, Win, newWideOrder(b.RowsLeft())) }

func newWalk(b game.Board, goal Goal, wide *wideOrder) *Walk {
	w := &Walk{Capacity: DefaultCapacity, goal: goal, wide: wide}
	w.index.Reset(0)
	start := walkNode{pos: w.store.Load(b)}
	key, skeleton := w.store.Hash(&start.pos)
	w.add(&start, key, skeleton)
	return w
}

// Continue walks on until the meter has counted the given work, or is out.
func (w *Walk) Continue(meter *Meter, work int64) Status {
	for until := meter.Spent() + work; w.status == Open && meter.Spent() < until && !meter.Out(); {
		w.status = w.expand(w.next())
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
	_, parentSkeleton := w.store.Hash(&parent.pos)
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
		key, skeleton := w.store.Hash(&child.pos)
		key, known := w.find(&child.pos, key)
		if known {
			continue
		}
		// Only a move that cannot be taken back leads into a dead end.
		if w.wide != nil && skeleton != parentSkeleton && w.deadEnd.holds(&w.store, &child.pos) {
			continue
		}
		w.add(&child, key, skeleton)
		w.trail.Add(mark, m)
	}
	w.expanded++
	switch {
	case w.expanded == len(w.nodes):
		return Unreachable
	case max(len(w.nodes), w.store.Len()) > w.Capacity:
		return TooBig
	}
	return Open
}

// find looks for a position from its key on, since a clash of keys must not lose
// one. If the position is new, it returns the key to file it under.
func (w *Walk) find(pos *table.Position, key uint64) (free uint64, known bool) {
	for ; w.index.Get(key) != 0; key++ {
		if w.store.Same(pos, &w.nodes[w.index.Get(key)-1].pos) {
			return 0, true
		}
	}
	return key, false
}

func (w *Walk) add(n *walkNode, key, skeleton uint64) {
	cost := 8*w.untidiness(&n.pos) + n.depth
	if w.wide != nil {
		w.wide.push(len(w.nodes), cost, n.pos.Rows, skeleton)
	} else {
		w.queue.Push(len(w.nodes), cost)
	}
	w.nodes = append(w.nodes, *n)
	w.index.Set(key, int32(len(w.nodes)))
}

func (w *Walk) next() table.Mark {
	if w.wide != nil {
		return table.Mark(w.wide.pop())
	}
	return table.Mark(w.queue.Pop())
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
