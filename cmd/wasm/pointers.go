//go:build js && wasm

package main

import (
	"strconv"
	"syscall/js"

	"github.com/spinneret/spinneret/internal/play"
)

func (pg *page) listenToPointers() {
	press := pg.press
	listen(window, "pointerdown", press.begin)
	listen(window, "pointerup", press.end)
	listen(window, "pointercancel", press.cancel)
	listen(window, "blur", press.cancel)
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
		if column, found := columnOf(event); found && event.Get("detail").Int() == 0 && timeOf(event)-press.liftedAt > sameGesture {
			pg.send(play.Acted{Action: "column", Value: strconv.Itoa(column)})
		}
	})
}
