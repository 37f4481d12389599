package hint

import (
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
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

// MakePuzzle returns the first table of the hint's game whose answer takes so many steps, and
// where haste has a plain fault. It reports false if the game has none.
func (j *Judge) MakePuzzle(b game.Board, steps int) (made Made, found bool) {
	if !b.Rules().HidesCards() {
		return j.makeOpenPuzzle(b, steps)
	}
	for p := j.Best(b.View()); len(p.Moves) > 0 && p.Chance < decided; p = j.Best(b.View()) {
		if Steps(b.View(), p.Moves) >= steps && len(b.Moves()) >= fewestChoices && p.Chance > clearLead {
			made.Answer, made.Theme = j.trap(b.View(), p, steps)
		}
		if made.Theme != NoTheme {
			return made, true
		}
		for _, m := range p.Moves {
			b, _, _ = b.Play(m)
		}
		made.Before = append(made.Before, p.Moves...)
	}
	return Made{}, false
}

// trap returns the shortest good plan, if it takes so many steps, and the theme in which it
// beats the best of the quickest plans. That one must be clearly worse, or there is no theme.
func (j *Judge) trap(v game.View, best Plan, steps int) (answer []game.Move, theme Theme) {
	all := j.candidates(v)
	if len(all) == 0 || all[0].steps >= steps {
		return nil, NoTheme
	}
	hasty := all[0].moves
	if best.Chance-j.After(v, best, hasty) < clearLead {
		return nil, NoTheme
	}
	good := best.Chance
	for good > 0 && GradeOf(best.Chance, good-1) == Good {
		good--
	}
	answer = j.shortest(v, best, all, good, func([]game.Move) bool { return true })
	if Steps(v, answer) != steps {
		return nil, NoTheme
	}
	return answer, ThemeOf(v, hasty, answer)
}

// makeOpenPuzzle serves a game that hides nothing, whose plans are far too long. It takes the
// last steps to a run of the winning line, from a table on which some other move loses.
func (j *Judge) makeOpenPuzzle(b game.Board, steps int) (made Made, found bool) {
	for line := j.solveEnding(b).Line; len(line) > 0; line = line[1:] {
		answer := UntilProgress(b, line)
		if Steps(b.View(), answer) == steps && slices.ContainsFunc(b.Moves(), func(m game.Move) bool { return j.loses(b, m) }) {
			return Made{made.Before, answer, BuildingInSuit}, true
		}
		b, _, _ = b.Play(line[0])
		made.Before = append(made.Before, line[0])
	}
	return Made{}, false
}

func (j *Judge) loses(b game.Board, m game.Move) bool {
	after, _, _ := b.Play(m)
	return j.solveEnding(after).Verdict == solver.Lost
}
