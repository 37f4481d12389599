// Package today is the daily deal's place on the table: its button, and its date while it is played.
package today

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/games"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/view"
)

// A Screen has no state.
type Screen struct {
	screen.Parts
	Games *games.Games
}

// Handle takes the button.
func (s *Screen) Handle(event protocol.Event) bool {
	e, _ := event.(protocol.Acted)
	if e.Action == protocol.Today {
		s.Games.OpenToday()
	}
	return e.Action == protocol.Today
}

// Fill marks the button until today's deal is won, and names a daily deal.
func (s *Screen) Fill(panel *view.Panel) {
	panel.Flag(protocol.TodayWaits, s.Games.TodayWaits())
	if about := s.Table.About(); about.Kind == library.Daily {
		panel.Say(protocol.DailyName, message.New("daily.name", "day", message.Day(about.Day)))
	}
}
