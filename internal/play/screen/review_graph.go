package screen

import (
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// A graph draws the chance of winning in a square of 1000, as SVG paths. It is the count of
// decisions, or moves, that fill its width, so games that are drawn on the same one lie side by side.
type graph int

func (g graph) x(decision int) string { return strconv.Itoa(decision * 1000 / max(int(g), 1)) }

func (g graph) y(c hint.Chance) string { return strconv.Itoa(int(hint.Sure - c)) }

func (g graph) point(decision int, c hint.Chance) string { return g.x(decision) + "," + g.y(c) + " " }

// course drops straight down by what each choice gave up, and then slopes by what the cards did.
// The losses are the drops of the choices that were not good.
func (g graph) course(decisions []hint.Decision) (line, losses string) {
	for i, d := range decisions {
		choice := g.point(i, d.Best) + g.point(i, d.Played)
		line += choice + g.point(i+1, d.Played+d.Luck)
		if d.Grade != hint.Good {
			losses += "M" + choice
		}
	}
	return path(line), losses
}

// through joins some points.
func (g graph) through(points []coach.Point) string {
	line := ""
	for _, p := range points {
		line += g.point(p.Decision, p.Chance)
	}
	return path(line)
}

func path(points string) string {
	if points == "" {
		return ""
	}
	return "M" + points
}

// fillGraph draws a reviewed game, and another line of it.
func fillGraph(a *coach.Analyst, other []coach.Point, cursor int, panel *view.Panel) {
	g := graph(max(len(a.Ends), cursor))
	if len(other) > 0 {
		g = max(g, graph(other[len(other)-1].Decision))
	}
	mark := func(kind string, index int, c hint.Chance) {
		panel.Add(protocol.GraphMarks, view.Row("").With(protocol.MarkKind, kind).With(protocol.MarkX, g.x(index)).With(protocol.MarkY, g.y(c)))
	}
	for i, last := range a.Ends {
		if a.Game.Step(last).Move == game.DealRow {
			mark("deal", i+1, 0)
		}
		if len(a.Game.Step(last).Outcome.Cleared) > 0 {
			mark("run", i+1, hint.Sure)
		}
	}
	for i, d := range a.Decisions {
		if d.Grade != hint.Good {
			mark(d.Grade.String(), i, d.Played)
		}
	}
	if line, losses := g.course(a.Decisions); line != "" {
		panel.Set(protocol.GraphLine, line)
		panel.Set(protocol.GraphArea, line+"V1000H0Z")
		panel.Set(protocol.GraphLosses, losses)
		panel.Set(protocol.GraphOther, g.through(other))
	}
	panel.Set(protocol.GraphCursor, g.x(cursor))
	panel.Count(protocol.GraphLast, int(g))
	panel.Count(protocol.GraphPosition.Field, cursor)
}
