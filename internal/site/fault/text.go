package fault

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// excerptReach is how many bytes of a line are shown on each side of a fault.
const excerptReach = 100

// halfALetter is what is left where an excerpt ends inside one.
const halfALetter = "\ufffd"

// A Text is the content of a source file, in which faults can be placed.
type Text struct {
	File  string
	Bytes []byte

	index      sync.Once // most texts have no faults, so their lines are never counted
	lineStarts []int
}

// At returns a fault at a byte offset.
func (t *Text) At(offset int, message, suggestion string) Fault {
	offset = min(max(offset, 0), len(bytes.TrimSuffix(t.Bytes, []byte("\n"))))
	line, _ := slices.BinarySearch(t.lines(), offset+1)
	start := t.Offset(line, 1)
	before, after := t.Bytes[start:offset], t.Line(line)[offset-start:]

	f := In(t.File, message, suggestion)
	f.Line, f.Column = line, utf8.RuneCount(before)+1
	lead, rest := printable(before[max(len(before)-excerptReach, 0):]), printable(after[:min(len(after), excerptReach)])
	if len(before) > excerptReach {
		lead = "…" + strings.TrimLeft(lead, halfALetter)
	}
	if len(after) > excerptReach {
		rest = strings.TrimRight(rest, halfALetter) + "…"
	}
	f.Excerpt, f.Caret = lead+rest, utf8.RuneCountInString(lead)
	return f
}

// Line returns a line, counted from 1, without its end.
func (t *Text) Line(line int) []byte {
	starts := t.lines()
	line = min(max(line, 1), len(starts))
	if line == len(starts) {
		return t.Bytes[starts[line-1]:]
	}
	return t.Bytes[starts[line-1] : starts[line]-1]
}

// Offset turns a line and a column of characters, both counted from 1, into a
// byte offset. A place outside the text becomes the nearest one inside.
func (t *Text) Offset(line, column int) int {
	starts := t.lines()
	offset, rest := starts[min(max(line, 1), len(starts))-1], t.Line(line)
	for ; column > 1 && len(rest) > 0; column-- {
		_, size := utf8.DecodeRune(rest)
		offset, rest = offset+size, rest[size:]
	}
	return offset
}

// Find returns the offset of the first s at or after from, or from if there is none.
func (t *Text) Find(from int, s string) int {
	from = min(max(from, 0), len(t.Bytes))
	return from + max(bytes.Index(t.Bytes[from:], []byte(s)), 0)
}

// JSONOffset returns where an error of package json was met, or 0 if it does not say.
func JSONOffset(err error) int {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return int(syntax.Offset) - 1
	}
	return 0
}

func (t *Text) lines() []int {
	t.index.Do(func() {
		t.lineStarts = []int{0}
		for i, c := range t.Bytes {
			if c == '\n' {
				t.lineStarts = append(t.lineStarts, i+1)
			}
		}
	})
	return t.lineStarts
}

// printable keeps a source's control characters away from the terminal, and the
// caret under its column.
func printable(text []byte) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, string(text))
}
