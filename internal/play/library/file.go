package library

import (
	"strconv"
	"strings"
)

// formatVersion is the version of the format, which docs/storage.md describes.
const formatVersion = 2

const heading = "spinneret "

// A scanner reads the records of a file, one at a time. It goes on past a damaged line.
type scanner struct {
	rest    string
	version int
	number  int // of the last line read
	records int
	ended   bool
	fault   *Fault // the first
}

func newScanner(text string) *scanner {
	s := &scanner{rest: strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")}
	numeral, ours := strings.CutPrefix(s.nextText(), heading)
	s.version, _ = strconv.Atoi(numeral)
	switch {
	case !ours || s.version < 1:
		s.rest, s.fault = "", &Fault{Cause: foreign}
	case s.version > formatVersion:
		s.rest, s.fault = "", &Fault{Cause: laterVersion}
	}
	return s
}

// nextText returns the next line that is not blank, or "".
func (s *scanner) nextText() (text string) {
	for text == "" && s.rest != "" {
		text, s.rest, _ = strings.Cut(s.rest, "\n")
		text = strings.TrimSpace(text)
		s.number++
	}
	return text
}

func (s *scanner) done() bool { return s.rest == "" && (s.ended || s.fault != nil) }

// scan reads one line, and hands it on if it is a record.
func (s *scanner) scan(read func(*line)) {
	text := s.nextText()
	if text == "" {
		if !s.ended && s.fault == nil {
			s.fault = &Fault{Cause: cutShort}
		}
		return
	}
	l := parseLine(text)
	switch {
	case s.ended && l.fault != nil:
		return // such as the signature of a mail
	case s.ended:
		l.fault = &Fault{Cause: goesOn}
	case l.fault != nil:
	case l.recordType == "end":
		var stated int
		l.number("records", &stated)
		s.ended = true
		if stated != s.records {
			l.fault = &Fault{Cause: miscounted}
		}
	default:
		read(l)
		s.records++
	}
	if s.fault == nil && l.fault != nil {
		s.fault = l.fault
		s.fault.Line = s.number
	}
}

// fileOf returns records, each ending in a line break, as a text that a [scanner] reads.
func fileOf(records string) string {
	count := strings.Count(records, "\n")
	end := newLine("end")
	end.number("records", &count)
	return heading + strconv.Itoa(formatVersion) + "\n" + records + end.finish("") + "\n"
}
