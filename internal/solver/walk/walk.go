// Package walk visits every position that can be reached from a board. It tries
// every legal move and compares positions exactly, so when it runs out of them
// it has proved that its goal cannot be reached.
package walk

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/frontier"
	"github.com/spinneret/spinneret/internal/solver/table"
)

// A Goal is what a walk looks for.
type Goal uint8

// The goals.
const (
	Win      Goal = iota // an empty table
	Progress             // a card turned up, a run cleared or a row dealt
	Turn                 // a card turned up, without dealing
)

// met reports whether a move, which set off events and led to a table, reaches the goal.
func (g Goal) met(t *table.Table, m table.Move, events table.Events) bool {
	switch g {
	case Progress:
		return events != 0 || m == table.Deal
	case Turn:
		return events&table.Turned != 0
	}
	return t.Won()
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

// A walk holds at most this many tables, and as many piles: about 50 MB.
const capacity = 300_000

// A Walk can be continued, a little work at a time.
type Walk struct {
	goal   Goal
	status Status
	store  table.Store
	trail  table.Trail
	nodes  []node         // a node's index is its mark on the trail
	index  frontier.Index // finds a table's node, counting from 1
	queue  frontier.Queue
	moves  []table.Move
}

type node struct {
	table table.Table
	depth int32
}

// New starts a walk from a board that is not won.
func New(b game.Board, goal Goal) *Walk {
	w := &Walk{goal: goal}
	w.index.Reset(0)
	start := node{table: w.store.Load(b)}
	w.visit(&start)
	return w
}

// Continue walks on until the meter has counted the given work, or is out.
func (w *Walk) Continue(meter *frontier.Meter, work int64) Status {
	for until := meter.Spent() + work; w.status == Open && meter.Spent() < until && !meter.Out(); {
		w.status = w.expand(table.Mark(w.queue.Pop()))
		meter.Spend(1 + len(w.moves))
	}
	return w.status
}

// Line returns the moves to the goal, once it is [Reached].
func (w *Walk) Line() []game.Move {
	return table.GameMoves(w.store.Shorten(w.nodes[0].table, w.trail.Line(table.Mark(len(w.nodes)))))
}

func (w *Walk) expand(mark table.Mark) Status {
	parent := w.nodes[mark]
	w.moves = w.store.AllMoves(w.moves[:0], &parent.table)
	for _, m := range w.moves {
		if w.goal == Turn && m == table.Deal {
			continue
		}
		child := node{parent.table, parent.depth + 1}
		events := w.store.Play(&child.table, m)
		if w.goal.met(&child.table, m, events) {
			w.trail.Add(mark, m)
			return Reached
		}
		if w.visit(&child) {
			w.trail.Add(mark, m)
		}
	}
	switch {
	case w.queue.Len() == 0:
		return Unreachable
	case max(len(w.nodes), w.store.Len()) > capacity:
		return TooBig
	}
	return Open
}

// visit queues a node unless its table is known, and reports whether it did.
func (w *Walk) visit(n *node) bool {
	key, _ := w.store.Hash(&n.table)
	for ; w.index.Get(key) != 0; key++ { // a clash of keys must not lose a table
		if w.store.Same(&n.table, &w.nodes[w.index.Get(key)-1].table) {
			return false
		}
	}
	w.queue.Push(len(w.nodes), 8*w.untidiness(&n.table)+n.depth)
	w.nodes = append(w.nodes, *n)
	w.index.Set(key, int32(len(w.nodes)))
	return true
}

// untidiness counts the runs and the hidden cards. Visiting tidy tables first
// changes no proof, and meets a goal far sooner where there is one.
func (w *Walk) untidiness(t *table.Table) int32 {
	pieces := int32(t.Rows) * game.Columns
	for _, p := range &t.Piles {
		for ; p != table.Gap; p = w.store.Top(p).UnderRun {
			pieces++
		}
	}
	return pieces
}
