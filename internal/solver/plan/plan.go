// Package plan chooses what to do next from the face-up cards alone.
//
// Until a card is turned, a run cleared or a row dealt, a player knows exactly
// what each move leads to. So the planner searches all the way to such a goal,
// and lets package value judge the goals that it reaches.
package plan

import (
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/frontier"
	"github.com/spinneret/spinneret/internal/solver/table"
	"github.com/spinneret/spinneret/internal/solver/value"
)

// Small costs, in the units of a score.
var (
	MoveCost   = value.Unit / 512 // keeps plans short
	DealCost   = value.Unit / 32  // by this much a deal must beat the other goals
	RepeatCost = value.Unit / 256 // for each table of one skeleton that is already in the search
)

// A Planner keeps its memory from one search to the next.
type Planner struct {
	Network *value.Network
	Effort  int // the most tables that one search scores
	Style   Style
	Observe func(Goal) // if set, is shown every goal that a search reaches

	store     table.Store
	evaluator value.Evaluator
	start     table.Table
	trail     table.Trail
	nodes     []node
	seen      frontier.Index
	skeletons frontier.Index
	moves     []table.Move
	reading   value.Reading
	best      [game.Columns + 2]Goal // by kind: turning each column, clearing, dealing

	// Tables wait by their number of gaps, and the queues take turns. In one
	// queue, tables with gaps would starve the rest, yet every good use of a gap
	// fills it for a while, and a deal needs all of them filled.
	queues [4]frontier.Queue
}

type node struct {
	table  table.Table
	mark   table.Mark
	depth  uint16
	parked uint16 // the columns that were gaps and have been filled
}

// A Goal is a table on which a card is being turned, a run has been cleared or
// a row is about to be dealt.
type Goal struct {
	Value  value.Score // the network's estimate
	Moment value.Moment
	Depth  int // the moves that the search took to reach it

	merit value.Score // that, less the small costs
	table table.Table
	mark  table.Mark
	found bool
}

const (
	clearing = game.Columns + iota
	dealing
)

// Search returns the best goal of each kind that it finds, the best first. They
// hold until the next search.
func (p *Planner) Search(v game.View) []Goal {
	p.reset(v)
	root := node{table: p.start}
	key, skeleton := p.store.Hash(&root.table)
	p.seen.Add(key)
	p.enqueue(&root, skeleton)
	for busy := true; busy && len(p.nodes) < p.Effort; {
		busy = false
		for i := range p.queues {
			if p.queues[i].Len() > 0 {
				p.expand(p.nodes[p.queues[i].Pop()])
				busy = true
			}
		}
	}
	goals := slices.DeleteFunc(p.best[:], func(g Goal) bool { return !g.found })
	slices.SortStableFunc(goals, func(a, b Goal) int { return int(b.merit - a.merit) })
	return goals
}

// Line returns the moves that reach a goal.
func (p *Planner) Line(g *Goal) []game.Move {
	line := p.store.Shorten(p.start, p.trail.Line(g.mark))
	if g.Moment == value.Dealing {
		line = append(line, table.Deal)
	}
	return table.GameMoves(line)
}

// Input returns what the network saw of a goal.
func (p *Planner) Input(g *Goal) value.Input { return p.evaluator.Input(&g.table, g.Moment) }

func (p *Planner) reset(v game.View) {
	p.start = p.store.Load(v.Board())
	p.evaluator.Blind = value.Blindness{ToSuits: p.Style == BlindToSuits, ToGaps: p.Style == BlindToGaps}
	p.evaluator.Reset(p.Network, &p.store, v)
	p.trail.Reset()
	p.nodes = p.nodes[:0]
	p.seen.Reset(min(2*p.Effort, 1024))
	p.skeletons.Reset(256)
	clear(p.best[:])
	for i := range p.queues {
		p.queues[i].Reset()
	}
}

func (p *Planner) expand(parent node) {
	p.moves = p.store.UsefulMoves(p.moves[:0], &parent.table)
	for _, m := range p.moves {
		child := parent
		events := p.store.Play(&child.table, m)
		if p.Style != Usual && p.shuns(&parent, m, events) {
			continue
		}
		key, skeleton := p.store.Hash(&child.table)
		if !p.seen.Add(key) {
			continue
		}
		child.mark = p.trail.Add(parent.mark, m)
		child.depth++
		if parent.table.Piles[m.To] == table.Gap {
			child.parked |= 1 << m.To
		}
		if events == 0 {
			p.enqueue(&child, skeleton)
			continue
		}
		kind := int(m.From)
		if events&table.Cleared != 0 {
			kind = clearing
		}
		p.evaluator.Read(&p.reading, &child.table)
		p.offer(kind, &child, value.PlayingOn, -p.leaning(&parent, m))
	}
}

// enqueue lines a table up to be expanded, and weighs dealing on it.
func (p *Planner) enqueue(n *node, skeleton uint64) {
	p.evaluator.Read(&p.reading, &n.table)
	repeats := p.skeletons.Get(skeleton)
	p.skeletons.Set(skeleton, repeats+1)
	promise := p.evaluator.Score(&p.reading, value.PlayingOn) - MoveCost*value.Score(n.depth) - RepeatCost*value.Score(repeats)
	p.queues[min(n.table.Gaps(), len(p.queues)-1)].Push(len(p.nodes), -int32(promise))
	p.nodes = append(p.nodes, *n)
	if p.store.CanDeal(&n.table) {
		p.offer(dealing, n, value.Dealing, DealCost)
	}
}

// offer keeps the table last read if it is the best goal of its kind so far.
func (p *Planner) offer(kind int, n *node, moment value.Moment, cost value.Score) {
	score := p.evaluator.Score(&p.reading, moment)
	goal := Goal{score, moment, int(n.depth), score - cost - MoveCost*value.Score(n.depth), n.table, n.mark, true}
	if best := &p.best[kind]; !best.found || goal.merit > best.merit {
		*best = goal
	}
	if p.Observe != nil {
		p.Observe(goal)
	}
}
