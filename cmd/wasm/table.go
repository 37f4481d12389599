//go:build js && wasm

package main

import (
	"strconv"
	"syscall/js"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play"
	"github.com/spinneret/spinneret/internal/play/geometry"
)

// A table draws the cards: flat siblings that are made once, and moved by style alone.
type table struct {
	board js.Value
	cards []card
}

type card struct {
	element, style js.Value
	drawn          play.Card
}

func newTable() *table { return &table{board: one("[data-board]")} }

func (t *table) measure() geometry.Layout {
	origin, size := box(t.board)
	_, cardSize := box(one("[data-slot]"))
	centre := func(selector string) geometry.Point {
		corner, size := box(one(selector))
		return geometry.Point{X: corner.X + size.X/2, Y: corner.Y + size.Y/2}.Minus(origin)
	}
	return geometry.Layout{
		Width: size.X, Height: size.Y, CardWidth: cardSize.X, CardHeight: cardSize.Y,
		PixelRatio: window.Get("devicePixelRatio").Float(),
		Stock:      centre("[data-stock-pile]"), Runs: centre("[data-runs]"),
	}
}

func (t *table) draw(cards *[game.Cards]play.Card) {
	if t.cards == nil {
		t.replacePlaceholders()
	}
	for i := range cards {
		if cards[i] != t.cards[i].drawn {
			t.cards[i].draw(cards[i])
		}
	}
}

func (t *table) replacePlaceholders() {
	for _, placeholder := range all(t.board, "[data-placeholder]") {
		placeholder.Call("remove")
	}
	holder := one("[data-cards]")
	for range game.Cards {
		element := document.Call("createElement", "span")
		element.Set("className", "card")
		holder.Call("append", element)
		t.cards = append(t.cards, card{element: element, style: element.Get("style")})
	}
}

// draw touches only what changed: each call into the page costs some microseconds.
func (c *card) draw(now play.Card) {
	was := c.drawn
	c.drawn = now
	attribute := func(name, was, now string) {
		if was != now {
			setAttribute(c.element, name, now)
		}
	}
	style := func(name, was, now string) {
		if was != now {
			c.style.Call("setProperty", name, now)
		}
	}

	if now.Zone == "" {
		c.element.Call("removeAttribute", "data-card")
	} else if was.Face != now.Face || was.Zone == "" {
		c.element.Call("setAttribute", "data-card", now.Face)
	}
	attribute("data-zone", was.Zone, now.Zone)
	attribute("data-in", positive(was.Column), positive(now.Column))
	attribute("data-row", row(was), row(now))
	attribute("data-held", was.Held, now.Held)
	attribute("data-mark", was.Mark, now.Mark)
	attribute("data-turned", yes(was.Turned), yes(now.Turned))
	attribute("data-covered", yes(was.Covered), yes(now.Covered))
	attribute("data-cursor", yes(was.Cursor), yes(now.Cursor))

	style("translate", offset(was.At, " "), offset(now.At, " "))
	style("z-index", positive(was.Layer), positive(now.Layer))
	style("--flight", offset(was.Flight, ","), offset(now.Flight, ","))
	style("--strip", pixels(was.Strip), pixels(now.Strip))
	style("--wait", positive(was.Wait), positive(now.Wait))
}

// The functions below write a value as text, and a zero value as "".

func positive(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

func row(c play.Card) string {
	if c.Column == 0 {
		return ""
	}
	return strconv.Itoa(c.Row)
}

func yes(holds bool) string {
	if holds {
		return "yes"
	}
	return ""
}

func pixels(length float64) string {
	if length == 0 {
		return ""
	}
	return hundredths(length)
}

func offset(p geometry.Point, separator string) string {
	if p == (geometry.Point{}) {
		return ""
	}
	return hundredths(p.X) + separator + hundredths(p.Y)
}

// hundredths writes a length in CSS's scientific notation, which spares the download a formatter for floats.
func hundredths(length float64) string { return strconv.Itoa(int(length*100)) + "e-2px" }
