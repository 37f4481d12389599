package coach

import (
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/view"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// Drawing returns a line's goals, and its steps from an index, as they are drawn on the table before that step.
func Drawing(b game.Board, a *hint.Explanation, from int) (plan view.Plan) {
	if a == nil {
		return plan
	}
	switch a.Goal {
	case hint.TurnsCard:
		plan.Outlines = []view.Outline{{Goal: "turn", Column: a.Column, Row: a.Row}}
	case hint.ClearsRun, hint.Wins:
		plan.Outlines = []view.Outline{{Goal: "clear", Column: a.Column, Row: rowOfKing(b.Column(a.Column), a.Suit)}}
	case hint.Deals:
		plan.Deals = true
	}
	if len(a.Ideas) > 0 && a.Ideas[0].Kind == hint.EmptiesColumn {
		plan.Outlines = append(plan.Outlines, view.Outline{Goal: "empty", Column: a.Ideas[0].Column})
	}
	for i := from; i < min(len(a.Steps), from+DrawnSteps); i++ {
		if step := &a.Steps[i]; step.Net != game.DealRow {
			plan.Arrows = append(plan.Arrows, view.Arrow{Number: i + 1, Move: step.Net, Row: step.Row, ToRow: step.ToRow, Carry: len(step.Moves) > 1})
		}
	}
	return plan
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
