package releasedtest

import (
	"strconv"
	"strings"
)

// A line is one record of a save: a type, name=value fields, and a checksum.
// The same calls write its fields or read them, so the two cannot drift apart.
type line struct {
	reading bool
	text    []byte            // written so far
	fields  map[string]string // to be read
	err     error             // the first field that could not be read
}

// checksum is 32-bit FNV-1a, as eight hexadecimal digits.
func checksum(text string) string {
	sum := uint32(2166136261)
	for i := range len(text) {
		sum = (sum ^ uint32(text[i])) * 16777619
	}
	return strconv.FormatUint(1<<32|uint64(sum), 16)[1:]
}

func writeLine(out *strings.Builder, recordType string, fields func(*line)) {
	l := line{text: []byte(recordType)}
	fields(&l)
	out.Write(l.text)
	out.WriteString(" #" + checksum(string(l.text)) + "\n")
}

func readLine(text string) (recordType string, l *line, err error) {
	body, sum, _ := strings.Cut(text, " #")
	if sum != checksum(body) {
		return "", nil, Fault{Cause: Altered}
	}
	recordType, rest, _ := strings.Cut(body, " ")
	l = &line{reading: true, fields: map[string]string{}}
	for field := range strings.SplitSeq(rest, " ") {
		name, value, _ := strings.Cut(field, "=")
		l.fields[name] = value
	}
	return recordType, l, nil
}

// field writes text, unless it is empty, or hands the stored text, if any, to parse.
func (l *line) field(name, text string, parse func(string) bool) {
	if !l.reading {
		if text != "" {
			l.text = append(append(l.text, " "+name+"="...), text...)
		}
	} else if stored := l.fields[name]; stored != "" {
		l.require(name, parse(stored))
	}
}

func (l *line) require(name string, holds bool) {
	if !holds && l.err == nil {
		l.err = Fault{Cause: BadValue, Field: name}
	}
}

func (l *line) word(name string, value *string) {
	l.field(name, *value, func(text string) bool { *value = text; return true })
}

func (l *line) flag(name string, value *bool) {
	text := ""
	if *value {
		text = "yes"
	}
	l.field(name, text, func(text string) bool { *value = true; return text == "yes" })
}

func (l *line) number(name string, value *int) {
	text := ""
	if *value != 0 {
		text = strconv.Itoa(*value)
	}
	l.field(name, text, func(text string) (ok bool) { *value, ok = count(text); return ok })
}

// list handles a field of items joined by commas.
func (l *line) list(name string, length int, format func(int) string, parse func(string) bool) {
	items := make([]string, length)
	for i := range items {
		items[i] = format(i)
	}
	l.field(name, strings.Join(items, ","), func(text string) bool {
		for item := range strings.SplitSeq(text, ",") {
			if !parse(item) {
				return false
			}
		}
		return true
	})
}

// count reads a number that leaves room for arithmetic.
func count(text string) (int, bool) {
	n, err := strconv.ParseUint(text, 10, 48)
	return int(n), err == nil
}
