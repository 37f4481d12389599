//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// serveQuestions takes each question with the network's weights, if it needs them.
func serveQuestions() {
	var judge *hint.Judge
	host.connect(func(args []js.Value) {
		if file := args[1]; judge == nil && file.Truthy() {
			weights := make([]byte, file.Length())
			js.CopyBytesToGo(weights, file)
			judge, _ = hint.New(weights) // without a judge, Reply names the cause
		}
		answer, err := coach.Reply(args[0].String(), judge, func() { protocol.Pulse(host) })
		if err != nil {
			panic(err)
		}
		protocol.Answer(host, answer)
	})
}
