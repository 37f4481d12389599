// Package store keeps one tab's records in step with the browser's database,
// one record to a key. It decides what to read and write; the browser's side only does it.
//
// A transaction is [Store.Begin], [Store.Read] from inside it, and [Store.End].
package store

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/internal/play/library/record"
)

// The keys of the database. Format version 1 owns "save" and "save-1".
const (
	// RecordPrefix starts the key of each record.
	RecordPrefix = "2/"
	logKey       = "2-log"
	asideKey     = "aside"
)

// PageSize is how many records one transaction reads in the background.
const PageSize = 200

// An Item is a key and its text.
type Item struct{ Key, Text string }

// A Request says what a transaction reads.
type Request struct {
	Keys     []string
	Prefixes []string // every key that starts with one of these
	After    string   // unless empty, the [PageSize] records after this key
}

// A Write is what a transaction writes. An item without text is deleted.
type Write struct {
	Clear bool // first delete every record
	Items []Item
}

// A Rescue is a copy of the unsaved records for synchronous storage. Once it is
// there, the copies that it replaces can go. One without text only removes those.
type Rescue struct {
	Item
	Replaces []string
}

// An Outcome is how a transaction ended.
type Outcome uint8

// The outcomes.
const (
	Committed Outcome = iota
	Failed
	Stalled // it passed the time limit
)

// A Store is one tab's side of the database.
type Store struct {
	set *record.Set

	epoch, writes int      // the log, as far as this tab has followed it
	followed      bool     // it has seen the log
	opened        bool     // the settings and notes have been read
	wanted, known []string // prefixes to read, and those that were
	behind        []string // keys that other tabs have written
	after         string   // where the reading of everything has got to, while it goes on
	complete      bool     // everything has been read once

	version1  version1
	aside     string // damaged texts in the database
	damaged   string // and those that have yet to join them
	replacing int    // counts the calls of Replace since one was stored
	rescues   []string

	due      bool // a transaction is wanted even if nothing changed
	tried    int  // the set's revision when the last one began
	failures int  // in a row
	readable bool // the last one got as far as reading, as it does when the disk is full
	busy     *transaction
}

// New returns a store for a set, to which it adds the rescue copies that earlier pages left.
func New(set *record.Set, rescues []Item) *Store {
	s := &Store{set: set, due: true, version1: version1{due: true}}
	for _, rescue := range rescues {
		s.addLines(rescue.Text, record.Unsaved)
		s.rescues = append(s.rescues, rescue.Key)
	}
	return s
}

// addLines reports whether every line was whole.
func (s *Store) addLines(text string, origin record.Origin) (whole bool) {
	whole = true
	for text != "" {
		var raw string
		raw, text, _ = strings.Cut(text, "\n")
		l := record.ParseLine(raw)
		s.set.Add(l, origin)
		whole = whole && l.Fault() == nil
	}
	return whole
}

// Failing reports whether the database is out of order.
func (s *Store) Failing() bool { return s.failures > 1 }

func (s *Store) unreadable() bool { return s.Failing() && !s.readable }

// Saved reports whether every change is stored.
func (s *Store) Saved() bool {
	return len(s.set.Unsaved()) == 0 && s.version1.seen == [2]string{} && s.replacing == 0 && s.damaged == ""
}

// Opened reports whether the settings and notes are in the set, or cannot be had.
func (s *Store) Opened() bool { return s.opened || s.unreadable() }

// Complete reports whether every record is in the set, or cannot be had.
func (s *Store) Complete() bool { return s.complete || s.unreadable() }

// Knows is [Store.Complete] for the records under one prefix. If not, they are read next.
func (s *Store) Knows(prefix string) bool {
	if s.Complete() || slices.Contains(s.known, prefix) {
		return true
	}
	if !slices.Contains(s.wanted, prefix) {
		s.wanted, s.due = append(s.wanted, prefix), true
	}
	return false
}

// ReadAll starts to read every record, a page at a time.
func (s *Store) ReadAll() {
	if !s.complete && s.after == "" {
		s.readAgain()
	}
}

func (s *Store) readAgain() { s.after, s.due = RecordPrefix, true }

// Refresh asks for a look at what other tabs wrote.
func (s *Store) Refresh() { s.due, s.version1.due = true, true }

// Aside returns the damaged texts that were set aside.
func (s *Store) Aside() string { return s.aside + s.damaged }

// Replace drops every record for those of a backup, in other tabs too.
func (s *Store) Replace(backup *record.Set) {
	s.set.Forget(false)
	s.set.Merge(backup)
	s.replacing++
	s.opened, s.complete, s.after, s.wanted, s.behind = true, true, "", nil, nil
	if s.busy != nil {
		s.busy.carried, s.busy.edits = nil, nil
	}
}

// Rescue returns the copy to make, or to remove, if there is one. A page calls
// it when it may be about to go, and after each transaction.
func (s *Store) Rescue(leaving bool) *Rescue {
	r := &Rescue{Replaces: s.rescues}
	switch unsaved := s.set.Unsaved(); {
	case len(unsaved) == 0 && len(s.rescues) > 0:
		s.rescues = nil
	case len(unsaved) > 0 && (leaving || s.Failing()):
		var text strings.Builder
		for _, record := range unsaved {
			text.WriteString(record.Text())
		}
		r.Item = Item{strconv.Itoa(s.set.Random()), text.String()}
		s.rescues = []string{r.Key}
	default:
		return nil
	}
	return r
}
