package play

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/words"
	"github.com/spinneret/spinneret/internal/solver"
)

// advice is what the coach makes of the face-up cards. None of it is assistance.
type advice struct {
	stuck  bool
	asking bool
	plans  []solver.Plan
	shown  int       // hints shown so far in this position
	move   game.Move // the move that is marked on the table; zero for none
}

func (p *Player) resetAdvice() {
	p.advice = advice{}
	p.drop(adviceLane)
	// The first question is asked whatever the table, so that a worker is ready for the first hint.
	if board := p.game.Board(); solver.MayBeStuck(board.View()) || p.workers.jobs == 0 && !board.Won() {
		p.ask(adviceLane, coach.Question{Topic: coach.Stuck, Opening: board}, func(a coach.Answer) {
			if p.advice.stuck = a.Yes; a.Yes {
				p.say(words.Stuck)
			}
		}, func() {}) // to say nothing is never to say it falsely
	}
}

// showHint shows the best plan's next move, and each time after that another plan's.
func (p *Player) showHint() {
	switch step, inLesson := p.lessonStep(); {
	case p.game.Board().Won():
		p.tell(words.AlreadyWon)
	case inLesson: // the solver would lead away from the task
		p.suggest(step, words.LessonStep(p.game.Board(), step))
	case p.advice.plans != nil:
		p.showNextPlan()
	case !p.advice.asking:
		p.advice.asking = true
		p.ask(adviceLane, coach.Question{Topic: coach.Hint, Opening: p.game.Opening(), Moves: p.game.Moves()}, func(a coach.Answer) {
			p.advice.asking, p.advice.plans = false, a.Plans
			p.showNextPlan()
		}, func() {
			p.advice.asking = false
			p.tell(words.CoachFailed)
		})
	}
}

func (p *Player) showNextPlan() {
	switch plans := p.advice.plans; {
	case p.playback != nil: // the table has moved on to something else
	case p.advice.stuck:
		p.tell(words.Stuck)
	case len(plans) == 0:
		p.tell(words.NoHint)
	default:
		option := p.advice.shown % len(plans)
		p.advice.shown++
		p.suggest(plans[option].Moves[0], words.Hint(p.game.Board(), plans[option], option, len(plans)))
	}
}

// suggest marks a move on the table, and offers to play it.
func (p *Player) suggest(m game.Move, why string, offers ...action) {
	if p.press.phase == idle {
		p.release()
	}
	p.advice.move = m
	p.tell(why, append([]action{playHint}, offers...)...)
}

func (p *Player) playHint() {
	if p.advice.move == (game.Move{}) {
		p.showHint()
	} else {
		p.move(p.advice.move)
	}
}

// hinted returns the move to mark on the table, which is zero for none.
func (p *Player) hinted() game.Move {
	if p.playback != nil {
		return p.playback.better
	}
	return p.advice.move
}
