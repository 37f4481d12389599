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

// Focused follows the focus to a column.
func (g *Gestures) Focused(column int) {
	g.byKeys = true
	if column != g.cursor.column && column >= 0 && column < game.Columns {
		g.cursor = cursor{column: column}
	}
}

// Act carries out an action of the cursor or the held cards, and reports whether it was one.
func (g *Gestures) Act(b game.Board, e protocol.Acted) bool {
	switch e.Action {
	case protocol.Left:
		g.goTo(g.cursor.column - 1)
	case protocol.Right:
		g.goTo(g.cursor.column + 1)
	case protocol.First:
		g.goTo(0)
	case protocol.Last:
		g.goTo(game.Columns - 1)
	case protocol.More:
		g.reach(b, +1)
	case protocol.Fewer:
		g.reach(b, -1)
	case protocol.Choose:
		g.choose(b)
	case protocol.Column:
		if number := e.Number(); number >= 1 && number <= game.Columns {
			g.cursor = cursor{column: number - 1}
			g.choose(b)
		}
	case protocol.PutBack:
		g.PutBack()
	case protocol.Best:
		g.sendToBest(b, g.chosen(b))
	default:
		return false
	}
	return true
}

// goTo moves the cursor, round the ends. The focus follows, so a screen reader reads the column's name.
func (g *Gestures) goTo(column int) {
	g.cursor = cursor{column: (column + game.Columns) % game.Columns}
	g.intend(Focus{g.cursor.column})
}

// underCursor returns the cards that Enter would pick up.
func (g *Gestures) underCursor(b game.Board) Cards {
	if g.cursor.count == 0 {
		return wholeRun(b, g.cursor.column)
	}
	return Cards{Column: g.cursor.column, Count: g.cursor.count}
}

// chosen returns the held cards, or else those under the cursor.
func (g *Gestures) chosen(b game.Board) Cards {
	if g.held.Any() {
		return g.held
	}
	return g.underCursor(b)
}

// choose picks up at the cursor, or drops there.
func (g *Gestures) choose(b game.Board) {
	g.intend(Focus{g.cursor.column})
	if g.held.Any() {
		g.dropOn(b, g.cursor.column)
	} else {
		g.pickUp(b, g.underCursor(b))
	}
}

// reach holds more or fewer cards or, with none held, moves the cursor along its column.
func (g *Gestures) reach(b game.Board, by int) {
	if held := g.held; held.Any() {
		held.Count, held.loose = min(max(held.Count+by, 1), b.Run(held.Column)), false
		g.pickUp(b, held)
		return
	}
	column := g.cursor.column
	g.cursor.count = min(max(g.underCursor(b).Count+by, 1), b.Height(column)-b.FaceDown(column))
	g.intend(Focus{column})
	g.intend(Pointed{Cards{Column: column, Count: g.cursor.count}})
}
