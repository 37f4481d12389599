// Package record is what the player keeps, as a set of records that only grows:
// their text, and how two sets merge. Merging is commutative, associative and
// idempotent, so tabs, rescue copies, backups and other devices all go through it.
package record

import (
	"slices"
	"strings"
)

// The types of record that hold one named value.
const (
	Setting = "setting"
	Note    = "note" // anything else, such as a lesson that is done
)

// The notes that the library itself keeps.
const (
	ResetNote = "reset" // its stamp is that of the last reset of the statistics
	TableNote = "table" // the [Try.Mark] of the game that a new tab opens
)

// An Origin says whether what is added to a set has yet to be stored.
type Origin bool

// The origins.
const (
	Stored  Origin = false
	Unsaved Origin = true
)

// A Record is all that stands under one key: a try, or else one line, of which the latest wins.
type Record struct {
	Key   string
	Edits int // counts its changes since it was stored

	versions []*Try // the latest first; several only if they were made at once

	line, value, unknown string
	at                   int
}

// Text returns the record's lines, each with its line break.
func (r *Record) Text() (text string) {
	if r.line != "" {
		return r.line + "\n"
	}
	for _, t := range r.versions {
		text += t.text + "\n"
	}
	return text
}

// A Set holds records. The zero Set can be read and merged into; Now and Random are needed to change it.
type Set struct {
	Now    func() int // milliseconds from 1970
	Random func() int // from 1 to 2^31-1

	// Revision grows at every change, and Results at those that may change which games are won.
	Revision, Results int

	records map[string]*Record
	unsaved []*Record
	latest  int // the highest stamp seen
	stint   stint
}

// Stamp returns the time, or if need be a later one, so that a change follows
// all that this set has seen even when a device's clock is wrong.
func (s *Set) Stamp() int {
	s.latest = max(s.latest+1, s.Now(), Undated)
	return s.latest
}

func (s *Set) record(key string) *Record {
	r := s.records[key]
	if r == nil {
		if s.records == nil {
			s.records = map[string]*Record{}
		}
		r = &Record{Key: key}
		s.records[key] = r
	}
	return r
}

// Add merges one line in, unless it has a fault. It returns the try that the line holds, if any.
func (s *Set) Add(l *Line, origin Origin) *Try {
	if l.Type == tryType {
		t := ParseTry(l)
		if l.Require("version", t == nil || t.Kept()); l.fault != nil {
			return nil
		}
		s.addTry(t, origin)
		return t
	}
	r, name := Record{line: l.source}, ""
	l.Text("name", &name)
	l.Number("at", &r.at)
	l.Text("value", &r.value)
	if l.Type == balanceType {
		new(Balance).fields(l)
	}
	if name == "" {
		name = Checksum(l.source)
	}
	if r.Key, r.unknown = keyOf(l.Type, name), l.unknown(); l.fault == nil {
		s.addLine(&r, origin)
	}
	return nil
}

func keyOf(recordType, name string) string { return quote(recordType) + " " + quote(name) }

func (s *Set) addLine(next *Record, origin Origin) {
	r := s.record(next.Key)
	if next.at > r.at || next.at == r.at && next.line > r.line {
		r.line, r.value, r.unknown, r.at = next.line, next.value, next.unknown, next.at
		s.changed(r, r.at, origin)
		if strings.HasPrefix(r.Key, balanceType) || r.Key == Note+" "+ResetNote {
			s.Results++
		}
	}
}

// addTry keeps every version that no other supersedes. Where two tabs or
// devices went different ways from one position, both ways stay.
func (s *Set) addTry(t *Try, origin Origin) {
	r := s.record(t.Key())
	var earlier, later []*Try
	for _, kept := range r.versions {
		switch {
		case kept.supersedes(t):
			return
		case t.supersedes(kept):
		case kept.after(t):
			later = append(later, kept)
		default:
			earlier = append(earlier, kept)
		}
	}
	r.versions = append(append(later, t), earlier...)
	if s.changed(r, t.Changed, origin); t.Won() {
		s.Results++
	}
}

func (s *Set) changed(r *Record, stamp int, origin Origin) {
	s.latest = max(s.latest, stamp)
	s.Revision++
	if origin == Unsaved {
		s.Touch(r.Key)
	}
}

// Merge adds every record of another set.
func (s *Set) Merge(other *Set) {
	for _, r := range other.Records("") {
		if r.line != "" {
			s.addLine(r, Unsaved)
		}
		for _, t := range r.versions {
			s.addTry(t, Unsaved)
		}
	}
}

// Records returns the records whose keys start with a prefix, in the order of their keys.
func (s *Set) Records(prefix string) (records []*Record) {
	for key, r := range s.records {
		if strings.HasPrefix(key, prefix) {
			records = append(records, r)
		}
	}
	slices.SortStableFunc(records, func(a, b *Record) int { return strings.Compare(a.Key, b.Key) })
	return records
}

// Value returns a setting or a note, or "" if it was never set, and its stamp.
func (s *Set) Value(recordType, name string) (value string, at int) {
	if r := s.records[keyOf(recordType, name)]; r != nil {
		return r.value, r.at
	}
	return "", 0
}

// Put sets a setting or a note as of a stamp. An empty value clears it.
func (s *Set) Put(recordType, name, value string, at int) {
	l := newLine(recordType)
	l.Text("name", &name)
	l.Number("at", &at)
	l.Text("value", &value)
	s.Add(ParseLine(l.finish(s.record(keyOf(recordType, name)).unknown)), Unsaved)
}

// Touch marks a key as having to be stored.
func (s *Set) Touch(key string) {
	r := s.record(key)
	if r.Edits++; r.Edits == 1 {
		s.unsaved = append(s.unsaved, r)
	}
}

// Unsaved returns the records that have to be stored.
func (s *Set) Unsaved() []*Record { return s.unsaved }

// Settle notes that the first of the [Set.Unsaved] records were stored, each after so many edits.
func (s *Set) Settle(edits []int) {
	var left []*Record
	for i, r := range s.unsaved {
		if i < len(edits) && edits[i] == r.Edits {
			r.Edits = 0
		} else {
			left = append(left, r)
		}
	}
	s.unsaved = left
}

// Forget drops every record, but for the unsaved ones if they are to be spared.
func (s *Set) Forget(spareUnsaved bool) {
	if !spareUnsaved {
		s.unsaved = nil
	}
	s.records = map[string]*Record{}
	for _, r := range s.unsaved {
		s.records[r.Key] = r
	}
	s.Revision++
	s.Results++
}
