package coach

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// stepInterval is the time to read a step and find it on the table, in milliseconds.
const stepInterval = 2500

// planSteps shows a hint's plan on a copy of the game, each step on the table as it will then be.
// The last step is drawn and never made, as it may turn a card up.
type planSteps struct {
	*common
	hints *hints

	steps  []hint.Step
	at     int              // the step that is drawn
	rest   hint.Explanation // of the plan from there
	nextAt float64          // 0 while it is paused
}

func (p *planSteps) start() {
	if p.hints.account == nil {
		p.hints.show()
		return
	}
	p.steps, p.nextAt = p.hints.account.Steps, p.out.Now()+stepInterval
	p.goTo(0)
}

func (p *planSteps) goTo(step int) {
	if step >= len(p.steps) {
		p.stop()
		p.out.Say(message.New("playback.stopped"))
		return
	}
	p.at = max(step, 0)
	made := 0
	for _, earlier := range p.steps[:p.at] {
		made += len(earlier.Moves)
	}
	g, moves := p.table.Game(), p.hints.plan.Moves
	shown, _ := game.Replay(g.Opening(), append(g.Moves(), moves[:made]...)) // the explanation has played them
	p.rest = hint.Explain(shown.Board().View(), moves[made:])
	p.table.ShowCopy(protocol.Planning, shown)
	p.out.Say(p.words())
}

func (p *planSteps) stop() {
	p.table.DropCopy(p.table.Game().Played(), nil)
	p.hints.repeat()
}

func (p *planSteps) words() message.Message {
	step := &p.steps[p.at]
	words := describeStep(p.table.Shown().Board(), step, p.at+1)
	if p.at == len(p.steps)-1 && step.Net != game.DealRow {
		return message.Join(words, DescribeGoal(&p.rest))
	}
	return message.Join(words, message.New("hint.option", "option", p.at+1, "options", len(p.steps)))
}

func (p *planSteps) line() view.Line {
	return view.NewLine(p.words(),
		view.Button(protocol.StepBack, message.New("offer.step-back")), pauseOffer(p.nextAt != 0),
		view.Button(protocol.Step, message.New("offer.step")), view.Button(protocol.Stop, message.New("offer.stop")))
}

func pauseOffer(playing bool) view.Offer {
	return view.Button(protocol.PausePlayback, message.New("offer.pause", "playing", playing))
}

func (p *planSteps) marks() (next, blamed game.Move, plan view.Plan) {
	plan = drawGoal(p.table.Shown().Board(), &p.rest)
	plan.Arrow = arrowOf(&p.steps[p.at])
	return plan.Arrow.Move, blamed, plan
}

// act ends the show for an action that it has no use for. That goes on to the game, unless it was meant for other cards.
func (p *planSteps) act(a protocol.Action) (used bool) {
	switch a {
	case protocol.Step, protocol.Redo:
		p.hold()
		p.goTo(p.at + 1)
	case protocol.StepBack, protocol.Undo:
		p.hold()
		p.goTo(p.at - 1)
	case protocol.PausePlayback, protocol.Deal:
		if p.nextAt == 0 {
			p.nextAt = p.out.Now()
		} else {
			p.hold()
		}
	case protocol.Stop, protocol.PutBack:
		p.goTo(len(p.steps))
	default:
		if a.Owner() != protocol.ForHands || p.at == 0 {
			p.stop()
			return false
		}
		p.goTo(len(p.steps))
	}
	return true
}

// touched hands the cards back if they still lie as in the game.
func (p *planSteps) touched() {
	p.hold()
	if p.at == 0 {
		p.stop()
	}
}

func (p *planSteps) hold() { p.nextAt = 0 }

func (p *planSteps) wakeAt() float64 { return p.nextAt }

func (p *planSteps) advance() {
	if p.nextAt != 0 && p.out.Now() >= p.nextAt {
		p.nextAt = p.out.Now() + stepInterval
		p.goTo(p.at + 1)
	}
}
