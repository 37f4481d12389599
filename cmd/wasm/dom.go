//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/spinneret/spinneret/internal/play/geometry"
)

func one(selector string) js.Value { return document.Call("querySelector", selector) }

// closest returns the element at or above an event's target that matches, or null.
func closest(event js.Value, selector string) js.Value {
	if target := event.Get("target"); target.Get("closest").Truthy() {
		return target.Call("closest", selector)
	}
	return js.Null()
}

func listen(target js.Value, kind string, handle func(event js.Value)) {
	target.Call("addEventListener", kind, callback(func(args []js.Value) { handle(args[0]) }))
}

// capture hears an event on its way down to any element.
func capture(kind string, handle func(event js.Value)) {
	document.Call("addEventListener", kind, callback(func(args []js.Value) { handle(args[0]) }), true)
}

func attribute(element js.Value, name string) string {
	if value := element.Call("getAttribute", name); value.Truthy() {
		return value.String()
	}
	return ""
}

func focus(element js.Value) { element.Call("focus", map[string]any{"preventScroll": true}) }

// box returns an element's top left corner in the window, and its size.
func box(element js.Value) (corner, size geometry.Point) {
	rect := element.Call("getBoundingClientRect")
	return geometry.Point{X: rect.Get("x").Float(), Y: rect.Get("y").Float()},
		geometry.Point{X: rect.Get("width").Float(), Y: rect.Get("height").Float()}
}
