//go:build js && wasm

// Command wasm joins package play to the page's script: reports in, patches and
// effects out. It decides nothing. Started in a Worker, it answers the coach's questions instead.
package main

import (
	"runtime"
	"syscall/js"

	"github.com/spinneret/spinneret/internal/play/protocol"
)

// host is the script that started us: see static/scripts/player/host.ts and worker.ts.
var host = script{js.Global().Get("spinneretHost")}

func main() {
	guarded(func() {
		if js.Global().Get("document").IsUndefined() {
			serveQuestions()
		} else {
			openPage()
		}
	})
	select {}
}

type script struct{ object js.Value }

func (s script) Call(name string, args ...any) protocol.Value { return s.object.Call(name, args...) }

func (s script) perform(effect protocol.Effect) { s.Call(effect.Name, effect.Args...) }

// connect hands the script the function that it reports to.
func (s script) connect(f func(args []js.Value)) { s.Call("connect", callback(f)) }

// callback wraps a function for JavaScript to call. All are made at start-up and live as long as the page.
func callback(f func(args []js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		guarded(func() { f(args) })
		return nil
	})
}

var crashed bool

// guarded reports a panic, which would otherwise end the program without a
// word. Nothing runs after one, so a broken state is never saved.
func guarded(f func()) {
	if crashed {
		return
	}
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		crashed = true
		text, _ := cause.(string)
		if err, isError := cause.(error); isError {
			text = err.Error()
		}
		stack := make([]byte, 4096)
		host.perform(protocol.Crash(text + "\n" + string(stack[:runtime.Stack(stack, false)])))
	}()
	f()
}
