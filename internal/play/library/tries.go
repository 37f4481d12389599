package library

import (
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/library/record"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// A Play is what has just become of the current game.
type Play struct {
	Moved bool // a move was made or redone
	Won   bool // the table is clear
	Score int
}

// Keep stores the current game, and returns it as it is kept. Until the player moves in it, it is
// only noted as the table, unless it has been reviewed, or the solver has given its cards away.
func (l *Library) Keep(t record.Try, play Play) record.Try {
	switch won := l.set.Follow(&t); {
	case !t.Won() && t.Kept() && l.set.Overtaken(&t): // or a reload would leap ahead to that version's moves
		t = l.branch(t)
	case !t.Won() || won == nil:
	case won.Line != t.Line:
		l.restoreWin(*won)
		t = l.branch(t)
	default: // going over a win again is no part of it
		t.Undos, t.Hints = won.Undos, won.Hints
	}
	switch {
	case t.Won() && play.Won:
		t.Millis = t.Result.Millis
	case !t.Won() && play.Moved:
		t.Moved, t.Date, t.Result = l.set.Stamp(), l.set.Now(), record.Result{}
		if play.Won {
			l.win(&t, play.Score)
		}
	}
	if play.Moved || t.Kept() || t.Review != "" || t.Assisted && t.Rated() {
		t = l.set.Save(t)
	}
	l.NoteTable(&t)
	return t
}

// restoreWin redoes the moves of a win that the player has gone back in.
func (l *Library) restoreWin(won record.Try) {
	if won.Won() && !won.Deleted {
		won.Played = won.Result.Moves
		l.set.Save(won)
	}
}

// branch goes on from a table in a new try of the same attempt.
func (l *Library) branch(t record.Try) record.Try {
	next := l.Again(&t)
	next.Line, next.Played, next.Groups, next.Undos, next.Hints, next.Millis = t.Line, t.Played, t.Groups, t.Undos, t.Hints, t.Millis
	return next
}

func (l *Library) win(t *record.Try, score int) {
	t.Result = record.Result{Ending: record.Won, At: t.Moved, Help: l.Help(t), Marks: record.Marks{Score: score, Millis: t.Millis, Moves: t.Played}}
	if t.Rated() { // Firefox asks the player's leave, so wait until there is something to lose
		l.out.Emit(protocol.Persist())
	}
}

// Help returns the most help that a try has had. What hints and the solver gave away outlasts a restart.
func (l *Library) Help(t *record.Try) record.Help {
	most := t.Help()
	for _, other := range l.set.Versions(func(other *record.Try) bool { return other.Attempt == t.Attempt }) {
		if help := other.Help(); help > record.WithUndo {
			most = max(most, help)
		}
	}
	return most
}

// Again returns a new try in the same attempt.
func (l *Library) Again(t *record.Try) record.Try {
	next := t.Fresh()
	next.ID, next.Attempt, next.Assisted = l.Random(), t.Attempt, t.Assisted
	return next
}

// NoteTable makes a game the one that a new tab opens, unless it is practice.
func (l *Library) NoteTable(t *record.Try) {
	if t.Kind != record.Practice {
		l.SetNote(record.TableNote, t.Mark())
	}
}

// KeepTime stores a game's time alone, and so cannot undo a move that another tab has just made.
func (l *Library) KeepTime(t record.Try) {
	if !t.Won() {
		l.set.SaveClock(t)
	}
}

// End notes that the player has left a try that is not won.
func (l *Library) End(t record.Try, ending record.Ending) {
	if !t.Won() && t.Result.Ending != ending {
		t.Result = record.Result{Ending: ending, At: l.set.Stamp(), Help: l.Help(&t)}
		l.set.Save(t)
	}
}

// Amend changes what a try that is not on the table says beside its moves.
func (l *Library) Amend(t record.Try, change func(*record.Try)) {
	if latest := l.set.Follow(&t); latest != nil {
		t = *latest
	}
	if !t.Deleted {
		change(&t)
		l.set.Save(t)
	}
}

// Delete drops a try. Only its result stays, for the statistics.
func (l *Library) Delete(t *record.Try) { l.set.Delete(*t) }

// Tries returns the kept tries that match, the last changed first, for reading only.
// It looks at every one, so it is not for every frame. See [Storage.Complete].
func (l *Library) Tries(matches func(*record.Try) bool) []*record.Try { return l.set.Tries(matches) }

// Find returns the try that a [record.Try.Ref] names, for reading only, or nil.
func (l *Library) Find(ref string) *record.Try { return l.set.Find(ref) }

// Follow returns what has become of a try, or nil if it is not kept.
func (l *Library) Follow(t *record.Try) *record.Try { return l.set.Follow(t) }

// KnowsDeal reports whether every try at a deal has been read. If not, they are read next.
func (l *Library) KnowsDeal(deal game.Deal) bool { return l.store.Knows(record.DealPrefix(deal)) }

// Unmark returns the try that a [record.Try.Mark] stands for, or nil, once that is known.
func (l *Library) Unmark(mark string) (t *record.Try, known bool) {
	if mark == "" {
		return nil, true
	}
	t, key := l.set.Unmark(mark)
	if !strings.HasPrefix(key, record.DealPrefix(game.Deal{})) {
		key = key[:strings.LastIndexByte(key, ' ')+1] // the rest of its attempt too
	}
	return t, key == "" || l.store.Knows(key)
}
