package hint

import (
	"iter"
	"slices"

	"github.com/spinneret/spinneret/game"
)

// A Decision is the moves up to a turned card, a cleared run or a deal.
type Decision struct {
	First  int    // the number of its first move, from 1; its table is that of game.Step(First-1)
	Last   int    // the number of its last move
	Best   Chance // after the coach's choice
	Played Chance // after the player's; never above Best
	Luck   Chance // what the next cards added to Played, which gives the next decision's Best
	Grade  Grade
	Coach  []game.Move // the coach's choice or, if the player's was not good, the shortest plan that wins back most of the loss
	Losing int         // in a game that hides nothing, the number of the move that is proved to have lost it; or 0
}

// Loss returns the chance that the decision gave up.
func (d Decision) Loss() Chance { return d.Best - d.Played }

// Review yields the decisions of the moves that a game has played, in order,
// and works out each only when it is asked for. It starts with the first whose
// First is at least from, so a review that was broken off can go on. A
// grade rests only on what was face up at the time.
//
// Moves after the last progress are a decision only if they are not good, as
// when they leave the table stuck.
func (j *Judge) Review(g *game.Game, from int) iter.Seq[Decision] {
	return func(yield func(Decision) bool) {
		var best Plan
		moves := g.Moves()
		for first, last := range spans(g) {
			if first < from {
				continue
			}
			before, after := g.Step(first-1).Board, g.Step(last).Board
			v := before.View()
			if best.From != v.Board() {
				best = j.Best(v)
			}
			d := Decision{First: first, Last: last, Best: best.Chance, Coach: best.Moves}
			d.Played = j.After(v, best, moves[first-1:last])
			d.Grade = GradeOf(d.Best, d.Played)
			if d.Grade != Good {
				j.teach(&d, v, best, moves[first-1:last])
			}
			if Progressed(before, after) {
				best = j.Best(after.View())
				d.Luck = best.Chance - d.Played
			} else if d.Grade == Good {
				return
			}
			if !yield(d) {
				return
			}
		}
	}
}

// teach gives a costly decision the plan that shows best what went wrong.
func (j *Judge) teach(d *Decision, v game.View, best Plan, played []game.Move) {
	d.Coach = j.lesson(v, best, played, d.Played)
	if v.Rules().HidesCards() || d.Best != Sure {
		return
	}
	index, better, proved := j.losingMove(v.Board(), played)
	if proved {
		d.Coach, d.Losing = better, d.First+index
	}
}

// spans yields the numbers of the first and last move of each decision.
func spans(g *game.Game) iter.Seq2[int, int] {
	return func(yield func(first, last int) bool) {
		first := 1
		for n := 1; n <= g.Played(); n++ {
			if n == g.Played() || Progressed(g.Step(n-1).Board, g.Step(n).Board) {
				if !yield(first, n) {
					return
				}
				first = n + 1
			}
		}
	}
}

// A Summary adds up decisions. Start - Loss + Luck is End.
type Summary struct {
	Start, End Chance
	Loss       Chance // what the player's choices gave up, the good ones too
	Luck       Chance // what the cards gave, or took if it is below zero
	Grades     [Blunder + 1]int
}

// Summarize adds up the decisions of one game.
func Summarize(decisions []Decision) (s Summary) {
	for i, d := range decisions {
		if i == 0 {
			s.Start = d.Best
		}
		s.End, s.Loss, s.Luck = d.Played+d.Luck, s.Loss+d.Loss(), s.Luck+d.Luck
		s.Grades[d.Grade]++
	}
	return s
}

// Costliest returns up to n of the decisions that were not good, the costliest first.
func Costliest(decisions []Decision, n int) []Decision {
	worst := slices.DeleteFunc(slices.Clone(decisions), func(d Decision) bool { return d.Grade == Good })
	slices.SortStableFunc(worst, func(a, b Decision) int { return int(b.Loss() - a.Loss()) })
	return worst[:min(len(worst), n)]
}
