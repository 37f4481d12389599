package hint

import (
	"slices"

	"github.com/spinneret/spinneret/internal/solver/search"
	"github.com/spinneret/spinneret/internal/solver/table"
	"github.com/spinneret/spinneret/internal/solver/value"
)

const (
	// dealCost offsets a bias: a deal is possible on most positions, and the best of so many estimates runs high.
	dealCost value.Score = 150
	// A goal's merit is its value less a cost for each move, so that the shorter
	// of two equal plans wins. The cost rises by sureMoveCost with each unit of
	// score above even odds: near a sure win, a unit is worth hardly any chance.
	moveCost, sureMoveCost value.Score = 3, 4
)

// The order of search mixes the network's score with disorder, which is cruder
// but sees that a step of a long tidying is a step forward.
var searchOrder = search.Weights{
	search.OffSuit: 750, search.OnHigher: 200, search.OnLower: 340, search.Ground: 279,
	search.GroundKing: 100, search.Blocked: 150,
}

// What else goes into a position's place in the queue.
const (
	scoreWeight  = 5
	depthWeight  = 110 // for each move; without it, one long line of tidying takes all of the effort
	repeatWeight = 100 // for each earlier position of the same skeleton
)

// pulseEvery is the positions expanded between two pulses: a few milliseconds.
const pulseEvery = 1 << 10

// leastEffort is as far as [certainty] cuts the effort.
const leastEffort = 150

// A goalSearch is best-first over the positions that known carries lead to. It keeps
// its memory from one run to the next.
type goalSearch struct {
	store    *table.Store
	disorder *search.Disorder
	network  *value.Network
	style    Style
	keep     int // how many goals
	observe  func(Goal)
	pulse    func()
	tidying  bool // every position is a goal, and no carry may turn a card or clear a run

	goals     []Goal // the best first, each with its own skeleton
	shortlist shortlist
	evaluator value.Evaluator
	reading   value.Reading
	trail     table.Trail
	nodes     []node
	seen      search.Index
	skeletons search.Index // counts the nodes of each
	carries   []table.Carry
	moveCost  value.Score
	expanded  int
	queue     search.Queue // of the nodes that are still to be expanded
}

type node struct {
	pos    table.Position
	mark   table.Mark
	depth  uint16
	parked uint16 // the columns that were gaps and have been filled
}

// A Goal is a position on which a card is being turned, a run has been cleared or
// a row is about to be dealt.
type Goal struct {
	Value   value.Score // the network's estimate, less its bias towards dealing, and moved towards any second opinion
	Opinion value.Score // that second opinion
	Moment  value.Moment
	Depth   int // about how many moves the search took to reach it

	merit    value.Score // the value, less the cost of its moves
	pos      table.Position
	skeleton uint64
	mark     table.Mark
}

// run searches from a position until it has scored about effort others. It returns
// the network's score of that position, and whether it has seen all of the others.
func (s *goalSearch) run(start table.Position, unseen *value.Cards, effort int) (score value.Score, complete bool) {
	s.reset(&start, unseen, effort)
	key, skeleton := s.store.Hash(&start)
	s.seen.Add(key)
	s.evaluator.Read(&s.reading, &start)
	score = s.evaluator.Score(&s.reading, value.PlayingOn)
	s.moveCost = moveCost + sureMoveCost*max(score, 0)/value.Unit
	s.enqueue(&node{pos: start}, skeleton)
	effort = max(effort>>certainty(score), min(effort, leastEffort))
	for s.queue.Len() > 0 && len(s.nodes) < effort && !s.evaluator.Full() {
		s.expand(s.nodes[s.queue.Pop()])
	}
	for _, g := range s.shortlist.hear(effort) {
		s.rank(&g)
	}
	return score, s.queue.Len() == 0
}

// certainty runs from 0, for an open game, to 4, for one that is all but won.
// Each step halves the effort, since less is at stake.
func certainty(s value.Score) int { return int(min(max(s/value.Unit, 0), 4)) }

