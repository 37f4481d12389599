package coach

import (
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/view"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// drawGoal returns the mark on a line's goal, for the table that the line starts on.
func drawGoal(b game.Board, a *hint.Explanation) (plan view.Plan) {
	if a == nil {
		return plan
	}
	switch a.Goal {
	case hint.TurnsCard:
		plan.Goal = view.Outline{Kind: "turn", Spot: view.Spot{Column: a.Column, Row: a.Row}}
	case hint.ClearsRun, hint.Wins:
		plan.Goal = view.Outline{Kind: "clear", Spot: view.Spot{Column: a.Column, Row: rowOfKing(b.Column(a.Column), a.Suit)}}
	case hint.Deals:
		plan.Deals = true
	}
	return plan
}

func arrowOf(step *hint.Step) view.Arrow {
	return view.Arrow{Move: step.Net, Carry: len(step.Moves) > 1}
}

// rowOfKing returns the row of the King that a run is being built on, or else of the front card.
func rowOfKing(cards []game.Card, suit game.Suit) int {
	for row, card := range slices.Backward(cards) {
		if card == game.NewCard(game.King, suit) {
			return row
		}
	}
	return len(cards) - 1
}
