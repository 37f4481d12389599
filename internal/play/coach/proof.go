package coach

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/solver"
)

// Budgets for the solver, which runs about three times slower in a browser.
const (
	verdictWork = solver.WorkPerSecond
	mostWork    = 64 * verdictWork // where "keep looking" stops growing
	finishWork  = verdictWork / 2
	probeWork   = verdictWork / 4 // for each position of "Where did it go wrong?", and each candidate deal
	bigSearch   = verdictWork / 3
)

// A proof is a verdict on one position.
type proof struct {
	board   game.Board
	verdict solver.Verdict
	line    []game.Move // the win
	work    int64       // the budget that it was given
	told    bool        // the player knows of it
}

// sentence answers "Can I still win?".
func (f proof) sentence() message.Message {
	switch f.verdict {
	case solver.Won:
		return message.New("verdict.won", "moves", len(f.line))
	case solver.Lost:
		return message.New("verdict.lost")
	}
	return message.New("verdict.unknown")
}

// VerdictName returns a verdict as the hook data-verdict gives it.
func VerdictName(v solver.Verdict) string {
	return [...]string{solver.Unknown: "unknown", solver.Won: "winnable", solver.Lost: "lost"}[v]
}

// InBrief gives a verdict in a word or two.
func InBrief(v solver.Verdict) message.Message {
	return message.New("verdict.brief", "verdict", VerdictName(v))
}

// after returns what is still proved one step on: a lost game stays lost, and a
// won one stays won along its line.
func (f proof) after(before game.Board, step game.Step) proof {
	switch {
	case f.board != before:
		return proof{}
	case f.verdict == solver.Won && len(f.line) > 1 && f.line[0] == step.Move:
		f.line = f.line[1:]
	case f.verdict != solver.Lost:
		return proof{}
	}
	f.board = step.Board
	return f
}

// solve searches a position, and passes on a win only once the rules have confirmed it.
func (w *workers) solve(lane lane, board game.Board, work int64, then func(proof), failed func()) {
	w.ask(lane, Question{Topic: AskSolve, Opening: board, Work: work}, func(a Answer) {
		if a.Verdict == solver.Won {
			if g, err := game.Replay(board, a.Line); err != nil || !g.Board().Won() {
				failed()
				return
			}
		}
		then(proof{board: board, verdict: a.Verdict, line: a.Line, work: work})
	}, failed)
}
