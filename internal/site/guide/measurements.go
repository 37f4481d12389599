package guide

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/spinneret/spinneret/game"
)

// measurements is content/measurements.json, which cmd/solve writes.
type measurements struct {
	Levels []levelResult            // of Spider
	Games  map[string][]levelResult // of the others, by name
	Habits []habitResult
}

// A levelResult is how the solver, which sees every card, and the fair hint did at one level.
type levelResult struct {
	Suits        int
	Solver, Fair tally
}

// A habitResult compares the hint's wins on the same deals with and without a habit.
type habitResult struct {
	Habit           string
	Suits           int
	Deals           int
	With, Without   int
	Gain, Low, High float64 // percentage points: the change, and its 95% interval
}

type tally struct{ Deals, Won int }

func (t tally) valid() bool { return t.Deals > 0 && 0 <= t.Won && t.Won <= t.Deals }

// validOrAbsent allows for a game of which only one part has been measured.
func (t tally) validOrAbsent() bool { return t.valid() || t == tally{} }

// levelsOf returns what has been measured of a game.
func (m measurements) levelsOf(rules game.Rules) []levelResult {
	if rules == (game.Rules{}) {
		return m.Levels
	}
	return m.Games[rules.Name()]
}

// Percent is the share of the deals that were won.
func (t tally) Percent() float64 { return 100 * float64(t.Won) / float64(t.Deals) }

func readMeasurements(data []byte) (measurements, error) {
	var m measurements
	if data == nil {
		return m, nil
	}
	if err := json.Unmarshal(data, &m); err != nil {
		return m, err
	}
	for i, l := range m.Levels {
		if !isLevel(l.Suits) || !l.Solver.valid() || !l.Fair.valid() {
			return m, fmt.Errorf("level %d needs 1, 2 or 4 suits, some deals, and no more wins than deals", i+1)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(m.Games)) {
		if _, known := game.RulesNamed(name); !known {
			return m, fmt.Errorf("there is no game %q", name)
		}
		for i, l := range m.Games[name] {
			if !isLevel(l.Suits) || !l.Solver.validOrAbsent() || !l.Fair.validOrAbsent() {
				return m, fmt.Errorf("level %d of %s needs 1, 2 or 4 suits, and no more wins than deals", i+1, name)
			}
		}
	}
	for _, h := range m.Habits {
		switch {
		case !isLevel(h.Suits) || h.Suits != m.Habits[0].Suits:
			return m, fmt.Errorf("habit %q needs 1, 2 or 4 suits, the same as every other habit", h.Habit)
		case !h.with().valid() || !h.without().valid():
			return m, fmt.Errorf("habit %q needs some deals, and no more wins than deals", h.Habit)
		case h.Gain < h.Low || h.Gain > h.High:
			return m, fmt.Errorf("habit %q has a gain outside its own interval", h.Habit)
		}
	}
	return m, nil
}

func (h habitResult) with() tally    { return tally{h.Deals, h.With} }
func (h habitResult) without() tally { return tally{h.Deals, h.Without} }

func isLevel(suits int) bool {
	levels := game.Levels()
	return slices.Contains(levels[:], suits)
}
