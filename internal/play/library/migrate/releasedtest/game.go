package releasedtest

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/calendar"
)

// A Kind says where a table came from. Its value is its name in a save.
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

// A Game is one attempt at a table, restarts included.
type Game struct {
	ID       int
	Kind     Kind
	Deal     game.Deal    // zero on a practice table
	Position game.Board   // the opening of a practice table
	Lesson   string       // the lesson that a practice table belongs to, if any
	Day      calendar.Day // the date of a daily deal
	Replaced int          // the ID of the game that the player left for this one
	Assisted bool

	History History
	Before  History // as it stood at the last restart
	Tally   Tally
}

// A History is the play since the opening, or since the last restart.
type History struct {
	Line   string // the moves, undone ones too
	Played int
	Undos  int
	Millis int
	Won    bool // follows from the moves, and is not stored
}

// A Tally is what the statistics have recorded of an attempt.
type Tally struct {
	Played, Won, GivenUp bool
	Bests                Bests
}

// HistoryOf returns what there is to store of a game in play.
func HistoryOf(g *game.Game, millis int) History {
	return History{game.FormatMoves(g.Line()), g.Played(), g.Undos(), millis, g.Board().Won()}
}

// Opening returns the table before the first move.
func (g *Game) Opening() game.Board {
	if g.Kind == Practice {
		return g.Position
	}
	return g.Deal.Board()
}

// Replay plays a history again from the game's opening.
func (g *Game) Replay(h History) (*game.Game, error) {
	line, err := game.ParseMoves(h.Line)
	if err != nil {
		return nil, err
	}
	return game.Restore(g.Opening(), line, h.Played, h.Undos)
}

// Touched reports whether the attempt holds anything of the player's.
func (g *Game) Touched() bool { return g.History.Line != "" || g.Before.Line != "" || g.Assisted }

// Unfinished reports whether the attempt is worth resuming.
func (g *Game) Unfinished() bool { return g.Touched() && !g.History.Won }

// Rated reports whether the attempt belongs in the statistics.
func (g *Game) Rated() bool { return g.Kind != Practice && g.Kind != Shared }
