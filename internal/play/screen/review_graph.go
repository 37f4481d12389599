package screen

import (
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// fillGraph draws the chance of winning in a square of 1000, with an equal width for each decision.
// The line drops straight down by what a choice gave up, and then slopes by what the cards did.
// A game whose chances are not shown has only its marks, with the costly decisions halfway up.
func fillGraph(a *coach.Analyst, cursor int, panel *view.Panel) {
	x := func(index int) string { return strconv.Itoa(index * 1000 / len(a.Ends)) }
	y := func(c hint.Chance) string { return strconv.Itoa(int(hint.Sure - c)) }
	mark := func(kind string, index int, c hint.Chance) {
		panel.Add(protocol.GraphMarks, view.Row("").With(protocol.MarkKind, kind).With(protocol.MarkX, x(index)).With(protocol.MarkY, y(c)))
	}
	for i, last := range a.Ends {
		if a.Game.Step(last).Move == game.DealRow {
			mark("deal", i+1, 0)
		}
		if len(a.Game.Step(last).Outcome.Cleared) > 0 {
			mark("run", i+1, hint.Sure)
		}
	}
	line, losses, drawn := "", "", coach.ShowsChances(a.Game.Opening())
	for i, d := range a.Decisions {
		if !drawn {
			if d.Grade != hint.Good {
				mark(d.Grade.String(), i, hint.Sure/2)
			}
			continue
		}
		choice := x(i) + "," + y(d.Best) + " " + x(i) + "," + y(d.Played)
		line += choice + " " + x(i+1) + "," + y(d.Played+d.Luck) + " "
		if d.Grade != hint.Good {
			losses += "M" + choice
			mark(d.Grade.String(), i, d.Played)
		}
	}
	if line != "" {
		panel.Set(protocol.GraphLine, "M"+line)
		panel.Set(protocol.GraphArea, "M"+line+"V1000H0Z")
	}
	panel.Set(protocol.GraphLosses, losses)
	panel.Set(protocol.GraphCursor, x(cursor))
	panel.Count(protocol.GraphLast, len(a.Ends))
	panel.Count(protocol.GraphPosition.Field, cursor)
}
