//go:build js && wasm

package main

import (
	"strconv"
	"syscall/js"

	"github.com/spinneret/spinneret/internal/play"
	"github.com/spinneret/spinneret/internal/play/geometry"
)

// listenToPointers follows presses that start on the table, wherever they go.
func (pg *page) listenToPointers() {
	var (
		origin    geometry.Point // of the table, when the press began
		down      bool
		pointerID int
		liftedAt  float64
	)
	timeOf := func(event js.Value) float64 { return event.Get("timeStamp").Float() }
	pointer := func(event js.Value) play.Pointer {
		at := geometry.Point{X: event.Get("clientX").Float(), Y: event.Get("clientY").Float()}
		return play.Pointer{ID: event.Get("pointerId").Int(), At: at.Minus(origin)}
	}
	cancel := func(js.Value) {
		if down {
			down = false
			pg.send(play.PointerCancelled{})
		}
	}

	listen(window, "pointerdown", func(event js.Value) {
		if event.Get("button").Int() != 0 || !closest(event, "[data-board]").Truthy() {
			cancel(event)
			return
		}
		origin, _ = box(pg.board)
		pressed := pointer(event)
		down, pointerID = true, pressed.ID
		pg.sendAt(timeOf(event), play.PointerDown(pressed))
	})
	listen(window, "pointermove", func(event js.Value) {
		if down {
			pg.sendAt(timeOf(event), play.PointerMoved(pointer(event)))
		}
	})
	listen(window, "pointerup", func(event js.Value) {
		if down {
			lifted := pointer(event)
			down, liftedAt = lifted.ID != pointerID, timeOf(event)
			pg.speaker.allow()
			pg.sendAt(liftedAt, play.PointerUp(lifted))
		}
	})
	listen(window, "pointercancel", cancel)
	listen(window, "blur", cancel)
	// Left to itself, Chromium takes a quick drag for a fling, and the next tap for the end of it.
	for _, kind := range []string{"touchstart", "contextmenu"} {
		listen(pg.board, kind, func(event js.Value) {
			if event.Get("cancelable").Bool() {
				event.Call("preventDefault")
			}
		})
	}

	// A screen reader or a switch may click a column without any pointer.
	listen(pg.board, "click", func(event js.Value) {
		const sameGesture = 100 // milliseconds
		if column, found := columnOf(event); found && event.Get("detail").Int() == 0 && timeOf(event)-liftedAt > sameGesture {
			pg.send(play.Acted{Action: "column", Value: strconv.Itoa(column)})
		}
	})
}
