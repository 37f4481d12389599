package solver

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/plan"
	"github.com/spinneret/spinneret/internal/solver/value"
	"github.com/spinneret/spinneret/internal/solver/walk"
)

const (
	// fullEffort is the most tables that the search for a plan scores.
	fullEffort = 12_000
	// foresightShare divides the effort to give that of each imagined future.
	foresightShare = 30
	// endingWork is the work that the full search gets for each unit of effort, once nothing is hidden.
	endingWork = 25
	// longestLine bounds how far back [Advise] has to look for the start of a plan.
	longestLine = 128
	// margin is how far below the best a goal may be and still be worth suggesting.
	margin = value.Unit / 2
)

// PlayFair plays a game from its face-up cards alone, without undo. Its moves
// are exactly those of following the first plan of [Advise], move by move. It
// polls cancel, which may be nil, before each plan.
func PlayFair(b game.Board, cancel func() bool) (moves []game.Move, won bool) {
	return PlayInStyle(b, plan.Usual, cancel)
}

// PlayInStyle is [PlayFair] with one habit changed.
func PlayInStyle(b game.Board, style plan.Style, cancel func() bool) (moves []game.Move, won bool) {
	p := newFairPlayer(style)
	for cancel == nil || !cancel() {
		lines := p.lines(b.View(), fullEffort)
		if len(lines) == 0 {
			break
		}
		for _, m := range lines[0] {
			b, _, _ = b.Play(m)
		}
		moves = append(moves, lines[0]...)
	}
	return moves, b.Won()
}

type fairPlayer struct{ planner plan.Planner }

func newFairPlayer(style plan.Style) *fairPlayer {
	return &fairPlayer{plan.Planner{Style: style}}
}

// lines returns the ways forward that are worth a thought, the best first. Each
// is legal, and ends with its first progress: a card turned, a run cleared or a
// row dealt. Progress cannot be taken back, so following lines never loops.
func (p *fairPlayer) lines(v game.View, effort int) (lines [][]game.Move) {
	b := v.Board()
	add := func(line []game.Move) {
		if line = untilProgress(b, line); len(line) > 0 && len(line) <= longestLine {
			lines = append(lines, line)
		}
	}
	if b.Hidden() == 0 {
		add(Solve(b, Budget{Work: int64(effort) * endingWork}).Line)
	}
	if len(lines) > 0 || b.Won() {
		return lines
	}
	p.planner.Network, p.planner.Effort, p.planner.Foresight = value.Trained(), effort, effort/foresightShare
	goals := p.planner.Search(v)
	for i := range goals {
		if goals[i].Value >= goals[0].Value-margin {
			add(p.planner.Line(&goals[i]))
		}
	}
	if len(lines) == 0 { // the planner skips some moves, and may have missed the only way
		if w, status := seekProgress(b); status == walk.Reached {
			add(w.Line())
		}
	}
	return lines
}

// untilProgress returns a line up to its first progress, or nil if it makes none.
func untilProgress(b game.Board, line []game.Move) []game.Move {
	for i, m := range line {
		after, _, err := b.Play(m)
		if err != nil {
			break
		}
		if progressed(b, after) {
			return line[:i+1]
		}
		b = after
	}
	return nil
}

func progressed(before, after game.Board) bool {
	return after.Hidden() != before.Hidden() || after.Cleared() != before.Cleared()
}
