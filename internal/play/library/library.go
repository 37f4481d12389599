// Package library owns every kept game and the settings, and their way into the browser's storage.
package library

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/internal/play/library/record"
	"github.com/spinneret/spinneret/internal/play/library/statistics"
	"github.com/spinneret/spinneret/internal/play/library/store"
	"github.com/spinneret/spinneret/internal/play/outbox"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// Start is what a library is given when its tab opens.
type Start struct {
	Rescues  []string // see [protocol.Rescued]
	Defaults string   // the publisher's settings, as the query of a URL
	Now      func() int
	Random   func() int // 31 bits
}

// A Library is one tab's copy of what the device keeps.
type Library struct {
	Storage

	defaults string
	settings []chosen // a cache, as every frame asks for them all
	levels   [3]*statistics.Level
	cachedAt int // the set's revision
}

type chosen struct {
	setting *protocol.Setting
	value   string
}

// New returns a library that has yet to read the store.
func New(out *outbox.Outbox, start Start) *Library {
	set := &record.Set{Now: start.Now, Random: func() int {
		for {
			if n := start.Random(); n != 0 {
				return n
			}
		}
	}}
	return &Library{Storage: Storage{out: out, set: set, store: store.New(set, items(start.Rescues))}, defaults: "&" + start.Defaults}
}

// Random draws a deal number, or an ID, with every value equally likely.
func (l *Library) Random() int { return l.set.Random() }

// Now returns the time, in milliseconds from 1970.
func (l *Library) Now() int { return l.set.Now() }

func (l *Library) dropStaleCaches() {
	if l.cachedAt != l.set.Revision {
		l.settings, l.levels, l.cachedAt = l.settings[:0], [3]*statistics.Level{}, l.set.Revision
	}
}

// Setting returns a setting's value.
func (l *Library) Setting(s *protocol.Setting) string {
	l.dropStaleCaches()
	for _, c := range l.settings {
		if c.setting == s {
			return c.value
		}
	}
	value, _ := l.set.Value(record.Setting, s.Name)
	if !slices.Contains(s.Choices, value) {
		value = l.standard(s)
	}
	l.settings = append(l.settings, chosen{s, value})
	return value
}

// standard returns the publisher's value for a setting, or else its own default.
func (l *Library) standard(s *protocol.Setting) string {
	name := s.Name
	if s == protocol.LastLevel {
		name = "suits"
	}
	_, rest, _ := strings.Cut(l.defaults, "&"+name+"=")
	if value, _, _ := strings.Cut(rest, "&"); slices.Contains(s.Choices, value) {
		return value
	}
	return s.Default
}

// FirstLevel returns the count of suits in a game that the player has not chosen.
func (l *Library) FirstLevel() int {
	suits, _ := strconv.Atoi(l.standard(protocol.LastLevel))
	return suits
}

// LastLevel returns the count of suits that the player last chose.
func (l *Library) LastLevel() int {
	suits, _ := strconv.Atoi(l.Setting(protocol.LastLevel))
	return suits
}

// Is reports whether a switch is on.
func (l *Library) Is(s *protocol.Setting) bool { return l.Setting(s) == protocol.On }

// Set changes a setting, if the value is one of its choices.
func (l *Library) Set(s *protocol.Setting, value string) {
	if slices.Contains(s.Choices, value) && value != l.Setting(s) {
		l.set.Put(record.Setting, s.Name, value, l.set.Stamp())
	}
}

// Toggle throws a switch, and reports whether it is then on.
func (l *Library) Toggle(s *protocol.Setting) bool {
	value := protocol.On
	if l.Is(s) {
		value = protocol.Off
	}
	l.Set(s, value)
	return value == protocol.On
}

// Note returns what was last noted under a name, in any tab or merged device, or "".
func (l *Library) Note(name string) string {
	value, _ := l.set.Value(record.Note, name)
	return value
}

// SetNote keeps any text under a name. Every note is read before the table opens, so they are to be few and short.
func (l *Library) SetNote(name, value string) {
	if value != l.Note(name) {
		l.set.Put(record.Note, name, value, l.set.Stamp())
	}
}

// Level returns the statistics for 1, 2 or 4 suits. They are whole once the library is [Storage.Complete].
func (l *Library) Level(suits int) *statistics.Level {
	if l.dropStaleCaches(); l.levels[suits/2] == nil {
		l.levels[suits/2] = statistics.Of(l.set, suits)
	}
	return l.levels[suits/2]
}

// ResetStatistics starts the statistics again. Kept games count again from their next move.
func (l *Library) ResetStatistics() { l.set.Put(record.Note, record.ResetNote, "", l.set.Stamp()) }

// Revision grows at every change, and results at those that may change which games are won.
func (l *Library) Revision() (all, results int) { return l.set.Revision, l.set.Results }
