package view

import (
	"math"
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// A Sketch draws a line of moves over a table, as rows of SVG paths.
type Sketch struct {
	Layout geometry.Layout
	Board  game.Board
	Plan   *hint.Explanation
	Radius float64 // the least that a number's disc has
	// The steps from one index up to another are drawn. Board is the table before the first of them.
	From, To int
}

// fillPlan draws the hint's plan over the table.
func fillPlan(s *State, panel *Panel) {
	const smallestDisc = 11 // the radius, in pixels, at which an arrow's number can still be read
	sketch := Sketch{Layout: s.Layout, Board: s.Game.Board(), Plan: s.Plan, To: s.PlanSteps, Radius: smallestDisc}
	sketch.Fill(panel, protocol.PlanSketch)
}

// Fill adds an outline for each goal, and a numbered arrow for each step.
func (s *Sketch) Fill(panel *Panel, list protocol.List) {
	if s.Plan == nil {
		return
	}
	switch a := s.Plan; a.Goal {
	case hint.TurnsCard:
		top := s.top(a.Column, a.Row)
		panel.Add(list, s.outline("turn", a.Column, top, s.top(a.Column, a.Row+1)))
	case hint.ClearsRun, hint.Wins:
		panel.Add(list, s.outline("clear", a.Column, s.top(a.Column, s.king(a.Column)), s.bottom(a.Column)))
	}
	if ideas := s.Plan.Ideas; len(ideas) > 0 && ideas[0].Kind == hint.EmptiesColumn {
		panel.Add(list, s.outline("empty", ideas[0].Column, 0, s.bottom(ideas[0].Column)))
	}
	var taken []geometry.Point
	for i := s.From; i < min(len(s.Plan.Steps), s.To); i++ {
		if step := &s.Plan.Steps[i]; step.Net != game.DealRow {
			row, label := s.arrow(step, taken)
			taken = append(taken, label)
			number := strconv.Itoa(i + 1)
			panel.Add(list, row.With(protocol.Key, number).With(protocol.SketchNumber, number))
		}
	}
}

func (s *Sketch) top(column, row int) float64 {
	return s.Layout.FanOf(s.Board, column).Top(max(row, 0))
}

func (s *Sketch) bottom(column int) float64 {
	return s.top(column, s.Board.Height(column)-1) + s.Layout.CardHeight
}

// king returns the row of the King that a run is being built on, or else of the front card.
func (s *Sketch) king(column int) int {
	cards := s.Board.Column(column)
	for row := len(cards) - 1; row >= 0; row-- {
		if cards[row] == game.NewCard(game.King, s.Plan.Suit) {
			return row
		}
	}
	return len(cards) - 1
}

func (s *Sketch) outline(goal string, column int, top, bottom float64) Fields {
	left, right := s.Layout.Left(column), s.Layout.Left(column)+s.Layout.CardWidth
	corner := geometry.Point{X: left, Y: top}
	path := "M" + pair(corner) + "H" + whole(right) + "V" + whole(bottom) + "H" + whole(left) + "Z"
	return Row(goal).With(protocol.SketchKind, goal).With(protocol.SketchPath, path).With(protocol.SketchColumn, strconv.Itoa(column+1)).
		With(protocol.SketchPlace, s.label(geometry.Point{X: (left + right) / 2, Y: top})).With(protocol.SketchNumber, "★")
}

// arrow hangs below its ends, where it covers few cards, and lower still if its number would hide an earlier one.
func (s *Sketch) arrow(step *hint.Step, taken []geometry.Point) (row Fields, label geometry.Point) {
	width, height := s.Layout.CardWidth, s.Layout.CardHeight
	from := geometry.Point{X: s.Layout.Left(step.Net.From) + width/2, Y: s.top(step.Net.From, step.Row+step.Net.Count-1) + 0.75*height}
	to := geometry.Point{X: s.Layout.Left(step.Net.To) + width/2, Y: s.top(step.Net.To, step.ToRow-1) + 0.8*height}
	from.Y, to.Y = min(from.Y, s.Layout.Height-height/4), min(to.Y, s.Layout.Height-height/4)

	// A steep arrow bows sideways instead, under its higher end: hanging, it would end in a hook.
	middle, way := geometry.Point{X: (from.X + to.X) / 2, Y: (from.Y + to.Y) / 2}, to.Minus(from)
	span := math.Copysign(length(way), way.X)
	sag := way.X / span * (math.Abs(way.Y)/4 + 0.45*height)
	label = geometry.Point{X: middle.X - way.Y/span*width/2, Y: min(middle.Y+sag, s.Layout.Height-s.radius())}
	shift := 2.2 * s.radius()
	if label.Y+3*shift > s.Layout.Height {
		shift = -shift
	}
	for range taken {
		for _, other := range taken {
			if label.Within(2*s.radius(), other) {
				label.Y += shift
			}
		}
	}
	control := label.Plus(label.Minus(middle)) // so the curve passes through the label

	back := control.Minus(to)
	scale := 0.8 * s.radius() / length(back)
	along, across := geometry.Point{X: back.X * scale, Y: back.Y * scale}, geometry.Point{X: -0.7 * back.Y * scale, Y: 0.7 * back.X * scale}
	path := "M" + pair(from) + "Q" + pair(control) + " " + pair(to) +
		"M" + pair(to.Plus(along).Plus(across)) + "L" + pair(to) + " " + pair(to.Plus(along).Minus(across))

	kind := "move"
	if len(step.Moves) > 1 {
		kind = "carry"
	}
	return Fields{}.With(protocol.SketchKind, kind).With(protocol.SketchPath, path).With(protocol.SketchPlace, s.label(label)), label
}

func (s *Sketch) radius() float64 {
	return max(0.2*s.Layout.CardWidth, s.Radius)
}

// label places and scales a drawing whose radius is 10.
func (s *Sketch) label(at geometry.Point) string {
	return "translate(" + pair(at) + ") scale(" + whole(10*s.radius()) + "e-2)"
}

// length is at least a pixel, so that it can divide.
func length(p geometry.Point) float64 { return max(math.Sqrt(p.X*p.X+p.Y*p.Y), 1) }

func whole(pixels float64) string { return strconv.Itoa(int(pixels)) }

func pair(p geometry.Point) string { return whole(p.X) + "," + whole(p.Y) }
