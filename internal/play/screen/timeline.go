package screen

import (
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// goTo takes the timeline's slider.
func (s *tray) goTo(e protocol.Changed) {
	if played, err := strconv.Atoi(e.Value); err == nil {
		s.table.GoTo(played)
	}
}

func (s *tray) toggleTimeline() {
	open := s.library.Toggle(protocol.ShowsTimeline)
	if open {
		s.library.Set(protocol.ShowsUnseen, protocol.Off)
		s.out.Emit(protocol.FocusTimeline())
	}
}

// backToLastDeal stops with the row on the table. From there it goes to the deal before, and at last to the opening.
func (s *tray) backToLastDeal() {
	g := s.table.Shown()
	played := g.Played() - 1
	for played > 0 && g.Step(played).Move != game.DealRow {
		played--
	}
	s.table.GoToOrSay(played, message.New("move.no-undo"))
}

// fillTimeline keeps the slider up to date even while it is hidden, as scripts may set it.
func (s *tray) fillTimeline(panel *view.Panel) {
	g, open := s.table.Game(), s.library.Is(protocol.ShowsTimeline)
	if s.table.Study.IsOpen() { // whose graph takes its place
		g, open = s.table.Shown(), false
	}
	end := g.Played() + g.Undone()
	panel.Count(protocol.TimelineEnd, end) // first, or the browser would hold the value to the old end
	panel.Count(protocol.Timeline.Field, g.Played())
	if !open {
		return
	}
	panel.Set(protocol.TimelineOpen, view.ARIA(true))
	panel.Flag(protocol.TimelineLocked, s.table.Mode().ShowsCopy())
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
