package input

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

const (
	tapSlop       = 10  // pixels that a press may wobble and still be a tap
	doubleTapTime = 450 // milliseconds between the taps of a double tap
	atHome        = 0.7 // a run dropped with this much of it over its own column was not moved
)

type phase uint8

const (
	idle phase = iota
	pressing
	dragging
)

// A press is a pointer that is down on the table.
type press struct {
	phase   phase
	pointer int
	from    geometry.Point
	cards   Cards // the card under the pointer and those on it; none on the felt

	// The tap before, unless it made a move.
	tapped   Cards
	tappedAt float64
}

// Interrupt cancels any press for a new pointer, and reports whether that is a second finger.
func (g *Gestures) Interrupt(p protocol.Pointer) (secondFinger bool) {
	if g.press.phase == idle {
		return false
	}
	secondFinger = p.ID != g.press.pointer
	g.Cancel()
	return secondFinger
}

// Down begins a press.
func (g *Gestures) Down(t Table, p protocol.Pointer) {
	column, row := t.Layout.Hit(t.Board, p.At)
	g.press.phase, g.press.pointer, g.press.from = pressing, p.ID, p.At
	g.press.cards = Cards{Column: column, Count: t.Board.Height(column) - row}
	g.cursor, g.byKeys = cursor{column: column}, false
}

// Moved turns a press into a drag, once it has gone far enough.
func (g *Gestures) Moved(t Table, p protocol.Pointer) {
	if g.press.phase == pressing && p.ID == g.press.pointer && g.press.cards.Any() && !p.At.Within(tapSlop, g.press.from) {
		if g.press.phase = dragging; !g.lift(t.Board, g.press.cards) {
			g.press = press{}
		}
	}
}

// Up ends a press, at a time in milliseconds.
func (g *Gestures) Up(t Table, p protocol.Pointer, now float64) {
	g.Moved(t, p)
	if g.press.phase == idle || p.ID != g.press.pointer {
		return
	}
	ended := g.press
	g.press = press{}
	if ended.phase == dragging {
		g.dropAt(t, t.Layout.Left(g.held.Column)+p.At.X-ended.from.X)
	} else if column, _ := t.Layout.Hit(t.Board, p.At); column == ended.cards.Column || p.At.Within(tapSlop, ended.from) {
		g.tap(t, ended, now)
	}
}

// Cancel ends a press as though it had not been, and sends dragged cards home.
func (g *Gestures) Cancel() {
	if g.press.phase == dragging {
		g.Release()
	}
	g.press = press{}
}

// dropAt ends a drag with the cards' left edge at x. They land on the legal
// column that they overlap most; failing that, the nearest one says why not.
func (g *Gestures) dropAt(t Table, x float64) {
	target, bestClaim := g.held.Column, 0.0
	for column := range game.Columns {
		claim := t.Layout.Overlap(x, column)
		_, legal := g.held.fit(t.Board, column)
		if legal && claim > 0 || column == g.held.Column && claim > atHome {
			claim++
		}
		if claim > bestClaim {
			target, bestClaim = column, claim
		}
	}
	g.dropOn(t.Board, target)
}

func (g *Gestures) tap(t Table, ended press, now float64) {
	cards, holding := ended.cards, g.held.Any()
	double := cards.Any() && cards == ended.tapped && now-ended.tappedAt <= doubleTapTime
	switch {
	case double, cards.Any() && !holding && t.OneTap:
		g.sendToBest(t.Board, cards)
		return
	case !holding && !cards.Any():
		// The felt below a column stands for its run: it is nearer the thumb.
		g.pickUp(t.Board, wholeRun(t.Board, cards.Column))
	case !holding, cards.Any() && cards.Column == g.held.Column && cards.Count != g.held.Count:
		g.pickUp(t.Board, cards)
	default:
		g.dropOn(t.Board, cards.Column)
	}
	g.press.tapped, g.press.tappedAt = cards, now // a move resets it
}
