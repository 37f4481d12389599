// Package current owns the game that is being played, and its clock. No other code makes a move in it.
package current

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/save"
)

// A Reader can look at a game, and not change it.
type Reader interface {
	Board() game.Board
	Opening() game.Board
	Score() int
	Played() int
	Undone() int
	Undos() int
	Step(n int) game.Step
	Moves() []game.Move
	Line() []game.Move
}

// A Game is the current game. Until it is laid, it is an empty table.
type Game struct {
	play  *game.Game
	clock clock
	now   func() float64
	about save.Game // without its History, which is made from play and clock
}

// New takes the source of the time, in milliseconds.
func New(now func() float64) *Game { return &Game{play: game.New(game.Board{}), now: now} }

// Read returns the game's cards and moves.
func (g *Game) Read() Reader { return g.play }

// Board returns the position.
func (g *Game) Board() game.Board { return g.play.Board() }

// Started reports whether a move has been made, even if it was undone.
func (g *Game) Started() bool { return g.play.Played()+g.play.Undone() > 0 }

// About returns the game's record without its History, which is slow to make.
func (g *Game) About() *save.Game {
	about := g.about
	return &about
}

// Record returns the game as the library keeps it.
func (g *Game) Record() save.Game {
	record := g.about
	record.History = save.HistoryOf(g.play, g.Millis())
	return record
}

// Lay makes a kept game the current one.
func (g *Game) Lay(record save.Game) {
	play, err := record.Replay(record.History)
	if err != nil {
		panic(err) // every history was played here, or replayed when it was read
	}
	g.play = play
	g.Adopt(record, record.History.Millis)
}

// Adopt takes what the library says of the same moves, and the time played.
func (g *Game) Adopt(record save.Game, millis int) {
	g.clock.stored = record.History.Millis
	g.about, g.about.History = record, save.History{}
	g.setClock(millis)
}

// MarkAssisted notes that the player has learnt something of the hidden cards.
func (g *Game) MarkAssisted() { g.about.Assisted = true }

// Play makes a move, or returns why not.
func (g *Game) Play(m game.Move) *game.Refusal {
	refusal := g.Board().Check(m)
	if refusal == nil {
		g.PlayLine([]game.Move{m})
	}
	return refusal
}

// PlayLine makes moves that are known to be legal.
func (g *Game) PlayLine(moves []game.Move) {
	for _, m := range moves {
		if _, err := g.play.Play(m); err != nil {
			panic(err)
		}
	}
	g.setClock(g.Millis())
}

// GoTo undoes or redoes until a count of moves stand, and reports whether that changed anything.
func (g *Game) GoTo(played int) bool {
	before := g.play.Played()
	for g.play.Played() > played && g.play.Undo() {
	}
	for g.play.Played() < played && g.play.Redo() {
	}
	g.setClock(g.Millis())
	return g.play.Played() != before
}
