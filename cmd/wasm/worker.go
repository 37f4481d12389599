//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/spinneret/spinneret/internal/play/coach/worker"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

func serveQuestions() {
	host.connect(func(args []js.Value) {
		answer, err := worker.Reply(args[0].String(), func() { protocol.Pulse(host) })
		if err != nil {
			panic(err)
		}
		protocol.Answer(host, answer)
	})
}
