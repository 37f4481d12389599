//go:build js && wasm

package main

import (
	"strconv"
	"syscall/js"

	"github.com/spinneret/spinneret/internal/play"
	"github.com/spinneret/spinneret/internal/play/link"
)

// listenToHost takes the reports of type Report in static/scripts/player/report.ts.
func (pg *page) listenToHost() {
	host.Call("connect", callback(func(args []js.Value) {
		switch kind, args := args[0].String(), args[1:]; kind {
		case "read":
			pg.send(play.StoreRead{Text: args[0].String(), Aside: args[1].String()})
		case "done":
			pg.send(play.StoreDone{Committed: args[0].Bool()})
		case "changed":
			pg.send(play.StoreChanged{})
		case "answer":
			pg.send(play.WorkerAnswered{Job: args[0].Int(), Answer: args[1].String()})
		case "pulse":
			pg.send(play.WorkerPulsed{Job: args[0].Int()})
		case "failed":
			pg.send(play.WorkerFailed{Job: args[0].Int()})
		case "copied":
			pg.send(play.Copied{OK: args[0].Bool()})
		case "file":
			pg.send(play.FileChosen{Size: args[0].Int(), Text: args[1].String(), Unreadable: !args[2].Bool()})
		case "update":
			pg.send(play.UpdateReady{})
		}
	}))
}

func (pg *page) listenToPage() {
	visibility := func(js.Value) { pg.send(play.Shown{Visible: !document.Get("hidden").Bool()}) }
	listen(document, "visibilitychange", visibility)
	listen(window, "pageshow", visibility)
	listen(window, "pagehide", func(js.Value) { pg.send(play.Shown{Visible: false}) })
	listen(window, "hashchange", func(js.Value) {
		pg.send(play.LinkFollowed{Fragment: window.Get("location").Get("hash").String()})
	})

	observer := window.Get("ResizeObserver").New(callback(func([]js.Value) { pg.measure() }))
	observer.Call("observe", pg.board)
	observer.Call("observe", document.Get("body"))
	listen(window.Call("matchMedia", "(prefers-reduced-motion)"), "change", func(js.Value) { pg.measure() })
	pg.measure()
	visibility(js.Undefined())
}

func (pg *page) listenToControls() {
	listen(document, "keydown", pg.keyDown)
	listen(document, "click", func(event js.Value) {
		pg.speaker.allow()
		if button := closest(event, "[data-action], [data-offer]"); button.Truthy() {
			event.Call("preventDefault")
			name := attribute(button, "data-action") + attribute(button, "data-offer")
			pg.send(play.Acted{Action: name, Value: attribute(button, "value")})
		} else if event.Get("target").Equal(pg.panel.dialog) { // its backdrop
			pg.send(play.Acted{Action: "close"})
		}
	})
	listen(document, "focusin", func(event js.Value) {
		if column, found := columnOf(event); found {
			pg.send(play.ColumnFocused{Column: column - 1})
		}
	})
	listen(document, "input", func(event js.Value) { pg.inputChanged(event.Get("target")) })

	// The dialogs come later, and their events do not bubble.
	capture("cancel", func(event js.Value) {
		if event.Get("target").Equal(pg.panel.dialog) { // and not its file picker
			event.Call("preventDefault")
			pg.send(play.Acted{Action: "close"})
		}
	})
	capture("close", func(event js.Value) { // a browser may close a dialog without asking first
		if dialog := pg.panel.dialog; event.Get("target").Equal(dialog) && !dialog.Get("open").Bool() {
			pg.send(play.Acted{Action: "close"})
		}
	})
}

func (pg *page) keyDown(event js.Value) {
	if event.Get("key").Type() != js.TypeString { // autofill sends key events without a key
		return
	}
	pg.speaker.allow()
	pressed := play.KeyPressed{
		Key:     event.Get("key").String(),
		Shift:   event.Get("shiftKey").Truthy(),
		Command: event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy(),
		Alt:     event.Get("altKey").Truthy(),
		Repeat:  event.Get("repeat").Truthy(),
	}
	if _, onColumn := columnOf(event); onColumn {
		pressed.Focus = play.OnTable
	} else if closest(event, "a, button").Truthy() {
		pressed.Focus = play.OnButton
	}
	pg.key = event
	pg.send(pressed)
}

func (pg *page) inputChanged(input js.Value) {
	changed := play.Changed{Name: input.Get("name").String(), Value: input.Get("value").String()}
	switch input.Get("type").String() {
	case "file":
		host.Call("readFile", input, link.MaxBytes)
		return
	case "checkbox":
		if !input.Get("checked").Bool() {
			changed.Value = "off"
		}
	}
	pg.send(changed)
}

// columnOf returns the number, from 1, of the column that an event happened on.
func columnOf(event js.Value) (int, bool) {
	column := closest(event, "[data-column]")
	if !column.Truthy() {
		return 0, false
	}
	number, err := strconv.Atoi(attribute(column, "data-column"))
	return number, err == nil
}
