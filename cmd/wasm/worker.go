//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// serveQuestions takes each question with its game's networks, if it needs them.
func serveQuestions() {
	var judge *hint.Judge
	var judged string // the game that it is for
	host.connect(func(args []js.Value) {
		if files := args[1]; files.Truthy() && files.Get("game").String() != judged {
			judged = files.Get("game").String()
			judge, _ = hint.NewWithSecond(bytesOf(files.Get("weights")), bytesOf(files.Get("second"))) // without a judge, Reply names the cause
		}
		answer, err := coach.Reply(args[0].String(), judge, func() { protocol.Pulse(host) })
		if err != nil {
			panic(err)
		}
		protocol.Answer(host, answer)
	})
}

func bytesOf(array js.Value) []byte {
	bytes := make([]byte, array.Length())
	js.CopyBytesToGo(bytes, array)
	return bytes
}
