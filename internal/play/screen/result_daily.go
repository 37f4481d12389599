package screen

import (
	"strconv"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/daily"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/progress"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

func (s *resultScreen) nextLevel(t *library.Try) int {
	if t.Kind != library.Daily || !s.library.Store.Complete() {
		return 0
	}
	return s.opener.Dailies.NextLevel(t.Deal.Suits+1, t.Day)
}

func (s *resultScreen) dayWon(w win) bool {
	return s.library.Statistics(w.Deal.Rules, w.Deal.Suits).DayWon(w.Day)
}

func (s *resultScreen) marksDay(w win) bool {
	return w.Kind == library.Daily && s.showsProgress() && s.dayWon(w)
}

// A month is the one around a daily deal that was won.
type month struct {
	days progress.Days
	day  daily.Day
}

func (s *resultScreen) monthOf(w win) month { return month{progress.DaysOf(s.library), w.Day} }

// runWords gives the days won in a row that a day is among, if there are several.
func runWords(days progress.Days, day daily.Day) message.Message {
	if run := days.RunAround(day); run > 1 {
		return message.New("daily.run", "days", run)
	}
	return message.Message{}
}

func (m month) sentences() message.Message {
	return message.Join(runWords(m.days, m.day), tallyWords(m.days.In(m.day.Month())))
}

func (m month) fill(panel *view.Panel, firstWeekday int) {
	month := m.day.Month()
	medal := m.days.In(month).Medal()
	panel.Say(protocol.WinMonth, monthName(month))
	panel.Say(protocol.WinDaysNote, m.sentences())
	panel.Flag(protocol.FullMonth, medal == progress.Perfect)
	if medal != progress.NoMedal {
		panel.Set(protocol.WinMedal, drawingOf(medal))
	}
	for day := month.First(); day < (month + 1).First(); day++ {
		panel.Add(protocol.WinDays, view.Row(strconv.Itoa(int(day))).
			With(protocol.DayWeekday, strconv.Itoa(day.Weekday(firstWeekday))).
			With(protocol.DayWon, view.Flag(m.days.Has(day))).
			With(protocol.DayChosen, view.Flag(day == m.day)))
	}
}
