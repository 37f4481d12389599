package input

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

const (
	dragSlop  = 10  // pixels that a press moves before the cards follow it
	drift     = 24  // and that it may move, wherever it ends, and still be a tap
	realShare = 0.3 // of a dropped card's width, that a column needs to take it
	mostOfIt  = 0.6 // and to take it from a pointer that has not left the card's own place
)

type phase uint8

const (
	idle phase = iota
	pressing
	dragging
)

// A press is a pointer that is down on the table.
type press struct {
	phase phase
	down  protocol.Pointer
	since float64
	cards Cards // the card under the pointer and those on it; none on the felt
	held  Cards // what was held before it
	long  bool
}

func cardsAt(t Table, at geometry.Point) Cards {
	column, row := t.Layout.Hit(t.Board, at)
	return Cards{Column: column, Count: t.Board.Height(column) - row}
}

// stays reports whether a pointer is still where the press began.
func (p press) stays(t Table, at geometry.Point) bool {
	now := cardsAt(t, at)
	onTable := at.X >= 0 && at.X <= t.Layout.Width && at.Y >= 0
	return at.Within(drift, p.down.At) || onTable && now.Column == p.cards.Column && (now.Count == p.cards.Count || !p.cards.Any())
}

// Interrupt cancels any press for a new pointer, and reports whether that is a second finger.
func (g *Gestures) Interrupt(p protocol.Pointer) (secondFinger bool) {
	if g.press.phase == idle {
		return false
	}
	secondFinger = p.ID != g.press.down.ID
	g.Cancel()
	return secondFinger
}

// Down begins a press, at a time in milliseconds.
func (g *Gestures) Down(t Table, p protocol.Pointer, now float64) {
	g.press = press{phase: pressing, down: p, since: now, cards: cardsAt(t, p.At), held: g.held}
	if p.OnColumn {
		g.press.cards.Count = 0
	}
	g.cursor, g.byKeys, g.sought = cursor{column: g.press.cards.Column}, false, sought{}
}

// Moved turns a press into a drag, once it has gone far enough.
func (g *Gestures) Moved(t Table, p protocol.Pointer) {
	began := g.press
	if began.phase != pressing || p.ID != began.down.ID || !began.cards.Any() {
		return
	}
	slop := float64(dragSlop)
	if likelyTap := g.held.Any() && g.held != began.cards || g.taps.shake > 0 || g.taps.bounce(t, began); likelyTap {
		slop = drift
	}
	if p.At.Within(slop, began.down.At) || began.stays(t, p.At) && began.cards.checkLift(t.Board) != nil {
		return
	}
	g.press.phase = dragging
	if _, lifted := g.lift(t, began.cards); !lifted {
		g.press = press{}
	}
}

// Up ends a press, at a time in milliseconds.
func (g *Gestures) Up(t Table, p protocol.Pointer, now float64) {
	g.Moved(t, p)
	ended := g.press
	if ended.phase == idle || p.ID != ended.down.ID {
		return
	}
	g.press = press{}
	isTap := ended.stays(t, p.At)
	if ended.phase == dragging && g.endDrag(t, ended, p) {
		g.taps.last = tap{made: true, from: p.At, to: p.At, ended: now}
		return
	}
	if !isTap {
		return
	}
	steady := p.At.Within(steadyDrift, ended.down.At)
	if p.Finger && !steady {
		g.taps.note(false)
	}
	bounced := g.taps.bounce(t, ended) && now-ended.since < longPress
	if !bounced {
		g.tap(t, ended, now)
		g.taps.last = tap{made: true, from: ended.down.At, to: p.At, ended: now}
		if ended.cards == g.held || ended.cards == ended.held {
			g.taps.last.cards = ended.cards
		}
	}
	if p.Finger && steady {
		g.taps.note(!bounced)
	}
}

// Cancel ends a press as though it had not been, and sends dragged cards home.
func (g *Gestures) Cancel() {
	if g.press.phase == dragging {
		g.Release()
	}
	g.press, g.taps.last = press{}, tap{}
}

// endDrag drops the cards and reports true, unless the drag was only a tap that drifted.
func (g *Gestures) endDrag(t Table, ended press, p protocol.Pointer) (dropped bool) {
	from := ended.down.At
	x := t.Layout.Left(ended.cards.Column) + p.At.X - from.X
	target := g.held.landing(t, x)
	cameBack := p.Furthest > drift && p.At.Within(p.Furthest-drift, from)
	wentOver := target != ended.cards.Column && !p.At.Within(drift, from) && t.Layout.Overlap(x, target) >= mostOfIt
	switch {
	case wentOver || !ended.stays(t, p.At):
		g.dropOn(t.Board, target)
	case cameBack:
		g.putBack()
	default:
		g.Release()
		if ended.held.Any() {
			g.lift(t, ended.held)
		}
		return false
	}
	return true
}

// landing returns the column that the cards are dropped on, with their left edge at x. Their own
// and those that would take them come first, given a real share; failing that, the nearest says why not.
func (c Cards) landing(t Table, x float64) int {
	target, bestClaim := c.Column, 0.0
	for column := range game.Columns {
		claim := t.Layout.Overlap(x, column)
		if claim >= realShare {
			if _, way := c.fit(t.Board, column); way != noWay || column == c.Column {
				claim++
			}
		}
		if claim > bestClaim {
			target, bestClaim = column, claim
		}
	}
	return target
}

func (g *Gestures) tap(t Table, ended press, now float64) {
	cards, holding := ended.cards, g.held.Any()
	switch {
	case g.sought.card != game.Unknown && now-ended.since >= longPress:
		// It may have been a slow tap, so the cards are picked up. But it was a question, and moves none.
		if g.Release(); cards != ended.held && cards.checkLift(t.Board) == nil {
			g.pickUp(t, cards)
		}
	case g.taps.double(t, ended), cards.Any() && !holding && t.OneTap:
		g.sendToBest(t, cards)
	case !holding && !cards.Any():
		// The felt below a column stands for its run: it is nearer the thumb.
		g.pickUp(t, wholeRun(t.Board, cards.Column))
	case !holding, cards.Any() && cards.Column == g.held.Column && cards.Count != g.held.Count:
		g.pickUp(t, cards)
	default:
		g.dropOn(t.Board, cards.Column)
	}
}
