package view

import (
	"math"
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// A Plan is what there is to draw of a line of moves. Its zero value draws nothing.
type Plan struct {
	Outlines []Outline
	Arrows   []Arrow
	Deals    bool // it ends at the stock
}

// An Outline goes round the cards of a column that a plan is about.
type Outline struct {
	Goal        string // turn, for one face-down card; clear or empty, for all from the row to the front
	Column, Row int
}

// An Arrow is a step of a plan.
type Arrow struct {
	Number     int
	Move       game.Move
	Row, ToRow int // where the hindmost card lies before and after it
	Carry      bool
}

// A Sketch draws a plan over a table, as rows of SVG paths.
type Sketch struct {
	Layout geometry.Layout
	Board  game.Board
	Plan   Plan
	Radius float64 // the least that a number's disc has
}

// fillPlan draws the hint's plan over the table.
func fillPlan(s *State, panel *Panel) {
	const smallestDisc = 11 // the radius, in pixels, at which an arrow's number can still be read
	sketch := Sketch{Layout: s.Layout, Board: s.Game.Board(), Plan: s.Plan, Radius: smallestDisc}
	sketch.Fill(panel, protocol.PlanSketch)
}

// Fill adds an outline for each goal, and a numbered arrow for each step.
func (s *Sketch) Fill(panel *Panel, list protocol.List) {
	for _, o := range s.Plan.Outlines {
		bottom := s.bottom(o.Column)
		if o.Goal == "turn" {
			bottom = s.top(o.Column, o.Row+1)
		}
		panel.Add(list, s.outline(o.Goal, o.Column, s.top(o.Column, o.Row), bottom))
	}
	var taken []geometry.Point
	for _, arrow := range s.Plan.Arrows {
		row, label := s.arrow(arrow, taken)
		taken = append(taken, label)
		number := strconv.Itoa(arrow.Number)
		panel.Add(list, row.With(protocol.Key, number).With(protocol.SketchNumber, number))
	}
}

func (s *Sketch) top(column, row int) float64 {
	return s.Layout.FanOf(s.Board, column).Top(max(row, 0))
}

func (s *Sketch) bottom(column int) float64 {
	return s.top(column, s.Board.Height(column)-1) + s.Layout.CardHeight
}

func (s *Sketch) outline(goal string, column int, top, bottom float64) Fields {
	left, right := s.Layout.Left(column), s.Layout.Left(column)+s.Layout.CardWidth
	corner := geometry.Point{X: left, Y: top}
	path := "M" + pair(corner) + "H" + whole(right) + "V" + whole(bottom) + "H" + whole(left) + "Z"
	return Row(goal).With(protocol.SketchKind, goal).With(protocol.SketchPath, path).With(protocol.SketchColumn, strconv.Itoa(column+1)).
		With(protocol.SketchPlace, s.label(geometry.Point{X: (left + right) / 2, Y: top})).With(protocol.SketchNumber, "★")
}

// arrow hangs below its ends, where it covers few cards, and lower still if its number would hide an earlier one.
func (s *Sketch) arrow(step Arrow, taken []geometry.Point) (row Fields, label geometry.Point) {
	width, height := s.Layout.CardWidth, s.Layout.CardHeight
	from := geometry.Point{X: s.Layout.Left(step.Move.From) + width/2, Y: s.top(step.Move.From, step.Row+step.Move.Count-1) + 0.75*height}
	to := geometry.Point{X: s.Layout.Left(step.Move.To) + width/2, Y: s.top(step.Move.To, step.ToRow-1) + 0.8*height}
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
	if step.Carry {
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
