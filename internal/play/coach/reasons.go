package coach

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// A Why says what made a decision costly.
type Why struct {
	Words message.Message // whole sentences, the weightiest first
	Marks []hint.Place    // the cards that they name, on the table before the decision
}

// WhyBetter says what some better moves gain over the player's, from the table before both.
func WhyBetter(before game.Board, played, better []game.Move) (why Why) {
	v := before.View()
	yours, coachs := hint.Explain(v, played), hint.Explain(v, better)
	why.Words = Contrast(before, &yours, &coachs)
	if reasons := hint.Reasons(v, played, better); len(reasons) > 0 {
		why.Marks = reasons[0].Marks
	}
	return why
}

// WhyCostly is [WhyBetter] for a graded decision of a game, with what its grade adds. A good one has no Why.
func WhyCostly(g *game.Game, d hint.Decision) Why {
	if d.Grade == hint.Good {
		return Why{}
	}
	return WhyBetter(g.Step(d.First-1).Board, g.Line()[d.First-1:d.Last], d.Coach)
}
