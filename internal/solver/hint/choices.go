package hint

import (
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
)

// mostChoices is how many plans [Judge.Choices] returns.
const mostChoices = 3

// Choices returns the best plans that really differ, the best first: each turns another card,
// clears another run, or deals. Their chances are those that a review would give them.
func (j *Judge) Choices(v game.View) []Plan {
	best := j.Best(v)
	if len(best.Moves) == 0 {
		return nil
	}
	type result struct {
		goal   GoalKind
		column int
	}
	resultOf := func(moves []game.Move) result {
		e := Explain(v, moves)
		return result{e.Goal, e.Column}
	}
	plans, results := []Plan{best}, []result{resultOf(best.Moves)}
	for _, moves := range j.bestWays(v) {
		r := resultOf(moves)
		// One more is weighed than is needed, as looking ahead may change their order.
		if len(plans) > mostChoices || slices.Contains(results, r) {
			continue
		}
		results = append(results, r)
		if chance, known := j.weighChoice(v, best, moves); known {
			plans = append(plans, Plan{From: best.From, Moves: moves, Chance: chance})
		}
	}
	slices.SortStableFunc(plans, func(a, b Plan) int { return int(b.Chance - a.Chance) })
	return plans[:min(len(plans), mostChoices)]
}

// weighChoice is [Judge.After], but for the benefit of the doubt: where nothing is hidden, only a win that is found is sure.
func (j *Judge) weighChoice(v game.View, best Plan, moves []game.Move) (chance Chance, known bool) {
	if v.Board().Hidden() > 0 || best.Chance < Sure {
		return j.After(v, best, moves), true
	}
	_, after := advance(v.Board(), moves)
	verdict := j.solveEnding(after).Verdict
	if verdict == solver.Won {
		return Sure, true
	}
	return 0, verdict == solver.Lost
}

// bestWays returns the best way that a search finds to each result, the best first.
func (j *Judge) bestWays(v game.View) (ways [][]game.Move) {
	var goals []Goal
	p := j.prepare()
	p.Foresight, p.Observe = 0, func(g Goal) {
		i := slices.IndexFunc(goals, func(other Goal) bool { return other.Moment == g.Moment && p.Turns(&other) == p.Turns(&g) })
		if i < 0 {
			goals = append(goals, g)
		} else if g.Value > goals[i].Value {
			goals[i] = g
		}
	}
	p.Search(v)
	p.Observe = nil
	sortGoals(goals)
	for i := range goals {
		if moves := UntilProgress(v.Board(), p.Line(&goals[i])); moves != nil {
			ways = append(ways, moves)
		}
	}
	return ways
}
