// Package fault describes what is wrong with a site's sources: where, why, and
// what to do about it.
package fault

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
)

// A Fault is one thing wrong with one source file.
type Fault struct {
	File         string // slash-separated, from the root of the sources
	Line, Column int    // from 1, in characters; 0 if the file as a whole is at fault
	Excerpt      string // the line, or the part of a long one that is around the column
	Caret        int    // how many characters of Excerpt come before the column
	Message      string
	Suggestion   string
	Warning      bool // the build goes on
}

// In returns a fault in a file as a whole.
func In(file, message, suggestion string) Fault {
	return Fault{File: file, Message: message, Suggestion: suggestion}
}

// AsWarning returns the same fault, but one that does not stop the build.
func (f Fault) AsWarning() Fault {
	f.Warning = true
	return f
}

// String formats the fault as compilers do, so that editors can jump to it.
func (f Fault) String() string {
	var b strings.Builder
	severity := "error"
	if f.Warning {
		severity = "warning"
	}
	fmt.Fprintf(&b, "%s:%d:%d: %s: %s\n", f.File, max(f.Line, 1), max(f.Column, 1), severity, f.Message)
	if f.Excerpt != "" {
		fmt.Fprintf(&b, "    %s\n    %s^\n", f.Excerpt, strings.Repeat(" ", f.Caret))
	}
	if f.Suggestion != "" {
		fmt.Fprintf(&b, "    %s\n", f.Suggestion)
	}
	return b.String()
}

// A List holds faults in the order of their files and lines.
type List []Fault

// Errors counts the faults that stop a build.
func (l List) Errors() int { return len(l.WithoutWarnings()) }

// WithoutWarnings returns the faults that stop a build.
func (l List) WithoutWarnings() List {
	return slices.DeleteFunc(slices.Clone(l), func(f Fault) bool { return f.Warning })
}

// A Log collects faults from any number of goroutines. Its zero value is empty.
type Log struct {
	mu     sync.Mutex
	faults map[Fault]struct{}
}

// Add records a fault. One that is met again, as a layout's is on every page,
// counts once.
func (l *Log) Add(f Fault) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.faults == nil {
		l.faults = map[Fault]struct{}{}
	}
	l.faults[f] = struct{}{}
}

// List returns what has been recorded.
func (l *Log) List() List {
	l.mu.Lock()
	defer l.mu.Unlock()
	var list List
	for f := range l.faults {
		list = append(list, f)
	}
	slices.SortFunc(list, func(a, b Fault) int {
		return cmp.Or(
			cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line),
			cmp.Compare(a.Column, b.Column), cmp.Compare(a.Message, b.Message),
		)
	})
	return list
}
