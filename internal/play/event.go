package play

import "github.com/spinneret/spinneret/internal/play/geometry"

// An Event is something that happened in the browser.
type Event interface{ happen(*Player) }

// IsInput reports whether the player caused an event, and so is waiting to see what comes of it.
func IsInput(event Event) bool {
	switch event.(type) {
	case PointerDown, PointerMoved, PointerUp, KeyPressed, ColumnFocused, Acted:
		return true
	}
	return false
}

// Resized reports the table's measurements.
type Resized struct {
	Layout geometry.Layout
	Beat   float64 // the style sheet's unit of time, in milliseconds; 0 if nothing is to move
}

// Shown reports that the page became visible or hidden.
type Shown struct{ Visible bool }

// Woke reports that the time in [Frame.WakeAt] has come.
type Woke struct{}

// LinkFollowed reports a new fragment in the address.
type LinkFollowed struct{ Fragment string }

// PointerDown, PointerMoved and PointerUp follow a mouse, finger or pen on the table.
type (
	PointerDown  Pointer
	PointerMoved Pointer
	PointerUp    Pointer
)

// A Pointer is one mouse, finger or pen, and where it is.
type Pointer struct {
	ID int
	At geometry.Point
}

// PointerCancelled reports that the system took the pointer away.
type PointerCancelled struct{}

// KeyPressed reports a key going down.
type KeyPressed struct {
	Key                         string // as in KeyboardEvent.key
	Shift, Command, Alt, Repeat bool   // Command is Ctrl or Cmd
	Focus                       Focus
}

// Focus is where the keyboard's focus is.
type Focus uint8

// The places for the focus. A click never leaves it on a button.
const (
	OnPage Focus = iota
	OnTable
	OnButton
)

// ColumnFocused reports that the focus came to a column.
type ColumnFocused struct{ Column int }

// Acted reports a pressed button. Value says which, where several share an action.
type Acted struct{ Action, Value string }

// Changed reports a form control's new value; a checkbox is "on" or "off".
type Changed struct{ Name, Value string }

// FileChosen brings a backup to import. A file that is too large is not read.
type FileChosen struct {
	Size       int
	Text       string
	Unreadable bool
}

// Copied answers a [Copy].
type Copied struct{ OK bool }

// UpdateReady reports that a new version of the site is waiting.
type UpdateReady struct{}

// StoreRead answers a [Transact], from inside its transaction.
type StoreRead struct {
	Text  string // what is in the slot
	Aside string // the damaged saves that were set aside, if any
}

// StoreDone ends a [Transact]. If the store cannot be opened, it comes without a [StoreRead].
type StoreDone struct{ Committed bool }

// StoreChanged reports that another tab has written.
type StoreChanged struct{}

// WorkerAnswered answers an [Ask]. WorkerPulsed reports that a search is still
// going, and WorkerFailed that its worker has died.
type (
	WorkerAnswered struct {
		Job    int
		Answer string
	}
	WorkerPulsed struct{ Job int }
	WorkerFailed struct{ Job int }
)
