package newgame

import (
	"strconv"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/calendar"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

func monthName(m calendar.Month) message.Message {
	return message.New("format.month", "day", message.Day(m.First()))
}

func (s *Screen) fillCalendar(panel *view.Panel) {
	c := s.choice
	panel.Say(protocol.Month, monthName(c.month))
	panel.Set(protocol.LastMonth, view.ARIA(c.month == c.today.Month()))
	const aMonday = 4
	for weekday := range 7 {
		initial := message.New("format.weekday", "day", message.Day(aMonday+weekday))
		panel.Add(protocol.Weekdays, view.Row(strconv.Itoa(weekday)).With(protocol.Initial, panel.Text(initial)))
	}
	for day := c.month.First(); day < (c.month + 1).First(); day++ {
		won := s.Library.Level(c.suits).DayWon(day)
		panel.Add(protocol.Days, view.Row(strconv.Itoa(int(day))).
			With(protocol.DayNumber, strconv.Itoa(day.Number())).
			With(protocol.DayName, panel.Text(message.New("new.day", "day", message.Day(day), "won", won))).
			With(protocol.DayWeekday, strconv.Itoa(day.Weekday()+1)).
			With(protocol.DayWon, view.Flag(won)).
			With(protocol.DayChosen, view.ARIA(day == c.day)).
			With(protocol.DayFuture, view.Flag(day > c.today)))
	}
}
