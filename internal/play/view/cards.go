package view

import (
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/geometry"
)

// A Card is how to draw one of the page's card elements.
type Card struct {
	Zone        string // "stock", "column", "cleared", or "" if the table has no such card
	Face        string // "" unless it is face up
	Column, Row int    // Column counts from 1, and is 0 outside the columns; a cleared King has row 0
	At          geometry.Point
	Via         geometry.Point // for a cleared card, where it joins its run first
	Layer       int
	Strip       float64 // how much of it shows, if that is less than its index needs
	Dealt       bool    // it has just come from the stock, or with a new table
	Turned      bool
	Covered     bool   // only its strip shows
	Held        string // "drag", "tap" or ""
	Mark        string // "hint", "played", "reason", "found", "found-suit" or ""
	Blocked     bool   // it cannot be lifted
	Cursor      bool
}

// Cards that are on the move are drawn above those at rest.
const (
	raisedLayer = game.Cards
	heldLayer   = 2 * game.Cards
)

func placeCards(s *State, cards *[game.Cards]Card) {
	board := s.Game.Board()
	var columns [game.Columns]columnView
	for column := range board.Width() {
		columns[column] = viewColumn(s, board, column)
	}
	for id := range cards {
		switch at := &s.Pieces.At[id]; at.Zone {
		case Unused:
			cards[id] = Card{}
		case InStock:
			cards[id] = Card{Zone: "stock", At: s.Layout.CentredOn(s.Layout.Stock)}
		case InColumn:
			cards[id] = columnCard(s, at, &columns[at.Column])
		case Cleared:
			cards[id] = clearedCard(&s.Layout, at)
		}
	}
}

// A columnView says how a column lies. The counts are of cards from its front.
type columnView struct {
	fan                               geometry.Fan
	height                            int
	run, held, hinted, blamed, cursor int
}

func viewColumn(s *State, b game.Board, column int) columnView {
	v := columnView{fan: s.Layout.FanOf(b, column), height: b.Height(column), run: b.Run(column)}
	if column == s.Gesture.Held.Column {
		v.held = s.Gesture.Held.Count
	}
	if column == s.Hint.From {
		v.hinted = s.Hint.Count
	}
	if column == s.Blamed.From {
		v.blamed = s.Blamed.Count
	}
	if column == s.Gesture.Column {
		v.cursor = s.Gesture.Cursor
	}
	return v
}

func columnCard(s *State, at *Place, v *columnView) Card {
	count := v.height - at.Row
	card := Card{
		Zone: "column", Column: at.Column + 1, Row: at.Row, Layer: at.Row,
		At:    s.Layout.Place(at.Column, v.fan, at.Row),
		Dealt: at.Dealt, Turned: at.Turned, Blocked: count > v.run, Cursor: count == v.cursor,
	}
	if at.Raised {
		card.Layer += raisedLayer
	}
	if slices.Contains(s.Plan.Cards, Spot{at.Column, at.Row}) {
		card.Mark = "reason"
	}
	if at.Face == game.Unknown {
		return card
	}

	card.Face = at.Face.String()
	card.Covered = count > 1 && (count != v.held+1 || !s.Gesture.Dragging)
	if card.Covered {
		card.Strip = s.Layout.TightIndex(v.fan)
	}
	switch {
	case s.Gesture.Sought.Continues(at.Face):
		card.Mark = "found-suit"
	case s.Gesture.Sought.GoesOn(at.Face):
		card.Mark = "found"
	case count <= v.hinted:
		card.Mark = "hint"
	case count <= v.blamed:
		card.Mark = "played"
	}
	if count <= v.held {
		card.Held, card.Layer = "tap", heldLayer+at.Row
		if s.Gesture.Dragging {
			card.Held = "drag"
		}
	}
	return card
}

// clearedCard first joins its run in the column, and flies off from there, Ace first.
func clearedCard(layout *geometry.Layout, at *Place) Card {
	return Card{
		Zone: "cleared", Face: at.Face.String(), Layer: raisedLayer + at.Row, Row: int(game.King - at.Face.Rank()),
		Via: layout.Place(at.Column, layout.Fan(at.FaceDown, at.Height), at.Row), At: layout.CentredOn(layout.Runs),
	}
}
