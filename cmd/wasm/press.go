//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/spinneret/spinneret/internal/play"
	"github.com/spinneret/spinneret/internal/play/geometry"
)

// A press follows a pointer that went down on the table, wherever it goes. Go hears
// no moves before that, nor after they make a drag: see static/scripts/player/drag.ts.
type press struct {
	page  *page
	moved js.Func

	pointer        int
	down, dragging bool
	origin         geometry.Point // of the table, when the press began
	from, at       geometry.Point // in the window
	liftedAt       float64
}

func newPress(pg *page) *press {
	p := &press{page: pg}
	p.moved = callback(func(args []js.Value) { pg.sendAt(timeOf(args[0]), play.PointerMoved(p.read(args[0]))) })
	return p
}

func (p *press) begin(event js.Value) {
	if event.Get("button").Int() != 0 || !closest(event, "[data-board]").Truthy() {
		p.cancel(event)
		return
	}
	p.origin, _ = box(p.page.board)
	pressed := p.read(event)
	p.pointer, p.from = pressed.ID, p.at
	p.setDown(true)
	p.page.sendAt(timeOf(event), play.PointerDown(pressed))
}

func (p *press) end(event js.Value) {
	if !p.down {
		return
	}
	lifted := p.read(event)
	if p.liftedAt = timeOf(event); lifted.ID == p.pointer {
		p.setDown(false)
	}
	p.page.speaker.allow()
	p.page.sendAt(p.liftedAt, play.PointerUp(lifted))
}

func (p *press) cancel(js.Value) {
	if p.down {
		p.setDown(false)
		p.page.send(play.PointerCancelled{})
	}
}

func (p *press) setDown(down bool) {
	if p.down = down; down {
		window.Call("addEventListener", "pointermove", p.moved)
	} else if !p.dragging {
		window.Call("removeEventListener", "pointermove", p.moved)
	}
}

func (p *press) startDrag(cards []int) {
	rows := make([]any, len(cards))
	for i, row := range cards {
		rows[i] = row
	}
	point := func(at geometry.Point) any { return map[string]any{"x": at.X, "y": at.Y} }
	p.dragging = true
	window.Call("removeEventListener", "pointermove", p.moved)
	host.Call("startDrag", p.pointer, point(p.from), point(p.at), rows)
}

// endDrag returns how far the cards were carried.
func (p *press) endDrag() geometry.Point {
	p.dragging = false
	way := host.Call("endDrag")
	return geometry.Point{X: way.Get("x").Float(), Y: way.Get("y").Float()}
}

func (p *press) read(event js.Value) play.Pointer {
	p.at = geometry.Point{X: event.Get("clientX").Float(), Y: event.Get("clientY").Float()}
	return play.Pointer{ID: event.Get("pointerId").Int(), At: p.at.Minus(p.origin)}
}

func timeOf(event js.Value) float64 { return event.Get("timeStamp").Float() }
