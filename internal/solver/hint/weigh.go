package hint

import (
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/value"
)

const (
	// A choice that scores more than doubt below the hint's gets a second opinion.
	doubt = value.Unit / 16
	// weighedRows is how many imagined rows a second opinion tries after a deal.
	weighedRows = 32
)

// After returns the chance of winning after some moves, before any card that
// they turn or deal is seen. Moves past the first progress, or from the first
// illegal one, are ignored. best is [Judge.Best] for the same view, and the
// answer is never above its chance.
//
// It is generous. Tidying that can still be done counts as done. And since the
// best of thousands of estimates is likely to be a lucky one, it also looks
// ahead from both choices, and takes the smaller of the two differences.
func (j *Judge) After(v game.View, best Plan, moves []game.Move) Chance {
	b := v.Board()
	moves, after := advance(b, moves)
	_, afterBest := advance(b, best.Moves)
	switch {
	case len(moves) == 0 || len(best.Moves) == 0 || after == afterBest:
		return best.Chance
	case b.Hidden() == 0:
		return min(j.afterEnding(after), best.Chance)
	case !Progressed(b, after):
		next := j.bestAt(v, after)
		if len(next.Moves) == 0 {
			return 0
		}
		moves = append(slices.Clip(moves), next.Moves...)
	}

	p := j.prepare()
	theirs := p.Weigh(v, moves)
	loss := best.score - theirs.Value
	if loss > doubt {
		ahead := p.Foresee(&theirs, weighedRows)
		ours := p.Weigh(v, best.Moves)
		loss = min(loss, p.Foresee(&ours, weighedRows)-ahead)
	}
	return min(ScaleFor(v).Chance(best.score-max(loss, 0)), best.Chance)
}

// afterEnding returns the chance on a table with nothing hidden. A search that
// runs out proves nothing, so then the player has the benefit of the doubt.
func (j *Judge) afterEnding(b game.Board) Chance {
	if j.solveEnding(b).Verdict == solver.Lost {
		return 0
	}
	return Sure
}
