//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/spinneret/spinneret/internal/play/protocol"
)

// A turn is an event, and when it happened.
type turn struct {
	time  float64
	event protocol.Event
}

// readReport takes what static/scripts/player/report.ts sends: a time, a kind and its arguments.
func readReport(values []js.Value) turn {
	kind, rest := values[1].String(), arguments(values[2:])
	for _, report := range protocol.Declared().Reports {
		if report.Name == kind {
			return turn{values[0].Float(), report.Read(&rest)}
		}
	}
	panic("wasm: there is no report " + kind)
}

type arguments []js.Value

func (a *arguments) next() js.Value {
	value := (*a)[0]
	*a = (*a)[1:]
	return value
}

func (a *arguments) Int(string) int       { return a.next().Int() }
func (a *arguments) Float(string) float64 { return a.next().Float() }
func (a *arguments) Bool(string) bool     { return a.next().Truthy() }
func (a *arguments) String(string) string { return a.next().String() }
