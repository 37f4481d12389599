package screen

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// fillDaily marks the daily deal's button until today's deal is won, and names a daily deal.
func (s *common) fillDaily(panel *view.Panel) {
	panel.Flag(protocol.TodayWaits, s.opener.Dailies.TodayWaits())
	if about := s.table.About(); about.Kind == library.Daily {
		panel.Say(protocol.DailyName, message.New("daily.name", "day", message.Day(about.Day)))
	}
}

// fillVerdict gives the answer to "Can I still win?", once there is one, and the chance of winning.
func (s *common) fillVerdict(panel *view.Panel) {
	verdict, known, searching := s.coach.Verdict()
	if known {
		panel.Set(protocol.Verdict, coach.VerdictName(verdict))
		panel.Say(protocol.VerdictWords, coach.InBrief(verdict))
	}
	panel.Flag(protocol.Searching, searching)
	if !s.coach.ShowsChance() {
		return
	}
	if chance, known := s.coach.Chance(); known {
		panel.Say(protocol.Chance, message.New("format.percent", "n", chance.Percent()))
	} else {
		panel.Set(protocol.Chance, "–")
	}
}
