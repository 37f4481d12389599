package hint

import (
	"cmp"
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/value"
)

// FindableSteps is the most steps in a plan that a player can be asked to find.
const FindableSteps = 6

const (
	// mostWeighed bounds the short plans that are weighed for one table, as each takes a search.
	mostWeighed = 10
	// hopeful is how far a goal's score may fall short and its plan still be weighed: tidying may make it up.
	hopeful = value.Unit / 2
)

// Steps counts the steps of a line.
func Steps(v game.View, line []game.Move) int { return len(Explain(v, line).Steps) }

// A candidate is a plan that has yet to be weighed.
type candidate struct {
	moves []game.Move
	steps int
	score value.Score
}

// candidates returns the best way that the search finds to each result at each length, the shortest first.
func (j *Judge) candidates(v game.View) (all []candidate) {
	type kind struct {
		moment        value.Moment
		column, depth int
	}
	var kinds []kind
	var goals []Goal
	p := j.prepare()
	p.Foresight, p.Observe = 0, func(g Goal) {
		k := kind{g.Moment, p.Turns(&g), g.Depth}
		if i := slices.Index(kinds, k); i < 0 {
			kinds, goals = append(kinds, k), append(goals, g)
		} else if g.Value > goals[i].Value {
			goals[i] = g
		}
	}
	p.Search(v)
	p.Observe = nil
	slices.SortStableFunc(goals, func(a, b Goal) int { return cmp.Compare(b.Value, a.Value) })
	for i := range goals {
		moves := UntilProgress(v.Board(), p.Line(&goals[i]))
		if moves != nil && !slices.ContainsFunc(all, func(c candidate) bool { return slices.Equal(c.moves, moves) }) {
			all = append(all, candidate{moves, Steps(v, moves), goals[i].Value})
		}
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return a.steps - b.steps })
	return all
}

// shortest returns the first of some candidates that keeps a chance and is wanted, or else the best plan itself.
func (j *Judge) shortest(v game.View, best Plan, among []candidate, keeps Chance, wanted func([]game.Move) bool) []game.Move {
	scale, steps, weighed := ScaleFor(v), Steps(v, best.Moves), 0
	for _, c := range among {
		if c.steps >= steps || weighed == mostWeighed {
			break
		}
		if scale.Chance(c.score+hopeful) < keeps || !wanted(c.moves) {
			continue
		}
		weighed++
		if scale.Chance(j.prepare().Weigh(v, c.moves).Value) >= keeps {
			return c.moves
		}
	}
	return best.Moves
}

// lesson returns the plan to show for a costly decision: the shortest that wins back over half
// of the loss. It must make the point: have a reason if the best plan has, and clear a run if that does.
func (j *Judge) lesson(v game.View, best Plan, played []game.Move, chance Chance) []game.Move {
	if v.Board().Hidden() == 0 || len(best.Moves) < 2 {
		return best.Moves
	}
	point := Reasons(v, played, best.Moves)
	return j.shortest(v, best, j.candidates(v), (best.Chance+chance)/2+1, func(moves []game.Move) bool {
		if len(point) == 0 {
			return true
		}
		reasons := Reasons(v, played, moves)
		return len(reasons) > 0 && (point[0].weight != runWeight || reasons[0].weight == runWeight)
	})
}
