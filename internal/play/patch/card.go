package patch

import (
	"strconv"

	"github.com/spinneret/spinneret/internal/play"
	"github.com/spinneret/spinneret/internal/play/geometry"
)

// A spot is where the page has a card: at an offset from its holder, which stays where drags have left it.
type spot struct{ holder, offset geometry.Point }

// Dragged returns the rows of the cards that are being dragged.
func (w *Writer) Dragged() (rows []int) {
	for row := range w.cards {
		if w.cards[row].Held == "drag" {
			rows = append(rows, row)
		}
	}
	return rows
}

// Carried takes how far the page has moved their holders, before the frame that ends the drag.
// The cards then make up the difference, and so glide on from under the finger.
func (w *Writer) Carried(way geometry.Point) {
	for _, row := range w.Dragged() {
		w.spots[row].holder = w.spots[row].holder.Plus(way)
	}
}

func (w *Writer) card(was, now *play.Card, pace *pace) {
	// The hooks never wait, and no style depends on them.
	w.wait = 0
	change(w, "card", was.Face, now.Face, same)
	change(w, "column", was.Column, now.Column, strconv.Itoa)
	change(w, "row", row(was), row(now), same)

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

func (w *Writer) place(was, now *play.Card) {
	spot := &w.spots[w.row]
	to := now.At.Minus(spot.holder)
	change(w, "at", spot.offset, to, offset)
	spot.offset = to
	change(w, "zone", was.Zone, now.Zone, same)
	change(w, "held", was.Held, now.Held, same)
	change(w, "mark", was.Mark, now.Mark, same)
	change(w, "cursor", was.Cursor, now.Cursor, yes)
	if was.Held != "" && now.Held == "" {
		w.wait += tailGap // it is above all the others already
	}
	change(w, "layer", was.Layer, now.Layer, strconv.Itoa)
	change(w, "blocked", was.Blocked, now.Blocked, yes)
}

func (w *Writer) face(was, now *play.Card) {
	if now.Turned && !was.Turned && !now.Dealt {
		w.wait += turnDelay
	} else if was.Zone == "stock" && now.Dealt {
		w.wait += dealGap // it leaves the stock face down
	}
	change(w, "face", was.Face, now.Face, same)
	change(w, "strip", was.Strip, now.Strip, pixels)
	change(w, "turned", was.Turned, now.Turned, yes)
	if now.Covered && was.Face == now.Face {
		w.wait += landing // its pips show until the card that covers them is there
	}
	change(w, "covered", was.Covered, now.Covered, yes)
}

// change writes a field if it has changed. A zero value is always empty.
func change[T comparable](w *Writer, field string, was, now T, format func(T) string) {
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

func row(c *play.Card) string {
	if c.Column == 0 {
		return ""
	}
	return strconv.Itoa(c.Row)
}

func offset(p geometry.Point) string { return pixels(p.X) + " " + pixels(p.Y) }

// pixels writes a length in CSS's scientific notation, which spares the download a formatter for floats.
func pixels(length float64) string { return strconv.Itoa(int(length*100)) + "e-2px" }
