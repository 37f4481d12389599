// Package input owns the half-made gesture: the pointer that is down, the held
// cards and the keyboard's cursor. It turns events into intents, and changes nothing else.
package input

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/geometry"
)

// A Table is what a gesture is made on.
type Table struct {
	Board  game.Board
	Layout geometry.Layout
	OneTap bool // a single tap sends cards to their best column
}

// An Intent is one of the types below. Columns count from 0.
type Intent any

type (
	// Move asks for a move, which may not be legal.
	Move game.Move
	// Refused reports cards that cannot be lifted.
	Refused struct{ Refusal *game.Refusal }
	// Nowhere reports a card that was sent to its best column, and has none.
	Nowhere struct{ Card game.Card }
	// Lifted reports that cards have left their place.
	Lifted struct{}
	// PickedUp reports that they stay held, and which columns take all of them, or some.
	PickedUp struct {
		Cards             Cards
		TakeAll, TakeSome []int
	}
	// Released reports held cards that go home.
	Released struct{ Cards Cards }
	// PutBack reports that the player meant them to.
	PutBack struct{}
	// Focus asks for the keyboard's focus on a column.
	Focus struct{ Column int }
	// Pointed reports the cursor on the hindmost of some cards; on none, if the column is empty.
	Pointed struct{ Cards Cards }
)

// Gestures follows the player's hands. Its zero value is ready to use.
type Gestures struct {
	held    Cards
	press   press
	cursor  cursor
	byKeys  bool // the cursor is drawn only then
	intents []Intent
}

func (g *Gestures) intend(intent Intent) { g.intents = append(g.intents, intent) }

// Take returns the intents since it was last called.
func (g *Gestures) Take() []Intent {
	intents := g.intents
	g.intents = nil
	return intents
}

// Reset forgets the gesture, as the cards have changed under it.
func (g *Gestures) Reset() { g.held, g.press, g.cursor.count = Cards{}, press{}, 0 }

// A State is what there is to draw of a gesture.
type State struct {
	Held     Cards
	Pressing bool // a pointer is down
	Dragging bool
	Column   int // the cursor's
	Cursor   int // how many cards from the front it is drawn; 0 for not at all
}

// State returns how the gesture stands on a board.
func (g *Gestures) State(b game.Board) State {
	s := State{Held: g.held, Pressing: g.press.phase != idle, Dragging: g.press.phase == dragging, Column: g.cursor.column}
	if g.byKeys && !g.held.Any() {
		s.Cursor = g.underCursor(b).Count
	}
	return s
}

// WantsCountButtons reports whether the held run needs another way to be split
// than tapping a card: it was picked by its column, or its cards lie too close.
func (g *Gestures) WantsCountButtons(t Table) bool {
	if !g.held.Any() || g.press.phase == dragging || t.Board.Run(g.held.Column) < 2 {
		return false
	}
	const easyToTap = 16
	return g.held.byColumn || t.Layout.FanOf(t.Board, g.held.Column).Up < easyToTap
}
