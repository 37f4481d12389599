//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/spinneret/spinneret/internal/play"
)

// A panel sees to what a patch cannot say: the look of the page, the open dialog and speech.
type panel struct {
	root, live js.Value
	dialog     js.Value // the open one, or null
	drawn      *play.Panel

	liveFrom    float64
	speechTimer js.Value
}

func newPanel() *panel {
	return &panel{root: document.Get("documentElement"), live: one("[aria-live]"), dialog: js.Null(), drawn: &play.Panel{}}
}

func (p *panel) draw(now *play.Panel) (lookChanged bool) {
	was := p.drawn
	if now == was {
		return false
	}
	p.drawn = now
	for i, look := range now.Look {
		if was.Look != nil && look == was.Look[i] {
			continue
		}
		if name := "data-" + look.Name; look.Value != attribute(p.root, name) { // theme.ts has usually set it already
			p.root.Call("setAttribute", name, look.Value)
			lookChanged = true
		}
	}
	if now.Dialog != was.Dialog {
		p.showDialog(now.Dialog)
	}
	return lookChanged
}

func (p *panel) lookNames() (names []string) {
	for _, look := range p.drawn.Look {
		names = append(names, look.Name)
	}
	return names
}

// showDialog also moves the live region, as all outside an open dialog is inert and unspoken.
func (p *panel) showDialog(name string) {
	if p.dialog.Truthy() {
		p.dialog.Call("close")
		// With nowhere to go back to, the focus would linger on a hidden button and swallow Space.
		if focused := document.Get("activeElement"); p.dialog.Call("contains", focused).Bool() {
			focused.Call("blur")
		}
	}
	const settling = 150 // milliseconds that a screen reader needs to notice the region again
	p.live.Call("replaceChildren")
	p.liveFrom = now() + settling
	if p.dialog = one(`[data-dialog="` + name + `"]`); !p.dialog.Truthy() {
		one("main").Call("append", p.live)
		return
	}
	p.dialog.Call("append", p.live)
	p.dialog.Call("showModal")
	if first := p.dialog.Call("querySelector", "[data-focus-first]:checked"); first.Truthy() {
		focus(first)
	}
}

// say puts a fresh node into the live region, so that the same words twice are spoken twice.
func (p *panel) say(text string) {
	sentence := document.Call("createElement", "p")
	sentence.Set("textContent", text)
	window.Call("clearTimeout", p.speechTimer)
	if wait := p.liveFrom - now(); wait > 0 {
		p.speechTimer = window.Call("setTimeout", p.live.Get("replaceChildren").Call("bind", p.live, sentence), wait)
	} else {
		p.live.Call("replaceChildren", sentence)
	}
}