func (s *goalSearch) reset(start *table.Position, unseen *value.Cards, effort int) {
	s.evaluator.Blind = s.style.blindness()
	s.evaluator.Reset(s.network, s.store, start, unseen)
	s.trail.Reset()
	s.shortlist.reset(unseen)
	s.goals, s.nodes = s.goals[:0], s.nodes[:0]
	s.seen.Reset(min(2*effort, 1024))
	s.skeletons.Reset(min(effort, 256))
	s.queue.Reset()
}

func (s *goalSearch) expand(parent node) {
	s.expanded++
	if s.expanded%pulseEvery == 0 && s.pulse != nil {
		s.pulse()
	}
	s.carries = s.store.Carries(s.carries[:0], &parent.pos, s.style.spareGaps())
	for _, carry := range s.carries {
		child, steps := parent, carry.Steps(make([]table.Move, 0, 3), &parent.pos)
		var events table.Events
		for i, m := range steps {
			events = s.store.Play(&child.pos, m)
			if events != 0 {
				steps = steps[:i+1]
				break
			}
		}
		if s.tidying && events != 0 || s.style != Usual && s.forbids(&parent, carry, events) {
			continue
		}
		key, skeleton := s.store.Hash(&child.pos)
		isNew := s.seen.Add(key)
		if !isNew {
			continue
		}
		for _, m := range steps {
			child.mark = s.trail.Add(child.mark, m)
		}
		child.depth += uint16(carry.Moves)
		if parent.pos.Piles[carry.To] == table.Gap {
			child.parked |= 1 << carry.To
		}
		s.evaluator.Read(&s.reading, &child.pos)
		if events == 0 {
			s.enqueue(&child, skeleton)
		} else {
			s.offer(&child, skeleton, value.PlayingOn, s.bonus(&parent, carry))
		}
	}
}

// enqueue lines up the position that was last read to be expanded, and offers to deal on it.
func (s *goalSearch) enqueue(n *node, skeleton uint64) {
	if s.tidying {
		s.offer(n, skeleton, value.PlayingOn, 0)
	} else if s.store.CanDeal(&n.pos) {
		s.offer(n, skeleton, value.Dealing, 0)
	}
	score, repeats := s.evaluator.Score(&s.reading, value.PlayingOn), s.skeletons.Get(skeleton)
	s.skeletons.Set(skeleton, repeats+1)
	cost := s.disorder.Cost(&n.pos) - scoreWeight*int32(score) + depthWeight*int32(n.depth) + repeatWeight*repeats
	s.queue.Push(len(s.nodes), cost)
	s.nodes = append(s.nodes, *n)
}

// offer makes the position that was last read a goal.
func (s *goalSearch) offer(n *node, skeleton uint64, moment value.Moment, bonus value.Score) {
	score := s.goalValue(moment)
	merit := score + bonus - s.moveCost*value.Score(n.depth)
	goal := Goal{Value: score, Moment: moment, Depth: int(n.depth), merit: merit, pos: n.pos, skeleton: skeleton, mark: n.mark}
	if s.observe != nil {
		s.observe(goal)
	}
	if s.shortlist.judge != nil {
		s.shortlist.add(&goal)
	} else {
		s.rank(&goal)
	}
}

// rank keeps a goal if it is among the best.
func (s *goalSearch) rank(goal *Goal) {
	if len(s.goals) == s.keep && goal.merit <= s.goals[s.keep-1].merit {
		return
	}
	switch twin := slices.IndexFunc(s.goals, func(g Goal) bool { return g.skeleton == goal.skeleton }); {
	case twin < 0:
		s.goals = append(s.goals, *goal)
	case goal.merit > s.goals[twin].merit:
		s.goals[twin] = *goal
	}
	sortGoals(s.goals)
	s.goals = s.goals[:min(len(s.goals), s.keep)]
}

// goalValue returns the value of the position that was last read, as a goal.
func (s *goalSearch) goalValue(moment value.Moment) value.Score {
	score := s.evaluator.Score(&s.reading, moment)
	if moment == value.Dealing {
		score -= dealCost
	}
	return score
}

// sortGoals puts the best goal first.
func sortGoals(goals []Goal) {
	slices.SortStableFunc(goals, func(a, b Goal) int { return int(b.merit - a.merit) })
}
