package record

import (
	"strconv"
	"strings"
)

// Version is the version of the format, which docs/storage.md describes.
const Version = 2

const heading = "spinneret "

// Scan hands each record of a file to read, with the file's version. It goes on
// past a damaged line, and returns the first fault.
func Scan(text string, read func(version int, l *Line)) (first *Fault) {
	var version, records, number int
	var ended bool
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	for text != "" {
		var raw string
		raw, text, _ = strings.Cut(text, "\n")
		number++
		if raw = strings.TrimSpace(raw); raw == "" {
			continue
		}
		if version == 0 {
			numeral, ours := strings.CutPrefix(raw, heading)
			if version, _ = strconv.Atoi(numeral); !ours || version < 1 {
				return &Fault{Cause: Foreign}
			} else if version > Version {
				return &Fault{Cause: LaterVersion}
			}
			continue
		}
		l := ParseLine(raw)
		switch {
		case l.fault != nil:
		case ended:
			l.fault = &Fault{Cause: GoesOn}
		case l.Type == "end":
			var stated int
			l.Number("records", &stated)
			if ended = true; stated != records {
				l.fault = &Fault{Cause: Miscounted}
			}
		default:
			read(version, l)
			records++
		}
		if first == nil && l.fault != nil {
			first, l.fault.Line = l.fault, number
		}
	}
	switch {
	case version == 0:
		return &Fault{Cause: Foreign}
	case first == nil && !ended:
		return &Fault{Cause: CutShort}
	}
	return first
}

// File returns records, each ending in a line break, as a text that [Scan] reads.
func File(records string) string {
	count := strings.Count(records, "\n")
	end := newLine("end")
	end.Number("records", &count)
	return heading + strconv.Itoa(Version) + "\n" + records + end.finish("") + "\n"
}
