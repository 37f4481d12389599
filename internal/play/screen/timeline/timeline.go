// Package timeline is the slider that goes through the game's moves.
package timeline

import (
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/notice"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/view"
)

// A Screen has no state: a setting says whether it is open.
type Screen struct {
	screen.Parts
	Notices *notice.Notices
}

// Handle opens or closes the timeline, or goes to a point on it.
func (s *Screen) Handle(event protocol.Event) bool {
	switch e := event.(type) {
	case protocol.Changed:
		if played, err := strconv.Atoi(e.Value); e.Control == protocol.Timeline && err == nil {
			s.Table.GoTo(played)
			return true
		}
	case protocol.Acted:
		switch e.Action {
		case protocol.ToggleTimeline:
			if s.Library.Toggle(protocol.ShowsTimeline) {
				s.Out.Emit(protocol.FocusTimeline())
			}
			return true
		case protocol.LastDeal:
			s.backToLastDeal()
			return true
		}
	}
	return false
}

// backToLastDeal stops with the row on the table. From there it goes to the deal before, and at last to the opening.
func (s *Screen) backToLastDeal() {
	g := s.Table.Game()
	played := g.Played() - 1
	for played > 0 && g.Step(played).Move != game.DealRow {
		played--
	}
	if !s.Table.GoTo(played) {
		s.Notices.Tell(message.New("move.no-undo"))
	}
}

// Fill keeps the slider up to date even while it is hidden, as scripts may set it.
func (s *Screen) Fill(panel *view.Panel) {
	g, open := s.Table.Game(), s.Library.Is(protocol.ShowsTimeline)
	end := g.Played() + g.Undone()
	panel.Count(protocol.TimelineEnd, end) // first, or the browser would hold the value to the old end
	panel.Count(protocol.Timeline.Field, g.Played())
	if !open {
		return
	}
	panel.Set(protocol.TimelineOpen, view.ARIA(true))
	panel.Flag(protocol.TimelineLocked, s.Table.Mode().ShowsCopy())
	panel.Say(protocol.TimelineWords, message.New("timeline.at", "move", g.Played(), "moves", end))
	for n := 1; n <= end; n++ {
		step := g.Step(n)
		mark := func(kind string) {
			panel.Add(protocol.TimelineMarks, view.Row("").With(protocol.TickKind, kind).With(protocol.TickAt, strconv.Itoa(1000*n/end)))
		}
		if step.Move == game.DealRow {
			mark("deal")
		}
		if len(step.Outcome.Cleared) > 0 {
			mark("run")
		}
	}
}
