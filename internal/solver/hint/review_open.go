package hint

import (
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
)

// losingMove finds the move that lost a game in which nothing is hidden. It is given moves from a table
// that can be won to one that is proved lost. It returns the move's index, and a plan that
// keeps to the moves before it and then to a win. It reports false if a search in between runs out.
func (j *Judge) losingMove(b game.Board, moves []game.Move) (index int, better []game.Move, proved bool) {
	g, _ := game.Replay(b, moves)
	won, lost, win := 0, len(moves), j.solveEnding(b).Line
	for lost-won > 1 { // every table before one that can be won can be won
		middle := (won + lost) / 2
		switch result := j.solveEnding(g.Step(middle).Board); result.Verdict {
		case solver.Won:
			won, win = middle, result.Line
		case solver.Lost:
			lost = middle
		default:
			return 0, nil, false
		}
	}
	return won, UntilProgress(b, slices.Concat(moves[:won], win)), true
}
