package puzzle

import (
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/explain"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/review"
)

// An answer has from fewestMoves up to the mostMoves of its grade.
const fewestMoves = 2

var mostMoves = [Grades]int{Easy: 3, Medium: 6, Hard: 12}

const (
	// clearLead is how far the answer is ahead of any other result: well past
	// what a review forgives, so that no verdict hangs on the judge's error.
	clearLead hint.Chance = 80
	// fewestOptions counts the answer. Dealing is nearly always another, and no one is tempted by it.
	fewestOptions = 3
)

// Find returns the puzzles in the hint's game of a deal, in the order of play.
func Find(j *hint.Judge, deal game.Deal) (puzzles []Puzzle) {
	b := deal.Board()
	plans, _ := j.Play(b)
	for _, p := range plans {
		grade := slices.IndexFunc(mostMoves[:], func(most int) bool { return len(p.Moves) <= most })
		if grade >= 0 && len(p.Moves) >= fewestMoves && b.Hidden() > 0 && standsOut(j, b.View(), p) {
			puzzles = append(puzzles, Puzzle{Grade(grade), deal, b, p.Moves})
		}
		for _, m := range p.Moves {
			b, _, _ = b.Play(m)
		}
	}
	return puzzles
}

// standsOut reports whether a plan turns a card or clears a run, is clearly
// better than any other result, and has no shorter way that is as good.
func standsOut(j *hint.Judge, v game.View, best hint.Plan) bool {
	answer := explain.Line(v, best.Moves)
	if answer.Goal == explain.Deals {
		return false
	}
	options := j.Options(v)
	return len(options) >= fewestOptions && !slices.ContainsFunc(options, func(o hint.Option) bool {
		if a := explain.Line(v, o.Best); a.Goal != answer.Goal || a.Column != answer.Column {
			return best.Chance-j.After(v, best, o.Best) < clearLead
		}
		return len(o.Shortest) < len(best.Moves) && review.GradeOf(best.Chance, j.After(v, best, o.Shortest)) == review.Good
	})
}
