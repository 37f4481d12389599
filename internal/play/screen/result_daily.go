package screen

import (
	"strconv"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/daily"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

func (s *resultScreen) nextLevel(t *library.Try) int {
	if t.Kind != library.Daily || !s.library.Store.Complete() {
		return 0
	}
	return s.opener.NextLevel(t.Deal.Suits+1, t.Day)
}

func (s *resultScreen) marksDay(w win) bool {
	return w.Kind == library.Daily && s.library.Store.Complete() && s.library.Statistics(w.Deal.Rules, w.Deal.Suits).DayWon(w.Day)
}

// A month is the one around a daily deal that was won, at its level.
type month struct {
	level      *library.Statistics
	day        daily.Day
	first, end daily.Day
	won        int
	run        int // the days won in a row that this one is among
}

func (s *resultScreen) monthOf(w win) month {
	m := month{level: s.library.Statistics(w.Deal.Rules, w.Deal.Suits), day: w.Day, first: w.Day.Month().First(), end: (w.Day.Month() + 1).First()}
	for day := m.first; day < m.end; day++ {
		if m.level.DayWon(day) {
			m.won++
		}
	}
	m.run = m.level.Run(w.Day)
	return m
}

func (m month) full() bool { return m.won == int(m.end-m.first) }

func (m month) sentences() message.Message {
	tally := message.New("daily.month", "won", m.won, "days", int(m.end-m.first))
	if m.full() {
		tally = message.New("daily.full-month")
	}
	if m.run > 1 {
		return message.Join(message.New("daily.run", "days", m.run), tally)
	}
	return tally
}

func (m month) fill(panel *view.Panel, firstWeekday int) {
	panel.Say(protocol.WinMonth, message.New("format.month", "day", message.Day(m.first)))
	panel.Say(protocol.WinDaysNote, m.sentences())
	panel.Flag(protocol.FullMonth, m.full())
	for day := m.first; day < m.end; day++ {
		panel.Add(protocol.WinDays, view.Row(strconv.Itoa(int(day))).
			With(protocol.DayWeekday, strconv.Itoa(day.Weekday(firstWeekday))).
			With(protocol.DayWon, view.Flag(m.level.DayWon(day))).
			With(protocol.DayChosen, view.Flag(day == m.day)))
	}
}
