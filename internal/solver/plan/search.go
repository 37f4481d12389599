package plan

import (
	"slices"

	"github.com/spinneret/spinneret/internal/solver/frontier"
	"github.com/spinneret/spinneret/internal/solver/table"
	"github.com/spinneret/spinneret/internal/solver/value"
)

// Small costs, in the units of a score.
const (
	moveCost   = value.Unit / 512 // keeps plans short
	dealCost   = value.Unit / 32  // by this much a deal must beat the other goals
	repeatCost = value.Unit / 128 // delays a table for each one of its skeleton that came before
)

// leastEffort is as far as [certainty] cuts the effort.
const leastEffort = 150

// A search is best-first over the tables that known moves lead to. It keeps its
// memory from one run to the next.
type search struct {
	store   *table.Store
	network *value.Network
	style   Style
	keep    int // how many goals
	observe func(Goal)

	goals     []Goal // the best first, each with its own skeleton
	evaluator value.Evaluator
	reading   value.Reading
	trail     table.Trail
	nodes     []node
	seen      frontier.Index
	skeletons frontier.Index // counts the nodes of each
	moves     []table.Move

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

	merit    value.Score // the value, less the small costs
	table    table.Table
	skeleton uint64
	mark     table.Mark
}

// run searches from a table until it has scored about effort others. It returns
// the network's score of that table, and whether it has seen all of the others.
func (s *search) run(start table.Table, unseen *value.Cards, effort int) (score value.Score, complete bool) {
	s.reset(&start, unseen, effort)
	key, skeleton := s.store.Hash(&start)
	s.seen.Add(key)
	s.enqueue(&node{table: start}, skeleton)
	score = s.evaluator.Score(&s.reading, value.PlayingOn)
	effort = max(effort>>certainty(score), min(effort, leastEffort))
	for !complete && len(s.nodes) < effort && !s.evaluator.Full() {
		complete = true
		for i := range s.queues {
			if s.queues[i].Len() > 0 {
				s.expand(s.nodes[s.queues[i].Pop()])
				complete = false
			}
		}
	}
	return score, complete
}

// certainty runs from 0, for an open game, to 4, for one that is all but won.
// Each step halves the effort, since less is at stake.
func certainty(s value.Score) int { return int(min(max(s/value.Unit, 0), 4)) }

func (s *search) reset(start *table.Table, unseen *value.Cards, effort int) {
	s.evaluator.Blind = value.Blindness{ToSuits: s.style == BlindToSuits, ToGaps: s.style == BlindToGaps}
	s.evaluator.Reset(s.network, s.store, start, unseen)
	s.trail.Reset()
	s.goals, s.nodes = s.goals[:0], s.nodes[:0]
	s.seen.Reset(min(2*effort, 1024))
	s.skeletons.Reset(min(effort, 256))
	for i := range s.queues {
		s.queues[i].Reset()
	}
}

func (s *search) expand(parent node) {
	s.moves = s.store.UsefulMoves(s.moves[:0], &parent.table)
	for _, m := range s.moves {
		child := parent
		events := s.store.Play(&child.table, m)
		if s.style != Usual && s.shuns(&parent, m, events) {
			continue
		}
		key, skeleton := s.store.Hash(&child.table)
		if !s.seen.Add(key) {
			continue
		}
		child.mark = s.trail.Add(parent.mark, m)
		child.depth++
		if parent.table.Piles[m.To] == table.Gap {
			child.parked |= 1 << m.To
		}
		if events == 0 {
			s.enqueue(&child, skeleton)
		} else {
			s.evaluator.Read(&s.reading, &child.table)
			s.offer(&child, skeleton, value.PlayingOn, s.leaning(&parent, m))
		}
	}
}

// enqueue lines a table up to be expanded, and weighs dealing on it.
func (s *search) enqueue(n *node, skeleton uint64) {
	s.evaluator.Read(&s.reading, &n.table)
	repeats := s.skeletons.Get(skeleton)
	s.skeletons.Set(skeleton, repeats+1)
	promise := s.evaluator.Score(&s.reading, value.PlayingOn) - moveCost*value.Score(n.depth) - repeatCost*value.Score(repeats)
	s.queues[min(n.table.Gaps(), len(s.queues)-1)].Push(len(s.nodes), -int32(promise))
	s.nodes = append(s.nodes, *n)
	if s.store.CanDeal(&n.table) {
		s.offer(n, skeleton, value.Dealing, -dealCost)
	}
}

// offer makes the table last read a goal, and keeps it if it is among the best.
func (s *search) offer(n *node, skeleton uint64, moment value.Moment, bonus value.Score) {
	score := s.evaluator.Score(&s.reading, moment)
	merit := score + bonus - moveCost*value.Score(n.depth)
	if s.observe == nil && len(s.goals) == s.keep && merit <= s.goals[s.keep-1].merit {
		return
	}
	goal := Goal{score, moment, int(n.depth), merit, n.table, skeleton, n.mark}
	if s.observe != nil {
		s.observe(goal)
	}
	switch twin := slices.IndexFunc(s.goals, func(g Goal) bool { return g.skeleton == skeleton }); {
	case twin < 0:
		s.goals = append(s.goals, goal)
	case merit > s.goals[twin].merit:
		s.goals[twin] = goal
	}
	rank(s.goals)
	s.goals = s.goals[:min(len(s.goals), s.keep)]
}

// rank puts the best goal first.
func rank(goals []Goal) {
	for i := 1; i < len(goals); i++ {
		for j := i; j > 0 && goals[j].merit > goals[j-1].merit; j-- {
			goals[j], goals[j-1] = goals[j-1], goals[j]
		}
	}
}
