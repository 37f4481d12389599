package puzzle

import (
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/explain"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/review"
)

// An answer has from fewestMoves of its grade up to those of the next, or mostMoves.
var fewestMoves = [Grades]int{Easy: 2, Medium: 3, Hard: 5}

const mostMoves = 12

const (
	// clearLead is how far the answer is ahead of any other result: past what a
	// review forgives, so that no verdict hangs on a point or two.
	clearLead hint.Chance = 70
	// decided is the chance from which no choice is likely to matter that much again.
	decided hint.Chance = 960
	// fewestChoices is the legal first moves that a puzzle needs, or it would solve itself.
	fewestChoices = 5
)

// Find returns the puzzles in the hint's game of a deal, in the order of play.
// It spends no work on answers too short for the easiest grade that is wanted.
func Find(j *hint.Judge, deal game.Deal, easiest Grade) (puzzles []Puzzle) {
	b := deal.Board()
	for p := j.Best(b.View()); len(p.Moves) > 0 && p.Chance < decided; p = j.Best(b.View()) {
		if len(p.Moves) >= fewestMoves[easiest] && len(p.Moves) <= mostMoves && len(b.Moves()) >= fewestChoices {
			if moves := answer(j, b.View(), p); len(moves) >= fewestMoves[easiest] {
				puzzles = append(puzzles, Puzzle{gradeOf(moves), deal, b, moves})
			}
		}
		for _, m := range p.Moves {
			b, _, _ = b.Play(m)
		}
	}
	return puzzles
}

func gradeOf(answer []game.Move) Grade {
	grade := Hard
	for len(answer) < fewestMoves[grade] {
		grade--
	}
	return grade
}

// answer returns the hint's plan, or a shorter way to its result that is good
// too. It returns nil unless that result is a card turned or a run cleared, and
// is clearly better than the others, of which there must be one.
func answer(j *hint.Judge, v game.View, best hint.Plan) []game.Move {
	result := explain.Line(v, best.Moves)
	if result.Goal == explain.Deals || best.Chance <= clearLead {
		return nil
	}
	options := j.Options(v)
	own := slices.IndexFunc(options, func(o hint.Option) bool {
		a := explain.Line(v, o.Best)
		return a.Goal == result.Goal && a.Column == result.Column
	})
	if own < 0 || len(options) < 2 {
		return nil
	}
	for i, o := range options {
		if i != own && best.Chance-j.After(v, best, o.Best) < clearLead {
			return nil
		}
	}
	if short := options[own].Shortest; len(short) < len(best.Moves) && review.GradeOf(best.Chance, j.After(v, best, short)) == review.Good {
		return short
	}
	return best.Moves
}
