// Package screen says what a screen is. Each has a package under this one for its state,
// a file of package protocol for its names, and a template in layouts/player.
package screen

import (
	"github.com/spinneret/spinneret/internal/play/dialog"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/outbox"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/table"
	"github.com/spinneret/spinneret/internal/play/view"
)

// A Screen takes events, and adds its fields to the frame.
type Screen interface {
	// Handle reports whether it used the event up.
	Handle(protocol.Event) bool
	// Fill only reads.
	Fill(*view.Panel)
}

// A Waiter has work that waits for the store: for games to be read, or for a change to be stored.
type Waiter interface {
	Waiting() bool
	// Continue does that work, if it can be done now. It is called after every event while there is some.
	Continue()
}

// Parts are what every screen works with.
type Parts struct {
	Out     *outbox.Outbox
	Dialogs *dialog.Dialogs
	Library *library.Library
	Table   *table.Table
}
