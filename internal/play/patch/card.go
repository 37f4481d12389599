package patch

import (
	"strconv"

	"github.com/spinneret/spinneret/internal/play"
	"github.com/spinneret/spinneret/internal/play/geometry"
)

func (w *Writer) card(was, now *play.Card) {
	change(w, "zone", was.Zone, now.Zone, same)
	change(w, "face", was.Face, now.Face, same)
	change(w, "column", was.Column, now.Column, strconv.Itoa)
	change(w, "row", row(was), row(now), same)
	change(w, "at", was.At, now.At, func(p geometry.Point) string { return offset(p, " ") })
	change(w, "flight", was.Flight, now.Flight, func(p geometry.Point) string { return offset(p, ",") })
	change(w, "layer", was.Layer, now.Layer, strconv.Itoa)
	change(w, "strip", was.Strip, now.Strip, pixels)
	change(w, "wait", was.Wait, now.Wait, strconv.Itoa)
	change(w, "turned", was.Turned, now.Turned, yes)
	change(w, "covered", was.Covered, now.Covered, yes)
	change(w, "held", was.Held, now.Held, same)
	change(w, "mark", was.Mark, now.Mark, same)
	change(w, "cursor", was.Cursor, now.Cursor, yes)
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

func offset(p geometry.Point, separator string) string { return pixels(p.X) + separator + pixels(p.Y) }

// pixels writes a length in CSS's scientific notation, which spares the download a formatter for floats.
func pixels(length float64) string { return strconv.Itoa(int(length*100)) + "e-2px" }
