package protocol

// An Event is something that happened in the browser. The scripts send each as a [Report].
type Event any

// A Report is a kind of message from the scripts, and how to make an event of it.
type Report struct {
	Name string
	Read func(Args) Event
}

// Args hands over a report's arguments in order. Their names are for TypeScript.
type Args interface {
	Int(name string) int
	Float(name string) float64
	Bool(name string) bool
	String(name string) string
}

func report(name string, read func(Args) Event) {
	declared.Reports = append(declared.Reports, Report{name, read})
}

// An Effect is a call for the page's script to carry out. Each function that returns
// one is a method of the type Host in TypeScript, with the same parameters.
type Effect struct {
	Name string
	Args []any
	// CanWait is set if an input's effect may be put off until its frame is on the screen.
	CanWait bool
}

func call(name string, args ...any) Effect { return Effect{name, args, false} }

func slowCall(name string, args ...any) Effect { return Effect{name, args, true} }

// A Host is the page's script. Each function that takes one first is a query, which
// is answered at once, and is also a method of the type Host in TypeScript.
type Host interface {
	Call(name string, args ...any) Value
}

// A WorkerHost is the same for a worker's script.
type WorkerHost Host

// A Value is the answer to a query.
type Value interface {
	Int() int
	Float() float64
	Bool() bool
	String() string
}
