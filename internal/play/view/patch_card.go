package view

import (
	"strconv"

	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// A spot is where the page has a card: at an offset from its holder, which stays where drags have left it.
type spot struct{ holder, offset geometry.Point }

// Dragged returns the rows of the cards that are being dragged.
func (w *Patcher) Dragged() (rows []int) {
	for row := range w.cards {
		if w.cards[row].Held == "drag" {
			rows = append(rows, row)
		}
	}
	return rows
}

// Carried takes how far the page has moved their holders, before the frame that ends the drag.
// The cards then make up the difference, and so glide on from under the finger.
func (w *Patcher) Carried(way geometry.Point) {
	for _, row := range w.Dragged() {
		w.spots[row].holder = w.spots[row].holder.Plus(way)
	}
}

func (w *Patcher) card(was, now *Card, pace *pace) {
	// The hooks never wait, and no style depends on them.
	w.wait = 0
	change(w, protocol.CardHook, was.Face, now.Face, same)
	change(w, protocol.CardColumn, was.Column, now.Column, strconv.Itoa)
	change(w, protocol.CardRow, row(was), row(now), same)

	w.wait = pace.turn(was, now)
	if clears(was, now) {
		joined := *now
		joined.Zone, joined.At, joined.Strip, joined.Covered, joined.Turned = "column", now.Via, was.Strip, was.Covered, was.Turned
		w.place(was, &joined)
		w.face(was, &joined)
		was, w.wait = &joined, flight(now)
	}
	w.place(was, now)
	w.face(was, now)
}

func (w *Patcher) place(was, now *Card) {
	spot := &w.spots[w.row]
	to := now.At.Minus(spot.holder)
	change(w, protocol.CardAt, spot.offset, to, offset)
	spot.offset = to
	change(w, protocol.CardZone, was.Zone, now.Zone, same)
	change(w, protocol.CardHeld, was.Held, now.Held, same)
	change(w, protocol.CardMark, was.Mark, now.Mark, same)
	change(w, protocol.CardCursor, was.Cursor, now.Cursor, yes)
	if was.Held != "" && now.Held == "" {
		w.wait += tailGap // it is above all the others already
	}
	change(w, protocol.CardLayer, was.Layer, now.Layer, strconv.Itoa)
	change(w, protocol.CardBlocked, was.Blocked, now.Blocked, yes)
}

func (w *Patcher) face(was, now *Card) {
	if now.Turned && !was.Turned && !now.Dealt {
		w.wait += turnDelay
	} else if was.Zone == "stock" && now.Dealt {
		w.wait += dealGap // it leaves the stock face down
	}
	change(w, protocol.CardFace, was.Face, now.Face, same)
	change(w, protocol.CardStrip, was.Strip, now.Strip, Pixels)
	change(w, protocol.CardTurned, was.Turned, now.Turned, yes)
	if now.Covered && was.Face == now.Face {
		w.wait += landing // its pips show until the card that covers them is there
	}
	change(w, protocol.CardCovered, was.Covered, now.Covered, yes)
}

// change writes a field if it has changed. A zero value is always empty.
func change[T comparable](w *Patcher, field protocol.Field, was, now T, format func(T) string) {
	var zero T
	switch now {
	case was:
	case zero:
		w.set(field, "")
	default:
		w.set(field, format(now))
	}
}

func same(text string) string { return text }

func yes(bool) string { return "yes" }

func row(c *Card) string {
	if c.Column == 0 {
		return ""
	}
	return strconv.Itoa(c.Row)
}

func offset(p geometry.Point) string { return Pixels(p.X) + " " + Pixels(p.Y) }
