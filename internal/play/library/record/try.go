package record

import (
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/calendar"
)

// A Kind says where a table came from.
type Kind string

// The kinds of table. The first five are the choices of the new-game screen.
const (
	Random   Kind = "random"
	Winnable Kind = "winnable"
	Gentle   Kind = "gentle"
	Daily    Kind = "daily"
	ByNumber Kind = "number"
	Shared   Kind = "shared" // from a link that already held moves
	Practice Kind = "practice"
)

// An Ending is how a try ended. It is empty while the try goes on.
type Ending string

// The endings.
const (
	Won       Ending = "won"
	GivenUp   Ending = "given-up"
	Restarted Ending = "restarted"
)

// Help is the most help that a game had.
type Help int

// The kinds of help, from the least.
const (
	OnMyOwn Help = iota
	WithUndo
	WithHints
	Assisted // the solver looked at hidden cards
)

// Marks are the figures by which wins are compared.
type Marks struct{ Score, Millis, Moves int }

// A Result is the end of a try. That of a win never changes.
type Result struct {
	Ending Ending
	At     int // a stamp; 0 if version 1 recorded it, and so a [Balance] counts it
	Help   Help
	Marks  // of a win
}

// A Try is one go at a table, from its opening. A restart begins another try of
// the same attempt.
type Try struct {
	ID, Attempt int
	Kind        Kind
	Deal        game.Deal    // zero on a practice table
	Position    string       // the opening of a practice table
	Lesson      string       // the lesson or puzzle that a practice table belongs to
	Day         calendar.Day // the date of a daily deal
	Promise     string       // the winning line that a gentle deal was promised
	Replaced    string       // the [Try.Ref] of the try that the player left for this one

	Line         string // the moves, undone ones too
	Played       int    // how many of them stand
	Groups       string // which of them one undo takes back together
	Undos, Hints int
	Millis       int
	Assisted     bool

	Review     string // the coach's, in a form of its own
	ChanceLost int    // what the review found was given away, in tenths of a percent

	Result  Result
	Deleted bool // only what the statistics need is left

	Date    int // of the last move, in milliseconds from 1970; 0 if unknown
	Moved   int // the stamp of the last move
	Changed int // the stamp of the last change

	version vector // empty until the try is kept
	unknown string // fields of a later release
	text    string // as it is stored
}

// LastDay is 31 December 9999.
const LastDay = 2932896

// Table reads or writes what a try is a try at.
func (t *Try) Table(l *Line) {
	l.Number("id", &t.ID)
	l.Text("kind", (*string)(&t.Kind))
	deal := ""
	if t.Deal.Valid() {
		deal = t.Deal.String()
	}
	if l.Text("deal", &deal); deal != "" {
		t.Deal, _ = game.ParseDeal(deal)
	}
	l.Text("position", &t.Position)
	l.Text("lesson", &t.Lesson)
	l.Number("day", (*int)(&t.Day))
	l.Flag("assisted", &t.Assisted)
	l.Require("id", t.ID > 0)
	l.Require("kind", t.Kind != "")
	l.Require("deal", t.Deal.Valid() == (t.Kind != Practice))
	l.Require("day", t.Day <= LastDay)
}

// Progress reads or writes the play since the opening, in fields whose names start with prefix.
func (t *Try) Progress(l *Line, prefix string) {
	l.Number(prefix+"played", &t.Played)
	l.Number(prefix+"undos", &t.Undos)
	l.Number(prefix+"ms", &t.Millis)
	l.Text(prefix+"moves", &t.Line)
}

func (t *Try) fields(l *Line) {
	t.Table(l)
	l.Number("attempt", &t.Attempt)
	l.Text("version", (*string)(&t.version))
	l.Number("at", &t.Changed)
	l.Number("moved", &t.Moved)
	l.Number("date", &t.Date)
	l.Text("replaced", &t.Replaced)
	l.Flag("deleted", &t.Deleted)
	l.Text("result", (*string)(&t.Result.Ending))
	l.Number("result-at", &t.Result.At)
	l.Number("help", (*int)(&t.Result.Help))
	t.Result.Marks.fields(l, "result-")
	l.Number("hints", &t.Hints)
	l.Text("groups", &t.Groups)
	t.Progress(l, "")
	l.Text("promise", &t.Promise)
	l.Number("chance-lost", &t.ChanceLost)
	l.Text("review", &t.Review)
	l.Require("attempt", t.Attempt > 0)
	l.Require("help", t.Result.Help <= Assisted)
}

