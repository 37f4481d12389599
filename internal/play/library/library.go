// Package library owns every kept game and the settings, and their way into the browser's storage.
package library

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/internal/play/outbox"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/save"
)

// A Library is one tab's copy of what the device keeps.
type Library struct {
	out       *outbox.Outbox
	keeper    *save.Keeper
	defaults  string
	aside     string // damaged saves, kept for the player to download
	failing   bool
	rescued   bool // a rescue copy may be lying about
	persisted bool
}

// New takes the rescue copy that an earlier tab left, if any, and the publisher's settings.
func New(out *outbox.Outbox, rescue, defaults string) *Library {
	return &Library{out: out, keeper: save.NewKeeper(rescue), rescued: rescue != "", defaults: "&" + defaults}
}

// Profile returns all that is kept, for reading only.
func (l *Library) Profile() *save.Profile { return l.keeper.Profile }

// Change alters what is kept. It may be run again, on what another tab has written.
func (l *Library) Change(apply func(*save.Profile)) { l.keeper.Change("", apply) }

// Setting returns a setting's value.
func (l *Library) Setting(s *protocol.Setting) string {
	if value := l.Profile().Setting(s.Name); slices.Contains(s.Choices, value) {
		return value
	}
	return l.standard(s)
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

// Is reports whether a switch is on.
func (l *Library) Is(s *protocol.Setting) bool { return l.Setting(s) == protocol.On }

// Set changes a setting, if the value is one of its choices.
func (l *Library) Set(s *protocol.Setting, value string) {
	if slices.Contains(s.Choices, value) && value != l.Setting(s) {
		l.keeper.Change(s.Name, func(profile *save.Profile) { profile.Set(s.Name, value) })
	}
}

func changeKey(what string, id int) string { return what + strconv.Itoa(id) }

// Keep stores the current game, and returns it as it is kept. After a move, it also counts that in the statistics.
func (l *Library) Keep(record save.Game, score int, moved bool) save.Game {
	key := changeKey("game", record.ID)
	switch {
	case moved && record.History.Won:
		key = "" // a win counts even if it is undone before it is stored
	case moved:
		key = changeKey("move", record.ID)
	}
	l.keeper.Change(key, func(profile *save.Profile) {
		profile.Keep(record)
		if moved {
			profile.CountMove(score)
		}
	})
	// Firefox asks the player's leave, so wait until there is a real game to lose.
	if moved && record.Rated() && !l.persisted {
		l.persisted = true
		l.out.Emit(protocol.Persist())
	}
	return l.Profile().Games[0]
}

// KeepTime stores a game's time alone, and so cannot undo a move that another tab has just made.
func (l *Library) KeepTime(record save.Game) {
	l.keeper.Change(changeKey("clock", record.ID), func(profile *save.Profile) {
		if g := profile.Find(record.ID); g != nil && SamePlay(g.History, record.History) {
			g.History.Millis = max(g.History.Millis, record.History.Millis)
		}
	})
}

// SamePlay reports whether two histories differ in nothing but time and undos.
func SamePlay(a, b save.History) bool { return a.Line == b.Line && a.Played == b.Played }

// Tally returns what the statistics hold of a game.
func (l *Library) Tally(id int) save.Tally {
	if kept := l.Profile().Find(id); kept != nil {
		return kept.Tally
	}
	return save.Tally{}
}
