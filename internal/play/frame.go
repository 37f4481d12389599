package play

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/geometry"
)

// A Frame is all that is on the screen. Drawing one means applying its
// difference from the last, and the style sheet animates that difference.
type Frame struct {
	Cards    [game.Cards]Card
	Panel    *Panel  // the same pointer as in the last frame if nothing in it changed
	Beat     float64 // see [Resized]
	Dragging bool    // the page is to keep the held cards under the pointer, and need not send [PointerMoved]
	Saved    bool    // all that has happened is in the store
	WakeAt   float64 // when to send [Woke]; 0 for never
}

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
	Mark        string // "hint", "played" or ""
	Blocked     bool   // it cannot be lifted
	Cursor      bool
}

// Cards that are on the move are drawn above those at rest.
const (
	raisedLayer = game.Cards
	heldLayer   = 2 * game.Cards
)

// Frame returns what to draw, or nil until the table opens. It holds until the next call.
func (p *Player) Frame() *Frame {
	if !p.isOpen() {
		return nil
	}
	frame := &p.frame
	if p.stale {
		frame.Panel = p.makePanel()
		p.placeCards()
	}
	p.stale, frame.Dragging, frame.Saved, frame.WakeAt = false, p.press.phase == dragging, p.store.Saved(), p.wakeAt()
	return frame
}

// quiet picks out the frequent events that change neither the cards nor the panel.
func (p *Player) quiet(event Event) bool {
	switch e := event.(type) {
	case StoreRead:
		return p.isOpen() && p.store.Expects(e.Text) && e.Aside == p.store.aside
	case StoreDone:
		return p.isOpen() && e.Committed && !p.store.failing
	case WorkerPulsed:
		return true
	}
	return false
}

func (p *Player) placeCards() {
	board := p.shown().Board()
	var columns [game.Columns]columnView
	for column := range columns {
		columns[column] = p.viewColumn(board, column)
	}
	for id := range p.pieces.at {
		switch at := &p.pieces.at[id]; at.zone {
		case unused:
			p.frame.Cards[id] = Card{}
		case inStock:
			p.frame.Cards[id] = Card{Zone: "stock", At: p.layout.CentredOn(p.layout.Stock)}
		case inColumn:
			p.frame.Cards[id] = p.columnCard(at, &columns[at.column])
		case cleared:
			p.frame.Cards[id] = p.clearedCard(at)
		}
	}
}

// A columnView says how a column lies. The counts are of cards from its front.
type columnView struct {
	fan                               geometry.Fan
	height                            int
	run, held, hinted, played, cursor int
}

func (p *Player) viewColumn(b game.Board, column int) columnView {
	v := columnView{fan: p.layout.FanOf(b, column), height: b.Height(column), run: b.Run(column)}
	if column == p.hand.column {
		v.held = p.hand.count
	}
	if m := p.hinted(); m.From == column {
		v.hinted = m.Count
	}
	if p.playback != nil && p.playback.played.From == column {
		v.played = p.playback.played.Count
	}
	if p.byKeys && column == p.cursor.column && !p.hand.holding() {
		v.cursor = p.underCursor().count
	}
	return v
}

func (p *Player) columnCard(at *place, v *columnView) Card {
	count := v.height - at.row
	card := Card{
		Zone: "column", Column: at.column + 1, Row: at.row, Layer: at.row,
		At:    p.layout.Place(at.column, v.fan, at.row),
		Dealt: at.dealt, Turned: at.turned, Blocked: count > v.run, Cursor: count == v.cursor,
	}
	if at.raised {
		card.Layer += raisedLayer
	}
	if at.face == game.Unknown {
		return card
	}

	card.Face = at.face.String()
	card.Covered = count > 1 && (count != v.held+1 || p.press.phase != dragging)
	if card.Covered && v.fan.Up < p.layout.IndexHeight() {
		card.Strip = v.fan.Up
	}
	switch {
	case count <= v.hinted:
		card.Mark = "hint"
	case count <= v.played:
		card.Mark = "played"
	}
	if count <= v.held {
		card.Held, card.Layer = "tap", heldLayer+at.row
		if p.press.phase == dragging {
			card.Held = "drag"
		}
	}
	return card
}

// clearedCard first joins its run in the column, and flies off from there, Ace first.
func (p *Player) clearedCard(at *place) Card {
	return Card{
		Zone: "cleared", Face: at.face.String(), Layer: raisedLayer + at.row, Row: int(game.King - at.face.Rank()),
		Via: p.layout.Place(at.column, p.layout.Fan(at.faceDown, at.height), at.row), At: p.layout.CentredOn(p.layout.Runs),
	}
}
