// Package pause is the dialog that hides the cards. Like any dialog, it stops the clock.
package pause

import (
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/view"
)

// A Screen has no state: the game is paused while its dialog is open.
type Screen struct{ screen.Parts }

// Handle opens it.
func (s *Screen) Handle(event protocol.Event) bool {
	e, _ := event.(protocol.Acted)
	if e.Action == protocol.Pause {
		s.Dialogs.Open(protocol.PauseDialog)
	}
	return e.Action == protocol.Pause
}

// Fill hides the cards.
func (s *Screen) Fill(panel *view.Panel) {
	panel.Flag(protocol.Paused, s.Dialogs.Is(protocol.PauseDialog))
}
