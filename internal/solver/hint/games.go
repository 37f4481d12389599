package hint

import "github.com/spinneret/spinneret/game"

// curvesOf returns a game's curve for each [value.Level].
func curvesOf(rules game.Rules) *[3]Curve {
	switch rules.Name() {
	case "relaxed":
		return &relaxedCurves
	case "spiderette":
		return &spideretteCurves
	case "wisp":
		return &wispCurves
	}
	return &spiderCurves
}

// SecondFile returns the name of the data file that holds a game's second opinion,
// for [NewWithSecond]. It is empty for a game that hides nothing, and so needs none.
func SecondFile(rules game.Rules) string {
	if !rules.HidesCards() {
		return ""
	}
	return "judge-" + rules.Name() + ".bin"
}
