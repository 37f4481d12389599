package lesson

import "github.com/spinneret/spinneret/game"

// Step returns the next move of the solution, if a game stands on the way to its goal.
func (l *Lesson) Step(g Game) (next game.Move, found bool) {
	if l.Met(g) {
		return next, false
	}
	// A test holds that these parse and play.
	board, _ := game.ParsePosition(l.Position)
	solution, _ := game.ParseMoves(l.Solution)
	for _, m := range solution {
		if board == g.Board() {
			return m, true
		}
		board, _, _ = board.Play(m)
	}
	return next, false
}
