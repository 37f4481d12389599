package screen

import (
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/daily"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

func monthName(m daily.Month) message.Message {
	return message.New("format.month", "day", message.Day(m.First()))
}

// dateInterval is how often an open calendar looks at the date, in milliseconds. A timer
// for midnight would not do: it stops while the device sleeps.
const dateInterval = 1000

// wakeAt returns when the screen next changes by itself, or 0.
func (s *newGameScreen) wakeAt() float64 {
	if s.isOpen() && s.choice.kind == library.Daily {
		return s.choice.lookAt
	}
	return 0
}

// followDate moves today on at midnight, and the choice with it unless the player has picked an earlier day.
func (s *newGameScreen) followDate() {
	if !s.isOpen() {
		return
	}
	c, today := &s.choice, s.device.Today()
	if s.out.Now() >= c.lookAt {
		c.lookAt = s.out.Now() + dateInterval
	}
	if today != c.today && (c.day == c.today || c.day > today) {
		c.day, c.month = today, today.Month()
	}
	c.today = today
}

func (s *newGameScreen) fillCalendar(panel *view.Panel) {
	c := s.choice
	panel.Say(protocol.Month, monthName(c.month))
	panel.Set(protocol.LastMonth, view.ARIA(c.month == c.today.Month()))
	s.fillCalendarRun(panel, c.month)
	const aSunday = 3
	first := s.device.FirstWeekday()
	for weekday := range 7 {
		initial := message.New("format.weekday", "day", message.Day(aSunday+first+weekday))
		panel.Add(protocol.Weekdays, view.Row(strconv.Itoa(weekday)).With(protocol.Initial, panel.Text(initial)))
	}
	for day := c.month.First(); day < (c.month + 1).First(); day++ {
		won := s.library.Statistics(game.Rules{}, c.suits).DayWon(day)
		panel.Add(protocol.Days, view.Row(strconv.Itoa(int(day))).
			With(protocol.DayNumber, strconv.Itoa(day.Number())).
			With(protocol.DayName, panel.Text(message.New("new.day", "day", message.Day(day), "won", won))).
			With(protocol.DayWeekday, strconv.Itoa(day.Weekday(first))).
			With(protocol.DayWon, view.Flag(won)).
			With(protocol.DayChosen, view.ARIA(day == c.day)).
			With(protocol.DayFuture, view.Flag(day > c.today)))
	}
}
