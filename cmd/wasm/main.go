//go:build js && wasm

// Command wasm is the player's browser half: events in, DOM changes out. It
// decides nothing; package play does. Started in a Worker, it answers the
// coach's questions instead.
package main

import (
	"runtime"
	"syscall/js"
)

var (
	window   = js.Global()
	document = window.Get("document")

	// host is the script that started us: see static/scripts/player/host.ts and worker.ts.
	host = window.Get("spinneretHost")
)

func main() {
	guarded(func() {
		if document.IsUndefined() {
			serveQuestions()
		} else {
			openPage()
		}
	})
	select {}
}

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
		host.Call("crash", text+"\n"+string(stack[:runtime.Stack(stack, false)]))
	}()
	f()
}
