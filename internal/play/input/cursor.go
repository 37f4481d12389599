package input

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// A cursor is the keyboard's place on the table.
type cursor struct {
	column int
	count  int // cards from the front to the one under the cursor; 0 for the column's whole run
}

// cards returns those that Enter would pick up.
func (c cursor) cards(b game.Board) Cards {
	if c.count == 0 {
		return wholeRun(b, c.column)
	}
	return Cards{Column: c.column, Count: c.count}
}

// Focused follows the focus to a column.
func (g *Gestures) Focused(b game.Board, e protocol.ColumnFocused) {
	g.byKeys = !e.ByPointer
	if e.Column != g.cursor.column && e.Column >= 0 && e.Column < b.Width() {
		g.cursor = cursor{column: e.Column}
	}
}

// Act carries out an action of the cursor or the held cards.
func (g *Gestures) Act(s Surface, e protocol.Acted) {
	chosen := g.held
	if !chosen.Any() {
		chosen = g.cursor.cards(s.Board)
	}
	switch e.Action {
	case protocol.Left:
		g.goTo(s.Board, g.cursor.column-1)
	case protocol.Right:
		g.goTo(s.Board, g.cursor.column+1)
	case protocol.First:
		g.goTo(s.Board, 0)
	case protocol.Last:
		g.goTo(s.Board, s.Board.Width()-1)
	case protocol.More:
		g.reach(s, +1)
	case protocol.Fewer:
		g.reach(s, -1)
	case protocol.Choose:
		g.choose(s)
	case protocol.Column:
		if number := e.Number(); number >= 1 && number <= s.Board.Width() {
			g.cursor = cursor{column: number - 1}
			g.choose(s)
		}
	case protocol.PutBack:
		g.sought = sought{}
		g.putBack()
	case protocol.Best:
		g.sought = sought{}
		g.sendToBest(s, chosen)
	case protocol.Find:
		g.seek(s.Board, chosen)
	}
}

// goTo moves the cursor, round the ends. The focus follows, so a screen reader reads the column's name.
func (g *Gestures) goTo(b game.Board, column int) {
	g.cursor = cursor{column: (column + b.Width()) % b.Width()}
	g.intend(Focus{g.cursor.column})
}

// choose picks up at the cursor, or drops there.
func (g *Gestures) choose(s Surface) {
	g.sought = sought{}
	g.intend(Focus{g.cursor.column})
	if g.held.Any() {
		g.dropOn(s, g.cursor.column)
	} else {
		g.pickUp(s, g.cursor.cards(s.Board))
	}
}

// reach holds more or fewer cards or, with none held, moves the cursor along its column.
func (g *Gestures) reach(s Surface, by int) {
	b, column := s.Board, g.cursor.column
	g.sought = sought{}
	if g.held.Any() {
		g.pickUp(s, g.held.resized(s, by))
		return
	}
	g.cursor.count = min(max(g.cursor.cards(b).Count+by, 1), b.Height(column)-b.FaceDown(column))
	g.intend(Focus{column})
	g.intend(Pointed{Cards{Column: column, Count: g.cursor.count}})
}
