package hint

import (
	"slices"

	"github.com/spinneret/spinneret/game"
)

// A coaching is what the hint has for one game, beside the network that all share.
type coaching struct {
	second bool      // it has a second opinion
	curves *[3]Curve // for each [value.Level]
	trueAt []int     // the counts of suits at which its chances have been measured to come true
}

func coachingFor(rules game.Rules) coaching {
	switch rules.Name() {
	case "spider":
		return coaching{false, &spiderCurves, []int{1, 2, 4}}
	case "relaxed":
		return coaching{false, &relaxedCurves, nil}
	case "spiderette":
		return coaching{true, &spideretteCurves, nil}
	case "wisp":
		return coaching{true, &wispCurves, nil}
	}
	return coaching{curves: &spiderCurves}
}

// SecondFile returns the name of the data file that holds a game's second opinion,
// for [NewWithSecond]. It is empty if the game's hint is that of [New].
func SecondFile(rules game.Rules) string {
	if !coachingFor(rules).second {
		return ""
	}
	return "judge-" + rules.Name() + ".bin"
}

// ShowsChances reports whether the chances of a game's hint come true within 5
// points at a count of suits. If not, they still rank plans and grade moves, but a
// player must not be shown any but 0 and [Sure].
func ShowsChances(rules game.Rules, suits int) bool {
	return slices.Contains(coachingFor(rules).trueAt, suits)
}
