package coach

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// thinkingDelay is how long a position stands before the coach thinks about it unasked, in
// milliseconds. The cards land first, and a run of quick moves or undos costs no search.
const thinkingDelay = 250

// advice is what the coach makes of the face-up cards. None of it is assistance.
type advice struct {
	*common
	kept   hint.Plan   // from its first move, so that an undo stays on it
	chance hint.Chance // the last that was known; below 0 for none

	// About the present position.
	stuck    bool
	plans    []hint.Plan
	complete bool // the plans are the worker's, and not just the rest of the kept one
	asking   bool
	thinkAt  float64
	waiting  func() // for the plans
}

func (a *advice) gameOpened() { a.kept, a.chance = hint.Plan{}, -1 }

func (a *advice) reset() {
	*a = advice{common: a.common, kept: a.kept, chance: a.chance}
	a.workers.drop(adviceLane)
	board := a.table.Game().Board()
	if board.Won() {
		a.learn(nil)
		return
	}
	if solver.MayBeStuck(board.View()) {
		a.workers.ask(adviceLane, Question{Topic: AskStuck, Opening: board}, func(answer Answer) {
			a.stuck = answer.Yes
			if a.stuck {
				a.out.Say(message.New("coach.stuck"))
			}
		}, func() {}) // to say nothing is never to say it falsely
	}
	if rest, onPlan := a.kept.Rest(board.View()); onPlan {
		a.learn([]hint.Plan{rest})
	} else {
		a.thinkAt = a.out.Now() + thinkingDelay
	}
}

func (a *advice) learn(plans []hint.Plan) {
	a.plans = plans
	switch {
	case len(plans) > 0:
		a.chance = plans[0].Chance
	case a.table.Game().Board().Won():
		a.chance = hint.Sure
	default:
		a.chance = 0
	}
	a.countChance()
}

func (a *advice) showsChance() bool { return a.library.Is(protocol.LiveChance) }

// countChance counts the chance beside the score as one hint.
func (a *advice) countChance() {
	if !a.showsChance() || a.table.Game().Played() == 0 {
		return
	}
	if about := a.table.About(); about.Rated() && !about.Won() && about.Hints == 0 {
		a.table.Saver.CountHint()
	}
}

func (a *advice) wake() {
	if a.thinkAt != 0 && a.out.Now() >= a.thinkAt {
		a.think()
	}
}

// need calls then once the plan at an index is known, or is known not to exist.
func (a *advice) need(option int, then func()) {
	if win, known := a.knownWin(); known {
		a.plans, a.complete = []hint.Plan{win}, true
	}
	if a.complete || option < len(a.plans) {
		then()
		return
	}
	a.waiting = then
	a.think()
}

// knownWin returns the next plan of the win that the solver has shown in an assisted game, while the table is on it.
func (a *advice) knownWin() (plan hint.Plan, known bool) {
	about := a.table.About()
	line, err := game.ParseMoves(about.Promise)
	if !about.Assisted || err != nil {
		return plan, false
	}
	return hint.Promised(replayed(a.table.Game()), line)
}

func (a *advice) think() {
	a.thinkAt = 0
	if a.asking {
		return
	}
	a.asking = true
	g := replayed(a.table.Game())
	board, since := g.Board(), hint.LastProgress(g)
	if line, err := game.ParseMoves(a.table.About().Promise); err == nil && !a.onKeptPlan() {
		if promised, onLine := hint.Promised(g, line); onLine {
			a.kept = promised
		}
	}
	if hint.Progressed(a.kept.From, board) {
		a.kept = hint.Plan{}
	}
	question := Question{Topic: AskHint, Opening: g.Step(since).Board, Moves: g.Moves()[since:], Kept: a.kept}
	a.workers.ask(adviceLane, question, func(answer Answer) {
		if len(answer.Plans) > 0 && !a.onKeptPlan() {
			a.kept = answer.Plans[0]
		}
		then := a.waiting
		a.asking, a.complete, a.waiting = false, true, nil
		a.learn(answer.Plans)
		if then != nil {
			then()
		}
	}, func() {
		if a.waiting != nil {
			a.notices.Tell(a.workers.failure())
		}
		a.asking, a.waiting, a.chance = false, nil, -1
	})
}

func (a *advice) onKeptPlan() bool {
	_, onPlan := a.kept.Rest(a.table.Game().Board().View())
	return onPlan
}
