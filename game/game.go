package game

import (
	"errors"
	"slices"
	"strconv"
)

// The score starts at StartScore. A move or a deal takes MoveCost, never below
// zero, and then each run that it cleared adds RunBonus.
const (
	StartScore = 500
	MoveCost   = 1
	RunBonus   = 100
)

// A Step is one entry in a game's history: a move and what it led to.
type Step struct {
	Move    Move
	Outcome Outcome
	Board   Board
	Score   int
}

// A Game is an opening, the moves made from it, and a cursor that undo and redo
// move along them.
type Game struct {
	steps  []Step // steps[0] is the opening
	played int
	undos  int
}

// New starts a game from an opening.
func New(opening Board) *Game {
	return &Game{steps: []Step{{Board: opening, Score: StartScore}}}
}

// Replay returns the game after moves from an opening, or a [*ReplayError].
func Replay(opening Board, moves []Move) (*Game, error) {
	return Restore(opening, moves, len(moves), 0)
}

// Restore rebuilds a game from its [Game.Line], [Game.Played] and [Game.Undos].
// It plays every move again, so it cannot yield an illegal table.
func Restore(opening Board, line []Move, played, undos int) (*Game, error) {
	if played < 0 || played > len(line) || undos < 0 {
		return nil, errors.New("the count of moves or undos is out of range")
	}
	g := New(opening)
	g.steps = slices.Grow(g.steps, len(line))
	for i, m := range line {
		if _, err := g.Play(m); err != nil {
			return nil, &ReplayError{i, m, err.(*Refusal)}
		}
	}
	g.played, g.undos = played, undos
	return g, nil
}

// A ReplayError names the move of a line that the rules refused.
type ReplayError struct {
	Index   int // counts from 0
	Move    Move
	Refusal *Refusal
}

func (e *ReplayError) Error() string {
	return "move " + strconv.Itoa(e.Index+1) + " (" + e.Move.String() + "): " + e.Refusal.Error()
}

// Unwrap returns the refusal.
func (e *ReplayError) Unwrap() error { return e.Refusal }

// Play makes a move and forgets the moves that were undone. If the rules forbid
// it, Play changes nothing and returns a [*Refusal].
func (g *Game) Play(m Move) (Outcome, error) {
	board, outcome, err := g.Board().Play(m)
	if err != nil {
		return outcome, err
	}
	score := max(g.Score()-MoveCost, 0) + RunBonus*len(outcome.Cleared)
	g.played++
	g.steps = append(g.steps[:g.played], Step{m, outcome, board, score})
	return outcome, nil
}

// Undo takes back the last move, with its score, and reports whether there was one.
func (g *Game) Undo() bool {
	if g.played == 0 {
		return false
	}
	g.played--
	g.undos++
	return true
}

// Redo makes the last undone move again, and reports whether there was one.
func (g *Game) Redo() bool {
	if g.Undone() == 0 {
		return false
	}
	g.played++
	return true
}

// Board returns the current position.
func (g *Game) Board() Board { return g.steps[g.played].Board }

// Opening returns the position before the first move.
func (g *Game) Opening() Board { return g.steps[0].Board }

// Score returns the current score.
func (g *Game) Score() int { return g.steps[g.played].Score }

// Played returns the number of moves that led to the current position.
func (g *Game) Played() int { return g.played }

// Undone returns the number of moves that [Game.Redo] can make again.
func (g *Game) Undone() int { return len(g.steps) - 1 - g.played }

// Undos returns how many times a move was taken back.
func (g *Game) Undos() int { return g.undos }

// Step returns the nth move of [Game.Line], counting from 1. Step 0 has no
// move, and holds the opening.
func (g *Game) Step(n int) Step { return g.steps[n] }

// Moves returns the moves that led to the current position.
func (g *Game) Moves() []Move { return g.Line()[:g.played] }

// Line returns [Game.Moves] followed by the moves that were undone.
func (g *Game) Line() []Move {
	line := make([]Move, len(g.steps)-1)
	for i, step := range g.steps[1:] {
		line[i] = step.Move
	}
	return line
}

// Views returns the visible history: every position from the opening to the
// current one, as a player saw it.
func (g *Game) Views() []View {
	views := make([]View, g.played+1)
	for i := range views {
		views[i] = g.steps[i].Board.View()
	}
	return views
}
