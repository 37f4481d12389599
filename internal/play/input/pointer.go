package input

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

const (
	dragSlop  = 10  // pixels that a press moves before the cards follow it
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
	phase  phase
	down   protocol.Pointer
	since  float64
	longAt float64 // when it becomes a long one
	cards  Cards   // the card under the pointer and those on it; none on the felt
	held   Cards   // what was held before it
	long   bool
}

func cardsAt(s Surface, at geometry.Point) Cards {
	column, row := s.Layout.Hit(s.Board, at)
	return Cards{Column: column, Count: s.Board.Height(column) - row}
}

// stays reports whether a pointer is still where the press began.
func (p press) stays(s Surface, at geometry.Point) bool {
	now := cardsAt(s, at)
	onTable := at.X >= 0 && at.X <= s.Layout.Width && at.Y >= 0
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
func (g *Gestures) Down(s Surface, p protocol.Pointer, now float64) {
	g.press = press{phase: pressing, down: p, since: now, longAt: now + longPress, cards: cardsAt(s, p.At), held: g.held}
	if s.OneTap {
		g.press.longAt = now + longPressWithOneTap
	}
	if p.OnColumn {
		g.press.cards.Count = 0
	}
	g.cursor, g.byKeys, g.sought = cursor{column: g.press.cards.Column}, false, sought{}
}

// Moved turns a press into a drag, once it has gone far enough.
func (g *Gestures) Moved(s Surface, p protocol.Pointer) {
	began := g.press
	if began.phase != pressing || p.ID != began.down.ID || !began.cards.Any() {
		return
	}
	slop := float64(dragSlop)
	if likelyTap := g.held.Any() && g.held != began.cards || g.taps.shake > 0 || g.taps.bounce(s, began); likelyTap {
		slop = drift
	}
	if p.At.Within(slop, began.down.At) || began.stays(s, p.At) && began.cards.checkLift(s) != nil {
		return
	}
	g.press.phase = dragging
	_, lifted := g.lift(s, began.cards)
	if !lifted {
		g.press = press{}
	}
}

// Up ends a press, at a time in milliseconds.
func (g *Gestures) Up(s Surface, p protocol.Pointer, now float64) {
	g.Moved(s, p)
	ended := g.press
	if ended.phase == idle || p.ID != ended.down.ID {
		return
	}
	g.press = press{}
	isTap := ended.stays(s, p.At)
	if ended.phase == dragging {
		dropped := g.endDrag(s, ended, p)
		if dropped {
			g.taps.last = tap{made: true, from: p.At, to: p.At, ended: now}
			return
		}
	}
	if !isTap {
		return
	}
	steady := p.At.Within(steadyDrift, ended.down.At)
	if p.Finger && !steady {
		g.taps.note(false)
	}
	bounced := g.taps.bounce(s, ended) && now-ended.since < longPress
	if !bounced {
		g.tap(s, ended, now)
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
func (g *Gestures) endDrag(s Surface, ended press, p protocol.Pointer) (dropped bool) {
	from := ended.down.At
	x := s.Layout.Left(ended.cards.Column) + p.At.X - from.X
	target := g.held.landing(s, x)
	cameBack := p.Furthest > drift && p.At.Within(p.Furthest-drift, from)
	wentOver := target != ended.cards.Column && !p.At.Within(drift, from) && s.Layout.Overlap(x, target) >= mostOfIt
	switch {
	case wentOver || !ended.stays(s, p.At):
		g.dropOn(s, target)
	case cameBack:
		g.putBack()
	default:
		g.Release()
		if ended.held.Any() {
			g.lift(s, ended.held)
		}
		return false
	}
	return true
}

// landing returns the column that the cards are dropped on, with their left edge at x. Their own
// and those that would take them come first, given a real share; failing that, the nearest says why not.
func (c Cards) landing(s Surface, x float64) int {
	target, bestClaim := c.Column, 0.0
	for column := range s.Board.Width() {
		claim := s.Layout.Overlap(x, column)
		if claim >= realShare {
			if _, way := c.fit(s, column); way != noWay || column == c.Column {
				claim++
			}
		}
		if claim > bestClaim {
			target, bestClaim = column, claim
		}
	}
	return target
}

func (g *Gestures) tap(s Surface, ended press, now float64) {
	cards, holding := ended.cards, g.held.Any()
	switch {
	case g.sought.card != game.Unknown && now >= ended.longAt:
		// It may have been a slow tap, so the cards are picked up. But it was a question, and moves none.
		g.Release()
		if cards != ended.held && cards.checkLift(s) == nil {
			g.pickUp(s, cards)
		}
	case g.taps.double(s, ended), cards.Any() && !holding && s.OneTap:
		g.sendToBest(s, cards)
	case !holding && !cards.Any():
		// The felt below a column stands for its run: it is nearer the thumb.
		g.pickUp(s, wholeRun(s.Board, cards.Column))
	case !holding, cards.Any() && cards.Column == g.held.Column && cards.Count != g.held.Count:
		g.pickUp(s, cards)
	default:
		g.taps.noteTarget(s, g.held, cards.Column)
		g.dropOn(s, cards.Column)
	}
}
