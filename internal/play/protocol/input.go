package protocol

import (
	"strconv"

	"github.com/spinneret/spinneret/internal/play/geometry"
)

// A Pointer is one mouse, finger or pen, and where it is on the table.
type Pointer struct {
	ID     int
	At     geometry.Point
	Finger bool // or a pen: either may bounce
	// OnColumn is set when a screen reader or a switch presses a column itself, whatever card is at that point.
	OnColumn bool
	Furthest float64 // that it has been from where it went down
}

// The events of the hands.
type (
	PointerDown  Pointer
	PointerMoved Pointer
	PointerUp    Pointer
	// PointerCancelled reports that the system took the pointer away.
	PointerCancelled struct{}
	// Hovered reports that the mouse has come to rest on the table, or has moved on.
	Hovered struct {
		Resting bool
		At      geometry.Point
	}
	// KeyPressed reports a key going down.
	KeyPressed struct {
		Key, Code                   string // as in KeyboardEvent
		Shift, Command, Alt, Repeat bool   // Command is Ctrl or Cmd
		Focus                       Focus
	}
	// ColumnFocused reports that the focus came to a column, counted from 0.
	ColumnFocused struct {
		Column    int
		ByPointer bool
	}
)

// Focus is where the keyboard's focus is.
type Focus uint8

// The places for the focus. A click never leaves it on a button.
const (
	OnPage Focus = iota
	OnTable
	OnButton
	OnSlider
)

// IsInput reports whether the player caused an event, and so is waiting to see what comes of it.
func IsInput(event Event) bool {
	switch event.(type) {
	case PointerDown, PointerMoved, PointerUp, KeyPressed, ColumnFocused, Acted:
		return true
	}
	return false
}

func pointer(a Args) Pointer {
	return Pointer{a.Int("pointer"), point(a, "at"), a.Bool("finger"), a.Bool("onColumn"), a.Float("furthest")}
}

func init() {
	report("pointerDown", func(a Args) Event { return PointerDown(pointer(a)) })
	report("pointerMoved", func(a Args) Event { return PointerMoved(pointer(a)) })
	report("pointerUp", func(a Args) Event { return PointerUp(pointer(a)) })
	report("pointerCancelled", func(Args) Event { return PointerCancelled{} })
	report("hovered", func(a Args) Event { return Hovered{a.Bool("resting"), point(a, "at")} })
	report("columnFocused", func(a Args) Event { return ColumnFocused{a.Int("column"), a.Bool("byPointer")} })
	report("key", func(a Args) Event {
		e := KeyPressed{Key: a.String("key"), Code: a.String("code"), Shift: a.Bool("shift"), Command: a.Bool("command"), Alt: a.Bool("alt"), Repeat: a.Bool("repeat")}
		switch onTable, onButton, onSlider := a.Bool("onTable"), a.Bool("onButton"), a.Bool("onSlider"); {
		case onTable:
			e.Focus = OnTable
		case onButton:
			e.Focus = OnButton
		case onSlider:
			e.Focus = OnSlider
		}
		return e
	})
}

// The actions on the table.
var (
	Left       = ForHands.action("left")
	Right      = ForHands.action("right")
	First      = ForHands.action("first")
	Last       = ForHands.action("last")
	ReadColumn = ForTable.action("read-column")
	ReadTable  = ForTable.action("read-table")

	More    = ForHands.gameAction("more")
	Fewer   = ForHands.gameAction("fewer")
	Choose  = ForHands.gameAction("choose")
	Column  = ForHands.gameAction("column") // its value counts from 1
	PutBack = ForHands.gameAction("put-back")
	Best    = ForHands.gameAction("best")
	Deal    = ForTable.gameAction("deal")
	Undo    = ForTable.gameAction("undo")
	Redo    = ForTable.gameAction("redo")
	Carry   = ForHands.gameAction("carry")
	Find    = ForHands.gameAction("find")
)

// HeldDown is the value of an action that comes again because its key or button is still down.
const HeldDown = "held-down"

// TableHelp tells a screen reader's user which keys work.
var TableHelp = field("table-help")

// The settings of the hands.
var (
	OneTap      = toggle(PlayGroup, "one-tap", Off)
	DoubleTap   = toggle(PlayGroup, "double-tap", On)
	AutoCarry   = toggle(PlayGroup, "auto-carry", Off)
	FindOnHover = toggle(PlayGroup, "find-on-hover", On)
)

// Shake keeps how unsteady the finger has lately been. As a setting, it stays on its device.
var Shake = setting(Unlisted, "shake", "0", countsTo(MostShake)...)

// MostShake is low, so that a steady hand is soon trusted again.
const MostShake = 15

func countsTo(most int) (counts []string) {
	for n := range most + 1 {
		counts = append(counts, strconv.Itoa(n))
	}
	return counts
}

// GuardTaps has the page ignore presses of buttons that were not meant. It takes milliseconds and pixels.
func GuardTaps(bounceTime, freshTime, drift, steadyDrift int) Effect {
	return call("guardTaps", bounceTime, freshTime, drift, steadyDrift)
}

// ConsumeKey keeps the browser from acting on the key that is being handled.
func ConsumeKey() Effect { return call("consumeKey") }

// FocusColumn moves the keyboard's focus to a column, counted from 0.
func FocusColumn(column int) Effect { return call("focusColumn", column) }

// StartDrag has the page keep cards under the pointer. They are rows of [Cards], joined by spaces.
func StartDrag(cards string) Effect { return call("startDrag", cards) }

// EndDrag leaves them where they are.
func EndDrag() Effect { return call("endDrag") }

// DraggedX and DraggedY return how far the present drag has gone.
func DraggedX(h Host) float64 { return h.Call("draggedX").Float() }

// DraggedY is the twin of [DraggedX].
func DraggedY(h Host) float64 { return h.Call("draggedY").Float() }
