package guide

import (
	"fmt"
	"math"
	"strings"
)

// chart is the directive {{chart levels}}, or {{chart HABIT}}.
func (m measurements) chart(_ place, name string) (view, error) {
	var names []string
	if len(m.Levels) > 0 {
		if name == "levels" {
			return view{"levels", m.levelsChart()}, nil
		}
		names = append(names, "levels")
	}
	for _, habit := range m.Habits {
		if habit.Habit == name {
			return view{"habit", m.habitChart(habit)}, nil
		}
		names = append(names, habit.Habit)
	}
	return view{}, unmeasured(name, names)
}

// A bar shows a share of deals won.
type bar struct {
	Label  string
	Series string // "first" or "second", for its colour
	tally
}

// Count writes the wins out in full.
func (b bar) Count() string { return thousands(b.Won) + " of " + thousands(b.Deals) }

type barGroup struct {
	Title string
	Bars  []bar
}

func (m measurements) levelsChart() []barGroup {
	var groups []barGroup
	for _, level := range m.Levels {
		groups = append(groups, barGroup{capitalised(suitsInWords(level.Suits)), []bar{
			{"Solver", "second", level.Solver},
			{"Hint", "first", level.Fair},
		}})
	}
	return groups
}

type habitChart struct {
	Verdict, Tone, Finding string
	Bars                   []bar

	// Places along the axis, in percent.
	Zero, Gain, Low, High float64
	From, To, Change      string // the labels of its ends, and of the gain
}

func (m measurements) habitChart(h habitResult) habitChart {
	from, to := m.axis()
	along := func(points float64) float64 { return 100 * (points - from) / (to - from) }
	chart := habitChart{
		Bars: []bar{{"With", "first", h.with()}, {"Without", "second", h.without()}},
		Zero: along(0), Gain: along(h.Gain), Low: along(h.Low), High: along(h.High),
		From: signed(from, 0), To: signed(to, 0), Change: signed(h.Gain, 1),
		Finding: fmt.Sprintf("Over %s deals, the habit was worth %s wins in every 100 games (95%% interval %s to %s).",
			thousands(h.Deals), signed(h.Gain, 1), signed(h.Low, 1), signed(h.High, 1)),
	}
	switch {
	case h.Low > 0:
		chart.Verdict, chart.Tone = "This tip held up", "good"
	case h.High < 0:
		chart.Verdict, chart.Tone = "This tip did not hold up", "bad"
		chart.Finding += " The program did better without it."
	default:
		chart.Verdict, chart.Tone = "No measurable difference", "even"
		chart.Finding += " That could be chance."
	}
	return chart
}

// axis returns one scale for all the habits, so that their charts can be compared.
// It takes in zero and every interval, and ends on round numbers.
func (m measurements) axis() (from, to float64) {
	const round = 5
	from, to = -round, round
	for _, h := range m.Habits {
		from, to = min(from, h.Low), max(to, h.High)
	}
	return round * math.Floor(from/round), round * math.Ceil(to/round)
}

// signed writes a change with a plus or a true minus sign.
func signed(points float64, decimals int) string {
	return strings.Replace(fmt.Sprintf("%+.*f", decimals, points), "-", "−", 1)
}
