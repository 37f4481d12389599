//go:build js && wasm

package main

import (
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
	speaker speaker

	queue []play.Event
	key   js.Value // the key event that is being handled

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
	})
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
		effects := pg.player.Handle(time, pg.queue[0])
		if frame := pg.player.Frame(); frame != nil {
			pg.draw(frame)
		}
		for _, effect := range effects {
			pg.perform(effect)
		}
	}
}

// draw only writes to the page, so the browser lays it out once a frame however often this runs.
func (pg *page) draw(frame *play.Frame) {
	if changes := pg.patches.Next(frame); changes != "" {
		host.Call("draw", changes)
	}
	if lookChanged := pg.panel.draw(frame.Panel); lookChanged {
		host.Call("rememberLook", strings.Join(pg.panel.lookNames(), " "))
		pg.measure() // the stock may have changed sides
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
	pg.send(play.Resized{Layout: geometry.Layout{
		Width: size.X, Height: size.Y, CardWidth: cardSize.X, CardHeight: cardSize.Y,
		PixelRatio: window.Get("devicePixelRatio").Float(),
		Stock:      centre("[data-stock-pile]"), Runs: centre("[data-runs]"),
	}})
}

func (pg *page) perform(effect play.Effect) {
	switch e := effect.(type) {
	case play.Say:
		pg.panel.say(e.Text)
	case play.Sound:
		pg.speaker.play(e)
	case play.ConsumeKey:
		pg.key.Call("preventDefault")
	case play.FocusColumn:
		focus(all(document, "[data-column]")[e.Column])
	case play.MarkTab:
		host.Call("markTab", e.Game)
	case play.Copy:
		host.Call("copy", e.Text)
	case play.Download:
		host.Call("download", e.Name, e.Text)
	case play.ApplyUpdate:
		host.Call("applyUpdate")
	case play.Transact:
		host.Call("transact", e.Slot)
	case play.Write:
		host.Call("write", e.Text, e.Aside)
	case play.TellTabs:
		host.Call("tellTabs")
	case play.Rescue:
		host.Call("rescue", e.Text)
	case play.Persist:
		host.Call("persist")
	case play.Ask:
		host.Call("ask", int(e.Lane), e.Job, e.Question)
	case play.EndWorker:
		host.Call("endWorker", int(e.Lane))
	default:
		panic("wasm: an effect has no handler")
	}
}
