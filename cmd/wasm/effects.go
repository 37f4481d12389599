//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/spinneret/spinneret/internal/play/protocol"
)

// effects leaves the slow effects of an input to a task of their own, so that
// the cards set off first. Any other event, such as the page closing, catches up.
type effects struct {
	waiting []protocol.Effect
	catchUp js.Func
}

func newEffects() *effects {
	e := &effects{}
	e.catchUp = callback(func([]js.Value) { e.performWaiting() })
	return e
}

func (e *effects) perform(cause protocol.Event, all []protocol.Effect) {
	input := protocol.IsInput(cause)
	if !input {
		e.performWaiting()
	}
	for _, effect := range all {
		if !input || !effect.CanWait {
			host.perform(effect)
			continue
		}
		e.waiting = append(e.waiting, effect)
		if len(e.waiting) == 1 {
			js.Global().Call("setTimeout", e.catchUp)
		}
	}
}

func (e *effects) performWaiting() {
	for len(e.waiting) > 0 {
		next := e.waiting[0]
		e.waiting = e.waiting[1:] // first, as an effect may report back at once
		host.perform(next)
	}
}
