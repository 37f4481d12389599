// Package input owns the half-made gesture: the pointer that is down, the held
// cards and the keyboard's cursor. It turns events into intents, and changes nothing else.
package input

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/geometry"
)

// A Surface is what a gesture is made on.
type Surface struct {
	Board      game.Board
	Carries    []game.Move // the moves of mixed piles that a series of legal moves can make
	Layout     geometry.Layout
	OneTap     bool // a single tap sends cards to their best column
	DoubleTap  bool // two do
	AutoCarry  bool // a mixed pile is carried without asking
	LargePrint bool // which is often chosen along with unsteady hands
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
	// PickedUp reports that they stay held, and which columns take all of them, some, or their pile by a carry.
	PickedUp struct {
		Cards                          Cards
		TakeAll, TakeSome, TakeCarried []int
	}
	// Released reports held cards that go home.
	Released struct{ Cards Cards }
	// PutBack reports that the player meant them to.
	PutBack struct{}
	// Focus asks for the keyboard's focus on a column.
	Focus struct{ Column int }
	// Pointed reports the cursor on the hindmost of some cards; on none, if the column is empty.
	Pointed struct{ Cards Cards }
	// Sought asks where the cards are that a card goes on.
	Sought struct{ Card game.Card }
)

// Gestures follows the player's hands. Its zero value is ready to use.
type Gestures struct {
	held    Cards
	takes   [game.Columns]bool
	press   press
	taps    taps
	cursor  cursor
	byKeys  bool // the cursor is drawn only then
	sought  sought
	intents []Intent
}

func (g *Gestures) intend(intent Intent) { g.intents = append(g.intents, intent) }

// Take returns the intents since it was last called.
func (g *Gestures) Take() []Intent {
	intents := g.intents
	g.intents = nil
	return intents
}

// Reset forgets the gesture, as the cards have changed under it to those of a board.
func (g *Gestures) Reset(b game.Board) {
	g.held, g.press, g.sought = Cards{}, press{}, sought{}
	g.cursor = cursor{column: min(g.cursor.column, b.Width()-1)}
	g.taps.last.changed = true
}

// A State is what there is to draw of a gesture.
type State struct {
	Held     Cards
	Takes    [game.Columns]bool // dropping the held cards there would move them all
	Pressing bool               // a pointer is down
	Dragging bool
	Column   int       // the cursor's
	Cursor   int       // how many cards from the front it is drawn; 0 for not at all
	Sought   game.Card // the cards that it goes on are marked; Unknown for none
}

// State returns how the gesture stands on a board.
func (g *Gestures) State(b game.Board) State {
	s := State{Held: g.held, Pressing: g.press.phase != idle, Dragging: g.press.phase == dragging, Column: g.cursor.column, Sought: g.sought.card}
	if g.held.Any() {
		s.Takes = g.takes
	} else if g.byKeys {
		s.Cursor = g.cursor.cards(b).Count
	}
	return s
}

// WantsCountButtons reports whether the held cards need another way to be counted out
// than tapping one: they were picked by their column, or they lie too close.
func (g *Gestures) WantsCountButtons(s Surface) bool {
	const easyToTap = 16
	held := g.held
	if !held.Any() || g.press.phase == dragging || !held.byColumn && s.Layout.FanOf(s.Board, held.Column).Up >= easyToTap {
		return false
	}
	return held.Count > 1 || held.resized(s, +1).Count > 1
}
