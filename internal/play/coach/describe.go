package coach

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// DrawnSteps is how many steps of a line are drawn as arrows, and read out.
const DrawnSteps = 4

// describeFirstMove names the next move of a line, and the carry that it begins, if any.
func describeFirstMove(b game.Board, a *hint.Explanation) message.Message {
	step := &a.Steps[0]
	move := message.Move(b, step.Moves[0])
	if len(step.Moves) > 1 {
		return message.New("plan.starts-carry", "move", move, "card", message.Card(step.Card), "to", step.Net.To+1)
	}
	return message.New("move.made", "move", move)
}

// DescribeGoal says what a line ends with.
func DescribeGoal(a *hint.Explanation) message.Message {
	steps := len(a.Steps)
	switch a.Goal {
	case hint.TurnsCard:
		return message.New("plan.turns", "steps", steps, "column", a.Column+1)
	case hint.ClearsRun:
		return message.New("plan.clears", "steps", steps, "suit", message.Suit(a.Suit))
	case hint.Wins:
		return message.New("plan.wins", "steps", steps)
	case hint.Deals:
		return message.New("plan.deals", "steps", steps-1)
	}
	return message.New("plan.no-goal")
}

// DescribeIdea gives the weightiest thing that a line does besides, if there is any.
func DescribeIdea(a *hint.Explanation) message.Message {
	if len(a.Ideas) == 0 {
		return message.Message{}
	}
	idea := a.Ideas[0]
	switch column := idea.Column + 1; idea.Kind {
	case hint.EmptiesColumn:
		return message.New("plan.empties", "column", column)
	case hint.BorrowsGap:
		return message.New("plan.borrows", "column", column)
	case hint.JoinsSuit:
		return message.New("plan.joins", "suit", message.Suit(idea.Suit), "column", column)
	case hint.JoinsBeforeDeal:
		return message.New("plan.joins-first", "suit", message.Suit(idea.Suit), "column", column)
	case hint.SpendsGap:
		return message.New("plan.spends", "column", column)
	default:
		return message.New("plan.fills", "column", column)
	}
}

// DescribeWhyDeal says why the best plan for a table deals and turns no card. It is empty for any other plan.
func DescribeWhyDeal(b game.Board, a *hint.Explanation) message.Message {
	if a.Goal != hint.Deals {
		return message.Message{}
	}
	turn := hint.WhyDeal(b.View())
	switch column := turn.Column + 1; turn.Drawback {
	case hint.NothingToTurn:
		return message.New("plan.nothing-to-turn")
	case hint.NoTurnFound:
		return message.Message{}
	case hint.CostsGap:
		return message.New("plan.turn-costs-gap", "column", column)
	case hint.BreaksSuit:
		return message.New("plan.turn-breaks-suit", "column", column)
	case hint.MixesSuits:
		return message.New("plan.turn-mixes-suits", "column", column)
	default:
		return message.New("plan.turn-is-worse", "column", column)
	}
}

// DescribeSteps reads out a line's steps from one index up to another. b is the table before its first.
func DescribeSteps(b game.Board, a *hint.Explanation, from, to int) (said message.Message) {
	for i, step := range a.Steps[:min(len(a.Steps), to)] {
		switch {
		case i < from:
		case len(step.Moves) > 1:
			said = message.Join(said, message.New("plan.carry", "number", i+1, "card", message.Card(step.Card), "from", step.Net.From+1, "to", step.Net.To+1))
		default:
			said = message.Join(said, message.New("plan.step", "number", i+1, "move", message.Move(b, step.Moves[0])))
		}
		for _, m := range step.Moves {
			b, _, _ = b.Play(m)
		}
	}
	return said
}
