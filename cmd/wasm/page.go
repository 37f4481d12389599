//go:build js && wasm

package main

import (
	"runtime"
	"strings"
	"syscall/js"

	"github.com/spinneret/spinneret/internal/play"
	"github.com/spinneret/spinneret/internal/play/calendar"
	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/patch"
)

// A page joins a player to the document.
type page struct {
	player  *play.Player
	board   js.Value
	patches patch.Writer
	panel   *panel
	press   *press
	speaker speaker

	turns int // since the garbage was last collected
	queue []play.Event
	key   js.Value // the key event that is being handled

	waiting []play.Effect
	catchUp js.Func // performs them

	wake   js.Func
	timer  js.Value
	wakeAt float64
}

func openPage() {
	address, fragment, _ := strings.Cut(window.Get("location").Get("href").String(), "#")
	address, _, _ = strings.Cut(address, "?")
	pg := &page{board: one("[data-board]"), panel: newPanel()}
	pg.player = play.New(play.Start{
		Address:  address,
		Fragment: fragment,
		TabGame:  host.Call("tabGame").Int(),
		Rescue:   host.Call("rescued").String(),
		Build:    host.Get("build").String(),
		Random:   random,
		Today:    today,
	})
	pg.wake = callback(func([]js.Value) {
		pg.wakeAt = 0
		pg.send(play.Woke{})
		pg.collectGarbage()
	})
	pg.catchUp = callback(func([]js.Value) { pg.performWaiting() })
	pg.press = newPress(pg)
	pg.listenToHost()
	pg.listenToPage()
	pg.listenToPointers()
	pg.listenToControls()
}

func random() uint32 {
	return uint32(window.Get("crypto").Call("getRandomValues", window.Get("Uint32Array").New(1)).Index(0).Int())
}

// today returns the date where the player is.
func today() calendar.Day {
	const minute, day = 60_000, 86_400_000
	date := window.Get("Date").New()
	return calendar.Day((date.Call("getTime").Float() - date.Call("getTimezoneOffset").Float()*minute) / day)
}

func now() float64 { return window.Get("performance").Call("now").Float() }

func (pg *page) send(event play.Event) { pg.sendAt(now(), event) }

// sendAt runs one turn: event, frame, effects. Drawing can raise events of its
// own, such as a change of focus, and those wait for the next turn.
func (pg *page) sendAt(time float64, event play.Event) {
	if pg.queue = append(pg.queue, event); len(pg.queue) > 1 {
		return
	}
	for ; len(pg.queue) > 0; pg.queue = pg.queue[1:] {
		pg.turns++
		effects := pg.player.Handle(time, pg.queue[0])
		if frame := pg.player.Frame(); frame != nil {
			pg.draw(frame)
		}
		pg.performAll(pg.queue[0], effects)
	}
}

// collectGarbage does between moves what Go would otherwise do in the middle of one.
func (pg *page) collectGarbage() {
	const turns = 200 // they make about half of the garbage that Go waits for
	if pg.turns >= turns && !pg.press.down {
		pg.turns = 0
		runtime.GC()
	}
}

// draw only writes to the page, so the browser lays it out once a frame however often this runs.
func (pg *page) draw(frame *play.Frame) {
	if pg.press.dragging && !frame.Dragging {
		pg.patches.Carried(pg.press.endDrag())
	}
	if frame.Panel.Dialog != "" {
		host.Call("addDialogs") // the patch may have rows for their lists
	}
	if changes := pg.patches.Next(frame); changes != "" {
		host.Call("draw", changes)
	}
	if frame.Dragging && !pg.press.dragging {
		pg.press.startDrag(pg.patches.Dragged())
	}
	if lookChanged := pg.panel.draw(frame.Panel); lookChanged {
		host.Call("rememberLook", strings.Join(pg.panel.lookNames(), " "))
		pg.measure() // the stock may have changed sides, or the beat its length
	}
	if frame.WakeAt != pg.wakeAt {
		window.Call("clearTimeout", pg.timer)
		if pg.wakeAt = frame.WakeAt; pg.wakeAt != 0 {
			pg.timer = window.Call("setTimeout", pg.wake, pg.wakeAt-now()+1)
		}
	}
}

func (pg *page) measure() {
	origin, size := box(pg.board)
	_, cardSize := box(one("[data-slot]"))
	centre := func(selector string) geometry.Point {
		corner, size := box(one(selector))
		return geometry.Point{X: corner.X + size.X/2, Y: corner.Y + size.Y/2}.Minus(origin)
	}
	seconds := window.Call("parseFloat", window.Call("getComputedStyle", pg.board).Get("animationDuration")).Float()
	pg.send(play.Resized{Beat: 1000 * seconds, Layout: geometry.Layout{
		Width: size.X, Height: size.Y, CardWidth: cardSize.X, CardHeight: cardSize.Y,
		PixelRatio: window.Get("devicePixelRatio").Float(),
		Stock:      centre("[data-stock-pile]"), Runs: centre("[data-runs]"),
	}})
}
