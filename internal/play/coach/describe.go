package coach

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// describeHint names a plan's next move, and says in one sentence what it is for. It credits it with nothing that a later move does.
func describeHint(plan hint.Plan, a *hint.Explanation) message.Message {
	b, m := plan.From, plan.Moves[0]
	why := describeAim(a)
	switch {
	case m == game.DealRow:
		why = DescribeWhyDeal(b, a)
	case len(plan.Moves) == 1:
		why = DescribeGoal(a)
	case a.Goal == hint.Deals:
		alone := hint.Explain(b.View(), []game.Move{m, game.DealRow})
		if len(alone.Ideas) > 0 && alone.Ideas[0].Kind != hint.SpendsGap {
			why = DescribeIdea(&alone)
		}
	}
	return message.Join(message.New("move.made", "move", message.Move(b, m)), why)
}

// describeAim says what a plan is working towards.
func describeAim(a *hint.Explanation) message.Message {
	goal := [...]string{hint.TurnsCard: "turn", hint.ClearsRun: "clear", hint.Wins: "win", hint.Deals: "deal"}[a.Goal]
	return message.New("hint.aim", "goal", goal, "column", a.Column+1, "suit", message.Suit(a.Suit))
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

// describeStep names a step, which has a number in its line, on the table before it.
func describeStep(b game.Board, step *hint.Step, number int) message.Message {
	if len(step.Moves) > 1 {
		return message.New("plan.carry", "number", number, "card", message.Card(step.Card), "from", step.Net.From+1, "to", step.Net.To+1)
	}
	return message.New("plan.step", "number", number, "move", message.Move(b, step.Moves[0]))
}
