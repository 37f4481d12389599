package play

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/geometry"
)

// A Frame is all that is on the screen. Drawing one means applying its
// difference from the last, and the style sheet animates that difference.
type Frame struct {
	Cards  [game.Cards]Card
	Panel  *Panel  // the same pointer as in the last frame if nothing in it changed
	Saved  bool    // all that has happened is in the store
	WakeAt float64 // when to send [Woke]; 0 for never
}

// A Card is how to draw one of the page's card elements.
type Card struct {
	Zone        string // "stock", "column", "cleared", or "" if the table has no such card
	Face        string // "" unless it is face up
	Column, Row int    // Column counts from 1, and is 0 outside the columns
	At          geometry.Point
	Flight      geometry.Point // for a cleared card, the way from At to the cleared runs
	Layer       int
	Strip       float64 // how much of it shows, if that is less than its index needs
	Wait        int     // its turn in a wave of cards
	Turned      bool
	Covered     bool   // only its strip shows
	Held        string // "drag", "tap" or ""
	Mark        string // "hint", "played", "blocked" or ""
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
	switch p.stale {
	case everything:
		frame.Panel = p.makePanel()
		p.placeCards()
	case draggedCards:
		p.placeDraggedCards()
	}
	p.stale, frame.Saved, frame.WakeAt = nothing, p.store.Saved(), p.wakeAt()
	return frame
}

// A reach is how much of a frame an event can change, beyond Saved and WakeAt.
type reach uint8

const (
	nothing reach = iota
	draggedCards
	everything
)

// reachOf picks out the frequent events that need no whole new frame.
func (p *Player) reachOf(event Event) reach {
	quiet := false
	switch e := event.(type) {
	case PointerMoved:
		if p.press.phase == dragging {
			return draggedCards
		}
	case StoreRead:
		quiet = p.store.Expects(e.Text) && e.Aside == p.store.aside
	case StoreDone:
		quiet = e.Committed && !p.store.failing
	case WorkerPulsed:
		quiet = true
	}
	if quiet && p.isOpen() {
		return nothing
	}
	return everything
}

func (p *Player) placeCards() {
	board := p.shown().Board()
	for column := range p.columns {
		p.columns[column] = p.viewColumn(board, column)
	}
	for id := range p.pieces.at {
		switch at := &p.pieces.at[id]; at.zone {
		case unused:
			p.frame.Cards[id] = Card{}
		case inStock:
			p.frame.Cards[id] = Card{Zone: "stock", At: p.layout.CentredOn(p.layout.Stock)}
		case inColumn:
			p.frame.Cards[id] = p.columnCard(at)
		case cleared:
			p.frame.Cards[id] = p.clearedCard(at)
		}
	}
}

func (p *Player) placeDraggedCards() {
	for id := range p.frame.Cards {
		if card := &p.frame.Cards[id]; card.Held != "" {
			*card = p.columnCard(&p.pieces.at[id])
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
	if column == p.cursor.column && !p.hand.holding() {
		v.cursor = p.underCursor().count
	}
	return v
}

func (p *Player) columnCard(at *place) Card {
	v := &p.columns[at.column]
	count := v.height - at.row
	card := Card{
		Zone: "column", Column: at.column + 1, Row: at.row, Layer: at.row,
		At:     p.layout.Place(at.column, v.fan, at.row),
		Turned: at.turned, Cursor: count == v.cursor,
	}
	if at.raised {
		card.Layer += raisedLayer
	}
	if at.dealt {
		card.Wait = at.column + 1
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
	case count > v.run:
		card.Mark = "blocked"
	}
	if count <= v.held {
		card.Held, card.Layer, card.Wait = "tap", heldLayer+at.row, 0
		if p.press.phase == dragging {
			card.Held, card.At = "drag", card.At.Plus(p.press.dragged())
		}
	}
	return card
}

// clearedCard first joins its run in the column, and flies off from there, Ace first.
func (p *Player) clearedCard(at *place) Card {
	joined := p.layout.Place(at.column, p.layout.Fan(at.faceDown, at.height), at.row)
	return Card{
		Zone: "cleared", Face: at.face.String(), Layer: raisedLayer + at.row, Wait: int(at.face.Rank()),
		At: joined, Flight: p.layout.CentredOn(p.layout.Runs).Minus(joined),
	}
}
