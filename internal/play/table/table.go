// Package table owns the mode, the notices and the open dialog, and carries a change of the current
// game to what follows from it: the save, the gesture, the speech and the cards' places.
package table

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/current"
	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/lesson"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// A Revision counts what has happened on a table. Whoever follows the table compares it with the last that they saw.
type Revision struct {
	Games     int // that have been opened
	Positions int // that the current game has had, their openings included
}

// A Table is the current game as it is shown and handled.
type Table struct {
	Hands   *Hands
	Notices *Notices
	Dialogs *Dialogs
	Study   *Study
	Saver   *Saver

	out     *protocol.Outbox
	game    *current.Try
	library *library.Library

	revision  Revision
	freshWin  bool // the last run has just left the table
	guided    bool // it is a lesson that names its moves, which a carry would miss, or make for the learner
	mode      protocol.Mode
	copy      current.Reader // what is shown in place of the game, in the modes that show a copy
	layout    geometry.Layout
	trail     trail
	attention attention
	pieces    view.Pieces
}

// New returns a table that is waiting for its first game.
func New(out *protocol.Outbox, kept *library.Library) *Table {
	t := &Table{out: out, game: current.New(out.Now), library: kept, Notices: &Notices{out: out}}
	t.Hands, t.Dialogs, t.Study, t.trail.table = &Hands{table: t}, &Dialogs{table: t}, &Study{table: t}, t
	t.Saver = &Saver{out, t.game, kept}
	return t
}

// Mode returns what the table is being used for.
func (t *Table) Mode() protocol.Mode { return t.mode }

// Revision returns how much has happened.
func (t *Table) Revision() Revision { return t.revision }

// Game returns the current game's cards and moves.
func (t *Table) Game() current.Reader { return t.game.Read() }

// About returns where the current game came from.
func (t *Table) About() *library.Try { return t.game.About() }

// Lesson returns the ID of the lesson that the current game is, or "".
func (t *Table) Lesson() string { return t.About().Lesson }

// Record returns the current game as the library keeps it.
func (t *Table) Record() library.Try { return t.game.Record() }

// Millis returns the time played.
func (t *Table) Millis() int { return t.game.Millis() }

// SkipSleep comes before each event: see [current.Try.SkipSleep].
func (t *Table) SkipSleep() { t.game.SkipSleep() }

// Layout returns the table's measurements, for the game that is on it.
func (t *Table) Layout() geometry.Layout {
	layout := t.layout
	layout.Columns = t.game.Board().Width()
	return layout
}

// WakeAt returns when the table next changes by itself, or 0.
func (t *Table) WakeAt() float64 {
	return protocol.Soonest(t.game.NextTick(), t.trail.nextAt, t.Hands.gestures.WakeAt())
}

// ShowsWin reports whether the current game is on the table, with its last run cleared.
func (t *Table) ShowsWin() bool { return !t.mode.ShowsCopy() && t.Shown().Board().Won() }

// Shown returns the game whose cards are on the table: the current one, as far as they have come, or a copy.
func (t *Table) Shown() current.Reader {
	if t.mode.ShowsCopy() {
		return t.copy
	}
	return t.trail.game()
}

// Load puts a game on the table, unless its moves break the rules.
func (t *Table) Load(try library.Try) bool {
	first := t.mode == protocol.Loading
	legal := t.game.Load(try)
	if !legal {
		return false
	}
	lessons := lesson.From(try.Lesson)
	t.guided = len(lessons) > 0 && !lessons[0].Free
	t.showGame()
	t.revision.Games++
	t.Saver.MarkTab()
	t.positionChanged()
	if first {
		t.pieces.Settle()
	}
	return true
}

// ShowCopy shows another game in place of the current one. It is called again whenever that game changes.
func (t *Table) ShowCopy(mode protocol.Mode, copy current.Reader) {
	t.setMode(mode, copy)
	t.cardsChanged()
}

// DropCopy goes back to the current game, after playing a line in it or going back in it, if need be.
func (t *Table) DropCopy(played int, line []game.Move) {
	t.showGame()
	if len(line) > 0 {
		t.PlayLine(line)
		return
	}
	changed := t.game.GoTo(played)
	if changed {
		t.commit(false)
	} else {
		t.cardsChanged()
	}
}

func (t *Table) showGame() { t.setMode(protocol.Playing, nil) }

func (t *Table) setMode(mode protocol.Mode, copy current.Reader) {
	wasStudying := t.Study.IsOpen()
	t.mode, t.copy = mode, copy
	if t.Study.IsOpen() && !wasStudying {
		t.Saver.SaveTime()
	}
	t.game.SetWatched(t.watched())
}

// movable returns the table whose cards the player's hands are on.
func (t *Table) movable() game.Board {
	if t.Study.IsOpen() {
		return t.copy.Board()
	}
	return t.game.Board()
}

// positionChanged drops all that was about the position before.
func (t *Table) positionChanged() {
	t.cardsChanged()
	t.revision.Positions++
	t.freshWin = false
}

// cardsChanged follows any change to the cards that are shown, a copy's too.
func (t *Table) cardsChanged() {
	t.trail.drop()
	t.Hands.reset()
	t.Notices.Clear()
	t.pieces.Arrange(t.Shown())
}

// Describe fills in the table's part of what there is to draw.
func (t *Table) Describe(s *view.State) {
	s.Mode, s.Game, s.Layout, s.Pieces = t.mode, t.Shown(), t.Layout(), t.pieces.Read()
	s.Marked = t.Notices.Marked()
	s.Gesture, s.Millis = t.Hands.Gesture(), t.Millis()
}
