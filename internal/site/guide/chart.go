package guide

import (
	"math"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
)

// chart is the directive {{chart levels}}, {{chart wisp-levels}} or {{chart HABIT}}.
func (m measurements) chart(at place, name string) (view, error) {
	var names []string
	for _, rules := range game.AllRules() {
		levels, own := m.levelsOf(rules), rules.Prefix()+"levels"
		if len(levels) == 0 {
			continue
		}
		if name == own {
			return view{"levels", levelsChart(at.language, levels)}, nil
		}
		names = append(names, own)
	}
	for _, habit := range m.Habits {
		if habit.Habit == name {
			return view{"habit", m.habitChart(at.language, habit)}, nil
		}
		names = append(names, habit.Habit)
	}
	return view{}, unmeasured(name, names)
}

// A bar shows a share of deals won.
type bar struct {
	Label  message.Message
	Series string // "first" or "second", for its colour
	Rate   string
	tally
}

func (l *language) bar(label message.Message, series string, t tally) bar {
	return bar{label, series, l.rate(t), t}
}

type barGroup struct {
	Suits int
	Bars  []bar
}

func levelsChart(in *language, levels []levelResult) []barGroup {
	var groups []barGroup
	for _, level := range levels {
		group := barGroup{Suits: level.Suits}
		if level.Solver.valid() {
			group.Bars = append(group.Bars, in.bar(message.New("guide.chart-solver"), "second", level.Solver))
		}
		if level.Fair.valid() {
			group.Bars = append(group.Bars, in.bar(message.New("guide.chart-hint"), "first", level.Fair))
		}
		groups = append(groups, group)
	}
	return groups
}

type habitChart struct {
	Verdict, Finding message.Message
	Tone             string
	Bars             []bar

	// Places along the axis, in percent.
	Zero, Gain, Low, High float64
	From, To, Change      string // the labels of its ends, and of the gain
}

func (m measurements) habitChart(in *language, h habitResult) habitChart {
	from, to := m.axis()
	along := func(points float64) float64 { return 100 * (points - from) / (to - from) }
	chart := habitChart{
		Bars: []bar{
			in.bar(message.New("guide.chart-with"), "first", h.with()),
			in.bar(message.New("guide.chart-without"), "second", h.without()),
		},
		Zero: along(0), Gain: along(h.Gain), Low: along(h.Low), High: along(h.High),
		From: in.signed(from, 0), To: in.signed(to, 0), Change: in.signed(h.Gain, 1),
		Finding: message.New("guide.chart-finding",
			"deals", h.Deals, "gain", in.signed(h.Gain, 1), "low", in.signed(h.Low, 1), "high", in.signed(h.High, 1)),
	}
	switch {
	case h.Low > 0:
		chart.Verdict, chart.Tone = message.New("guide.chart-held"), "good"
	case h.High < 0:
		chart.Verdict, chart.Tone = message.New("guide.chart-failed"), "bad"
		chart.Finding = message.Join(chart.Finding, message.New("guide.chart-better-without"))
	default:
		chart.Verdict, chart.Tone = message.New("guide.chart-even"), "even"
		chart.Finding = message.Join(chart.Finding, message.New("guide.chart-chance"))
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