func (m *Marks) fields(l *Line, prefix string) {
	l.Number(prefix+"score", &m.Score)
	l.Number(prefix+"ms", &m.Millis)
	l.Number(prefix+"moves", &m.Moves)
}

// String returns the try as a line that [ParseTry] reads.
func (t Try) String() string {
	l := newLine(tryType)
	t.fields(l)
	return l.finish(t.unknown)
}

// ParseTry reads a try, without playing its moves. It returns nil if the line is not a whole one.
func ParseTry(l *Line) *Try {
	t := &Try{text: l.source}
	l.Require("type", l.Type == tryType)
	if t.fields(l); l.fault != nil {
		return nil
	}
	t.unknown = l.unknown()
	return t
}

const tryType = "try"

// DealPrefix returns what the keys of all tries at a deal start with.
func DealPrefix(deal game.Deal) string { return tryType + " " + deal.String() + " " }

// Key returns the key of the try's record.
func (t *Try) Key() string { return DealPrefix(t.Deal) + strconv.Itoa(t.ID) }

// Ref names the try for [Set.Find]. It tells apart the versions that two tabs or devices made at once.
func (t *Try) Ref() string { return t.Key() + "@" + strconv.Itoa(t.version.head()) }

// Kept reports whether the try has been saved.
func (t *Try) Kept() bool { return t.version != "" }

// Rated reports whether the try belongs in the statistics.
func (t *Try) Rated() bool { return t.Kind != Practice && t.Kind != Shared }

// Won reports whether the try was ever won, even if moves were undone since.
func (t *Try) Won() bool { return t.Result.Ending == Won }

// Help returns the most help that this try alone has had.
func (t *Try) Help() Help {
	switch {
	case t.Assisted:
		return Assisted
	case t.Hints > 0:
		return WithHints
	case t.Undos > 0:
		return WithUndo
	}
	return OnMyOwn
}

// Fresh returns a try at the same table that has no ID and no past.
func (t *Try) Fresh() Try {
	return Try{Kind: t.Kind, Deal: t.Deal, Position: t.Position, Lesson: t.Lesson, Day: t.Day, Promise: t.Promise}
}

// Opening returns the table before the first move.
func (t *Try) Opening() (game.Board, error) {
	if t.Deal.Valid() {
		return t.Deal.Board(), nil
	}
	return game.ParsePosition(t.Position)
}

// Replay plays the try's moves again, so that no record can yield an illegal table.
func (t *Try) Replay() (*game.Game, error) {
	opening, err := t.Opening()
	if err != nil {
		return nil, err
	}
	line, err := game.ParseMoves(t.Line)
	if err != nil {
		return nil, err
	}
	return game.Restore(opening, line, t.Played, t.Undos)
}

// Verify faults the line that a try was read from unless its moves are legal. It
// reports whether they win. Unlike [Try.Replay] it keeps no position on the way.
func (t *Try) Verify(l *Line) (wins bool) {
	if t.Deleted || l.fault != nil {
		return false
	}
	board, err := t.Opening()
	l.Require("position", err == nil && !board.Won())
	moves, err := game.ParseMoves(t.Line)
	for i := 0; i < len(moves) && err == nil; i++ {
		board, _, err = board.Play(moves[i])
	}
	l.Require("moves", err == nil)
	l.Require("played", t.Played <= len(moves))
	l.Require("result", !t.Won() || board.Won())
	return l.fault == nil && board.Won()
}

// holds reports whether t has every move of other, and any win.
func (t *Try) holds(other *Try) bool {
	rest, begins := strings.CutPrefix(t.Line, other.Line)
	return !t.Deleted && !other.Deleted && (t.Won() || !other.Won()) && begins && (other.Line == "" || rest == "" || rest[0] == '.')
}

// after is a total order: the later change first.
func (t *Try) after(other *Try) bool {
	return t.Changed > other.Changed || t.Changed == other.Changed && t.text > other.text
}

// supersedes reports whether other, a version of the same try, can be forgotten
// beside t. The clock is saved without a new version, so it settles a tie.
func (t *Try) supersedes(other *Try) bool {
	switch {
	case !t.version.includes(other.version):
		return false
	case !other.version.includes(t.version):
		return true
	case t.Millis != other.Millis:
		return t.Millis > other.Millis
	}
	return !other.after(t)
}
