package screen

import (
	"strconv"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/daily"
	"github.com/spinneret/spinneret/internal/play/progress"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

const monthsInARow = 6

// showsProgress reports whether the player wants it, and every game has been read.
func (s *common) showsProgress() bool {
	return !s.library.Is(protocol.HideProgress) && s.library.Store.Complete()
}

func drawingOf(medal progress.Medal) string { return "#medal-" + string(medal) }

// tallyWords gives a month's days and its medal.
func tallyWords(t progress.Tally) message.Message {
	switch medal := t.Medal(); medal {
	case progress.Perfect:
		return message.New("daily.full-month")
	case progress.NoMedal:
		return message.New("daily.month", "won", t.Won, "days", t.Days)
	default:
		return message.Join(message.New("daily.month", "won", t.Won, "days", t.Days), message.New("progress.medal", "medal", string(medal)))
	}
}

func monthWords(days progress.Days, month daily.Month) message.Message {
	return message.New("progress.month", "month", monthName(month), "tally", tallyWords(days.In(month)))
}

// fillDays shows the runs, and each year that has a day won, the latest first.
func (s *progressScreen) fillDays(panel *view.Panel) {
	days, today := progress.DaysOf(s.library), s.device.Today()
	panel.Count(protocol.RunOfDays, days.Run(today))
	panel.Count(protocol.LongestRun, days.Longest())
	panel.Say(protocol.ThisMonth, monthWords(days, today.Month()))
	for _, step := range days.In(today.Month()).Steps() {
		name := message.New("progress.days", "days", step.Days)
		if step.Medal == progress.Perfect {
			name = message.New("progress.every-day")
		}
		panel.Add(protocol.MedalSteps, view.Row(string(step.Medal)).With(protocol.MedalDrawing, drawingOf(step.Medal)).With(protocol.MedalName, panel.Text(name)))
	}
	for rest := days; len(rest) > 0; {
		last := rest[len(rest)-1].Month()
		january := last - daily.Month(last.Number()-1)
		first := last
		for len(rest) > 0 && rest[len(rest)-1] >= january.First() {
			first, rest = rest[len(rest)-1].Month(), rest[:len(rest)-1]
		}
		fillYear(panel, days, first, last)
	}
}

func fillYear(panel *view.Panel, days progress.Days, first, last daily.Month) {
	year := strconv.Itoa(first.Year())
	panel.Add(protocol.Medals, view.Row(year).With(protocol.MedalYear, year).With(protocol.MedalColumn, "1/-1"))
	for month := first; month <= last; month++ {
		panel.Add(protocol.Medals, view.Row(year+"-"+strconv.Itoa(month.Number())).
			With(protocol.MedalName, panel.Text(monthWords(days, month))).
			With(protocol.MedalDrawing, drawingOf(days.In(month).Medal())).
			With(protocol.MedalMonth, panel.Text(message.New("format.short-month", "day", message.Day(month.First())))).
			With(protocol.MedalColumn, strconv.Itoa(int(month-first)%monthsInARow+1)))
	}
}

// fillCalendarRun gives the calendar the runs and its month's medal, at all levels together.
func (s *common) fillCalendarRun(panel *view.Panel, month daily.Month) {
	if !s.showsProgress() {
		return
	}
	days := progress.DaysOf(s.library)
	if len(days) > 0 {
		panel.Say(protocol.CalendarRun, message.New("progress.runs", "run", days.Run(s.device.Today()), "longest", days.Longest()))
	}
	if medal := days.In(month).Medal(); medal != progress.NoMedal {
		panel.Set(protocol.CalendarMedal, drawingOf(medal))
	}
}
