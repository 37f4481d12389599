//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/spinneret/spinneret/internal/play/coach"
)

func serveQuestions() {
	host.Call("connect", callback(func(args []js.Value) {
		answer, err := coach.Reply(args[0].String(), func() { host.Call("pulse") })
		if err != nil {
			panic(err)
		}
		host.Call("answer", answer)
	}))
}
