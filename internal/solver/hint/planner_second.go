package hint

import (
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/judge"
	"github.com/spinneret/spinneret/internal/solver/value"
)

// A search asks for fewestOpinions, and one more for each effortPerOpinion of its effort.
const fewestOpinions, effortPerOpinion = 8, 64

// A trust says how far the second opinion is heard.
type trust struct {
	window value.Score // how far below the best goal of its moment a goal may be and still get one
	share  value.Score // what it counts for, in eighths
}

// trustFor goes by the first network, which was trained on two decks. There its errors
// partly cancel those of the second. With one deck it is good only for a rough order.
func trustFor(rules game.Rules) trust {
	if rules.Decks() == 1 {
		return trust{window: value.Unit, share: 7}
	}
	return trust{window: 400, share: 5}
}

// A shortlist holds the goals of a search that may deserve a second opinion. Deals
// are listed apart from the other goals: the first network is at its worst in
// comparing the two kinds, so the best of each is always heard.
type shortlist struct {
	judge  *judge.Evaluator // nil if there is no second opinion
	unseen *value.Cards
	trust

	goals  [2][]Goal      // by moment
	best   [2]value.Score // the highest merit of each
	order  []int64
	judged []Goal
}

func (l *shortlist) reset(unseen *value.Cards) {
	l.unseen, l.judged = unseen, l.judged[:0]
	for moment := range l.goals {
		l.goals[moment], l.best[moment] = l.goals[moment][:0], -1<<30
	}
}

func (l *shortlist) add(g *Goal) {
	l.best[g.Moment] = max(l.best[g.Moment], g.merit)
	if g.merit >= l.best[g.Moment]-l.window {
		l.goals[g.Moment] = append(l.goals[g.Moment], *g)
	}
}

// hear returns the leading goals, with the second opinion in their values.
func (l *shortlist) hear(effort int) []Goal {
	most := fewestOpinions + effort/effortPerOpinion
	for moment, best := range l.best {
		if best >= max(l.best[0], l.best[1])-l.window {
			l.hearMoment(l.goals[moment], best, most)
		} else {
			l.hearMoment(l.goals[moment], best, most/4)
		}
	}
	return l.judged
}

// hearMoment judges up to so many goals, the best first. Only half of them may
// share a skeleton, or one idea's reshuffles would crowd out the other ideas.
func (l *shortlist) hearMoment(goals []Goal, best value.Score, most int) {
	l.order = l.order[:0]
	for i := range goals {
		if behind := best - goals[i].merit; behind <= l.window {
			l.order = append(l.order, int64(behind)<<32|int64(i))
		}
	}
	slices.Sort(l.order)
	first := len(l.judged)
	for _, entry := range l.order {
		g, heard := &goals[uint32(entry)], l.judged[first:]
		if len(heard) == most {
			return
		}
		if 2*countSkeleton(heard, g.skeleton) < most {
			l.revise(g)
			l.judged = append(l.judged, *g)
		}
	}
}

func countSkeleton(goals []Goal, skeleton uint64) (n int) {
	for i := range goals {
		if goals[i].skeleton == skeleton {
			n++
		}
	}
	return n
}

// revise moves the value of a goal towards the second opinion, if there is one.
func (l *shortlist) revise(g *Goal) {
	if l.judge == nil {
		return
	}
	g.Opinion = l.judge.Score(&g.pos, l.unseen, g.Moment)
	shift := (g.Opinion - g.Value) * l.share / 8
	g.Value += shift
	g.merit += shift
}
