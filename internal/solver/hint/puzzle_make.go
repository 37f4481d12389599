package hint

import (
	"slices"

	"github.com/spinneret/spinneret/game"
)

// A Theme is a habit of good play. Each [Fault] is a lapse in one.
type Theme uint8

// The themes.
const (
	NoTheme Theme = iota
	DealingLast
	WinningGaps
	KeepingGaps
	BuildingInSuit
	FreeingCards
	Themes // the number of themes
)

// String returns deal, gap, park, suit or free.
func (t Theme) String() string {
	return [Themes]string{"none", "deal", "gap", "park", "suit", "free"}[t]
}

// Theme returns the habit that avoids a fault.
func (f Fault) Theme() Theme {
	switch f {
	case DealtOnRun, DealtEarly:
		return DealingLast
	case MissedGap, MissedOpening:
		return WinningGaps
	case KingInGap, SpentGap:
		return KeepingGaps
	case MissedRun, BrokeRun, MissedJoin, MixedSuits:
		return BuildingInSuit
	case GotStuck, LeftDisorder, BuriedRank, MissedRank:
		return FreeingCards
	}
	return NoTheme
}

// ThemeOf returns the theme of the weightiest reason why some moves are better than those played.
func ThemeOf(v game.View, played, better []game.Move) Theme {
	if reasons := Reasons(v, played, better); len(reasons) > 0 {
		return reasons[0].Fault.Theme()
	}
	return NoTheme
}

// A Made puzzle is a table of the hint's game.
type Made struct {
	Before []game.Move // from the opening to that table
	Answer []game.Move
	Theme  Theme
}

// mostTraps bounds the quick plans that are judged on one table.
const mostTraps = 3

// MakePuzzle returns a table of the hint's game whose shortest good plan takes so many steps, and where
// a plan that is no longer has a plain fault. It reports false if the game has none. Dealing at
// once is such a fault on many tables, so that theme is taken only from a game that offers no other.
func (j *Judge) MakePuzzle(b game.Board, steps int) (made Made, found bool) {
	if !b.Rules().HidesCards() {
		return j.makeOpenPuzzle(b, steps)
	}
	var before []game.Move
	for p := j.Best(b.View()); p.Chance >= lopsidedLoss && p.Chance < decided; p = j.Best(b.View()) {
		if Steps(b.View(), p.Moves) >= steps && len(b.Moves()) >= fewestChoices {
			answer, theme := j.trap(b.View(), p, steps)
			if theme != NoTheme {
				made, found = Made{slices.Clip(before), answer, theme}, true
			}
		}
		if found && made.Theme != DealingLast {
			break
		}
		for _, m := range p.Moves {
			b, _, _ = b.Play(m)
		}
		before = append(before, p.Moves...)
	}
	return made, found
}

// trap returns the shortest good plan, if it takes so many steps and does not deal,
// and the theme in which it beats a tempting plan that a review would not call good.
func (j *Judge) trap(v game.View, best Plan, steps int) (answer []game.Move, theme Theme) {
	good := best.Chance
	for good > 0 && GradeOf(best.Chance, good-1) == Good {
		good--
	}
	all := j.candidates(v)
	answer = j.shortest(v, best, all, good, func([]game.Move) bool { return true })
	if Steps(v, answer) != steps || slices.Contains(answer, game.DealRow) {
		return nil, NoTheme
	}
	quick := slices.DeleteFunc(all, func(c candidate) bool { return c.steps > steps || slices.Contains(c.moves, game.DealRow) })
	quick = quick[:min(len(quick), mostTraps)]
	if v.Board().Check(game.DealRow) == nil {
		quick = append(quick, candidate{moves: []game.Move{game.DealRow}})
	}
	for _, c := range quick {
		theme = ThemeOf(v, c.moves, answer)
		if theme != NoTheme && GradeOf(best.Chance, j.After(v, best, c.moves)) != Good {
			return answer, theme
		}
	}
	return nil, NoTheme
}

// makeOpenPuzzle serves a game that hides nothing, whose plans are far too long. It
// takes the winning line's last steps to its first run, while the table is still crowded.
func (j *Judge) makeOpenPuzzle(b game.Board, steps int) (made Made, found bool) {
	line := UntilProgress(b, j.solveEnding(b).Line)
	for i, m := range line {
		if Steps(b.View(), line[i:]) == steps {
			return Made{line[:i], line[i:], BuildingInSuit}, true
		}
		b, _, _ = b.Play(m)
	}
	return Made{}, false
}
