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
	Arrow Arrow
	Goal  Outline
	Deals bool   // it ends at the stock
	Cards []Spot // those that the coach's words are about
}

// A Spot is the place of a card.
type Spot struct{ Column, Row int }

// An Outline goes round the cards of a column that a plan is about.
type Outline struct {
	Kind string // turn, for one face-down card; clear, for all from the row to the front
	Spot
}

// An Arrow is one step, on the table as it stands. There is none for a move of no cards.
type Arrow struct {
	Move   game.Move
	Carry  bool
	Played bool // it is what the player did, and no advice
}

// A sketch draws over a table, in SVG paths.
type sketch struct {
	geometry.Layout
	board game.Board
}

func fillPlan(s *State, panel *Panel) {
	pen := sketch{s.Layout, s.Game.Board()}
	if goal := s.Plan.Goal; goal.Kind != "" {
		panel.Add(protocol.PlanSketch, Row("goal").With(protocol.SketchKind, goal.Kind).
			With(protocol.SketchPath, pen.outline(goal)).With(protocol.SketchColumn, strconv.Itoa(goal.Column+1)))
	}
	if arrow := s.Plan.Arrow; arrow.Move.Count > 0 {
		panel.Add(protocol.PlanSketch, Row("arrow").With(protocol.SketchKind, arrow.kind()).
			With(protocol.SketchPath, pen.arrow(arrow.Move)).With(protocol.SketchMove, arrow.Move.String()))
	}
}

func (a Arrow) kind() string {
	switch {
	case a.Played:
		return "played"
	case a.Carry:
		return "carry"
	}
	return "move"
}

func (s *sketch) top(column, row int) float64 { return s.FanOf(s.board, column).Top(max(row, 0)) }

func (s *sketch) bottom(column int) float64 {
	return s.top(column, s.board.Height(column)-1) + s.CardHeight
}

func (s *sketch) outline(o Outline) string {
	bottom := s.bottom(o.Column)
	if o.Kind == "turn" {
		bottom = s.top(o.Column, o.Row+1)
	}
	left := s.Left(o.Column)
	return "M" + pair(left, s.top(o.Column, o.Row)) + "H" + whole(left+s.CardWidth) + "V" + whole(bottom) + "H" + whole(left) + "Z"
}

// arrow covers no rank. It leaves the side of the hindmost card that moves, runs down between two
// columns, passes under those on its way, and turns up into the foot of the card that it goes on.
func (s *sketch) arrow(m game.Move) string {
	way := 1
	if m.To < m.From {
		way = -1
	}
	head := s.board.Height(m.From) - m.Count
	startX := (s.Left(m.From)+s.Left(m.From+way)+s.CardWidth)/2 - 1 // ranks stand at the left of their cards
	startY := s.top(m.From, head) + s.FanOf(s.board, m.From).Up/2
	endX := s.Left(m.To) + s.CardWidth/2
	barb := max(s.CardWidth/7, 6)

	floor := startY + 2*barb
	for column := m.From + way; column != m.To+way; column += way {
		floor = max(floor, s.bottom(column)+2*barb)
	}
	floor = min(floor, s.Height-s.Covered-3)
	tip := min(s.bottom(m.To)-barb, floor-2*barb)

	bend := min(1.5*barb, s.CardWidth/4, math.Abs(floor-startY))
	across := float64(way) * bend
	return "M" + pair(startX, startY) + "m-2,0a1.5,1.5 0 0 0 3,0a1.5,1.5 0 0 0 -3,0m2,0" +
		"V" + whole(floor-bend) + "Q" + pair(startX, floor) + " " + pair(startX+across, floor) +
		"H" + whole(endX-across) + "Q" + pair(endX, floor) + " " + pair(endX, floor-bend) + "V" + whole(tip) +
		"M" + pair(endX-barb, tip+barb) + "L" + pair(endX, tip) + " " + pair(endX+barb, tip+barb)
}

func whole(pixels float64) string { return strconv.Itoa(int(math.Round(pixels))) }

func pair(x, y float64) string { return whole(x) + "," + whole(y) }
