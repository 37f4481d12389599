//go:build js && wasm

package main

import "github.com/spinneret/spinneret/internal/play"

// performAll leaves the slow effects of an input to a task of their own, so that
// the cards set off first. Any other event, such as the page closing, catches up.
func (pg *page) performAll(cause play.Event, effects []play.Effect) {
	input := play.IsInput(cause)
	if !input {
		pg.performWaiting()
	}
	for _, effect := range effects {
		if !input || !play.CanWait(effect) {
			pg.perform(effect)
		} else if pg.waiting = append(pg.waiting, effect); len(pg.waiting) == 1 {
			window.Call("setTimeout", pg.catchUp)
		}
	}
}

func (pg *page) performWaiting() {
	for ; len(pg.waiting) > 0; pg.waiting = pg.waiting[1:] {
		pg.perform(pg.waiting[0])
	}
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
		focus(document.Call("querySelectorAll", "[data-column]").Index(e.Column))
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
