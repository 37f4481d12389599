package library

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/internal/play/protocol"
)

// The keys of the database. Format version 1 has [oldSlots].
const (
	recordPrefix = "2/" // starts the key of each record
	logKey       = "2-log"
	asideKey     = "aside"
)

// pageSize is how many records are read in the background, or imported, at a time.
const pageSize = 200

// A Store keeps one tab's records in step with the browser's database, one record
// to a key. It decides what to read and write; the page's script only does it.
//
// A transaction is [Store.Flush], [Store.Read] from inside it, and [Store.Done].
type Store struct {
	out *protocol.Outbox
	set *recordSet

	epoch, writes int      // the log, as far as this tab has followed it
	followed      bool     // it has seen the log
	opened        bool     // the settings and notes have been read
	wanted, known []string // prefixes to read, and those that were
	behind        []string // keys that other tabs have written
	after         string   // where the reading of everything has got to, while it goes on
	complete      bool     // everything has been read once

	imported  []string // keys and texts that note version 1's saves as imported, and have yet to be written
	aside     string   // damaged texts in the database
	damaged   string   // and those that have yet to join them
	asideDue  bool     // another tab may have added to them
	rescues   []string
	importing *Import

	due      bool // a transaction is wanted even if nothing changed
	tried    int  // the set's revision when the last one began
	failures int  // in a row
	readable bool // the last one got as far as reading, as it does when the disk is full
	eventful bool // its last step may have changed what is shown
	busy     *transaction
}

// newStore adds to a set the rescue copies that earlier pages left, whose names and texts come in turn.
func newStore(out *protocol.Outbox, set *recordSet, rescues []string) *Store {
	s := &Store{out: out, set: set, due: true, asideDue: true}
	for i := 1; i < len(rescues); i += 2 {
		s.rescues = append(s.rescues, rescues[i-1])
		set.addLines(rescues[i], unsaved)
	}
	return s
}

// Failing reports whether the database is out of order.
func (s *Store) Failing() bool { return s.failures > 1 }

// Unreadable reports whether it cannot even be read, so that it may hold games that the tab lacks.
func (s *Store) Unreadable() bool { return s.Failing() && !s.readable }

// Saved reports whether every change is stored.
func (s *Store) Saved() bool {
	return len(s.set.unsaved) == 0 && len(s.imported) == 0 && s.importing == nil && s.damaged == ""
}

// Idle reports whether all that was asked for has been done, or has failed.
func (s *Store) Idle() bool { return s.busy == nil && !s.wantsTransaction() }

// wantsTransaction has a failure tried again once, and after that at a change or a [Store.Refresh].
func (s *Store) wantsTransaction() bool {
	gaveUp := s.Failing() && s.tried == s.set.revision
	return s.due || s.canImport() || !s.Saved() && !gaveUp
}

// Opened reports whether the settings and notes have been read, or cannot be.
func (s *Store) Opened() bool { return s.opened || s.Unreadable() }

// Complete reports whether every record has been read, or cannot be: there is nothing to wait for.
func (s *Store) Complete() bool { return s.complete || s.Unreadable() }

// Whole reports whether the tab really holds every stored record.
func (s *Store) Whole() bool { return s.complete && !s.reading() && !s.Unreadable() }

func (s *Store) reading() bool { return s.after != "" || len(s.behind)+len(s.wanted) > 0 }

// knows is [Store.Complete] for the records under one prefix.
func (s *Store) knows(prefix string) bool { return s.Complete() || slices.Contains(s.known, prefix) }

// want has the records under a prefix read next.
func (s *Store) want(prefix string) {
	if !s.knows(prefix) && !slices.Contains(s.wanted, prefix) {
		s.wanted, s.due = append(s.wanted, prefix), true
	}
}

// ReadAll starts to read every record, a page at a time.
func (s *Store) ReadAll() {
	if !s.complete && s.after == "" {
		s.readAgain()
	}
}

func (s *Store) readAgain() { s.after, s.due = recordPrefix, true }

// Refresh asks for a look at what other tabs wrote.
func (s *Store) Refresh() { s.due, s.asideDue = true, true }

// Aside returns the damaged texts that were set aside, if any.
func (s *Store) Aside() string { return s.aside + s.damaged }

func (s *Store) setAside(text string) {
	if strings.Contains(s.Aside(), text) {
		return
	}
	if s.Aside() != "" {
		s.damaged += "\n"
	}
	s.damaged += text
}

// Rescue guards against the page going before its last transaction commits. It copies
// the unsaved records to synchronous storage, in place of any earlier copies.
func (s *Store) Rescue() {
	var name string
	var text strings.Builder
	for _, r := range s.set.unsaved {
		text.WriteString(r.text())
	}
	replaced := s.rescues
	s.rescues = nil
	if len(s.set.unsaved) > 0 {
		name = strconv.Itoa(s.set.random())
		s.rescues = []string{name}
	}
	if len(s.rescues)+len(replaced) > 0 {
		s.out.Emit(protocol.Rescue(name, text.String(), protocol.Pack(replaced)))
	}
}

// Routine reports whether the event just handled was a step of a transaction that brought no news.
func (s *Store) Routine(event protocol.Event) bool {
	switch event.(type) {
	case protocol.StoreRead, protocol.StoreDone:
		return !s.eventful
	}
	return false
}
