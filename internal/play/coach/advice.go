package coach

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/phrase"
	"github.com/spinneret/spinneret/internal/play/coach/worker"
	"github.com/spinneret/spinneret/internal/play/notice"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/solver"
)

// advice is what the coach makes of the face-up cards. None of it is assistance.
type advice struct {
	*desk
	lessons *lessons

	stuck  bool
	asking bool
	plans  []solver.Plan
	shown  int       // hints shown so far in this position
	move   game.Move // the move that is marked on the table; zero for none
}

func (a *advice) reset() {
	*a = advice{desk: a.desk, lessons: a.lessons}
	a.workers.drop(adviceLane)
	// The first question is asked whatever the table, so that a worker is ready for the first hint.
	if board := a.table.Game().Board(); solver.MayBeStuck(board.View()) || a.workers.jobs == 0 && !board.Won() {
		a.workers.ask(adviceLane, worker.Question{Topic: worker.Stuck, Opening: board}, func(answer worker.Answer) {
			if a.stuck = answer.Yes; a.stuck {
				a.out.Say(message.New("coach.stuck"))
			}
		}, func() {}) // to say nothing is never to say it falsely
	}
}

// showHint shows the best plan's next move, and each time after that another plan's.
func (a *advice) showHint() {
	g := a.table.Game()
	switch step, inLesson := a.lessons.step(); {
	case g.Board().Won():
		a.notices.Tell(message.New("coach.already-won"))
	case inLesson: // the solver would lead away from the task
		a.suggest(step, message.New("hint.lesson", "move", phrase.Move(g.Board(), step)))
	case a.plans != nil:
		a.showNextPlan()
	case !a.asking:
		a.asking = true
		a.workers.ask(adviceLane, worker.Question{Topic: worker.Hint, Opening: g.Opening(), Moves: g.Moves()}, func(answer worker.Answer) {
			a.asking, a.plans = false, answer.Plans
			a.showNextPlan()
		}, func() {
			a.asking = false
			a.notices.Tell(message.New("coach.failed"))
		})
	}
}

func (a *advice) showNextPlan() {
	switch {
	case a.table.Mode().ShowsCopy(): // the table has moved on to something else
	case a.stuck:
		a.notices.Tell(message.New("coach.stuck"))
	case len(a.plans) == 0:
		a.notices.Tell(message.New("hint.none"))
	default:
		option := a.shown % len(a.plans)
		a.shown++
		a.suggest(a.plans[option].Moves[0], hintOf(a.table.Game().Board(), a.plans, option))
	}
}

// suggest marks a move on the table, and offers to play it.
func (a *advice) suggest(m game.Move, why message.Message, offers ...notice.Offer) {
	if !a.table.Gesture().Pressing {
		a.table.Release()
	}
	a.move = m
	a.notices.Tell(why, append([]notice.Offer{notice.Button(protocol.PlayHint, message.New("offer.play-hint"))}, offers...)...)
}

func (a *advice) playHint() {
	if a.move == (game.Move{}) {
		a.showHint()
	} else {
		a.table.Move(a.move)
	}
}

// hintOf gives the next move of a plan and the reason for it. Option counts from 0.
func hintOf(b game.Board, plans []solver.Plan, option int) message.Message {
	plan := plans[option]
	hint := reasonOf(plan, phrase.Move(b, plan.Moves[0]))
	switch {
	case plan.Moves[0] == game.DealRow && option == 0:
		return message.New("hint.deal")
	case plan.Moves[0] == game.DealRow:
		hint = message.New("hint.could-deal")
	case option == 0:
		return hint
	}
	return message.Join(hint, message.New("hint.option", "option", option+1, "options", len(plans)))
}

func reasonOf(plan solver.Plan, move message.Message) message.Message {
	const followable = 5 // a longer count of moves is no help to a person
	moves, column := len(plan.Moves), plan.Column+1
	if moves > followable {
		moves = 0
	}
	switch plan.Reason {
	case solver.TurnsCard:
		return message.New("hint.turns", "move", move, "moves", moves)
	case solver.EmptiesColumn:
		return message.New("hint.empties", "move", move, "moves", moves, "column", column)
	case solver.JoinsSuit:
		return message.New("hint.joins", "move", move, "moves", moves)
	case solver.ClearsRun:
		return message.New("hint.clears", "move", move, "moves", moves)
	case solver.Wins:
		return message.New("hint.wins", "move", move, "moves", moves)
	case solver.PreparesDeal:
		return message.New("hint.prepares", "move", move)
	}
	return message.New("hint.tidies", "move", move)
}
