package releasedtest

import "slices"

// RecentGames is how many results a level remembers one by one.
const RecentGames = 30

// An Ending is how an attempt ended. Its value is its letter in a save.
type Ending byte

// The endings.
const (
	Won      Ending = 'w'
	GaveUp   Ending = 'g'
	Assisted Ending = 'a' // won or given up with the solver's help; leaves the streak alone
)

// A Result is the end of one attempt.
type Result struct {
	Game   int // the attempt's ID
	Ending Ending
	Score  int
}

// Marks are the figures by which wins are compared.
type Marks struct{ Score, Millis, Moves int }

// Bests says which of a win's marks beat every earlier one.
type Bests struct{ Score, Time, Moves bool }

// A Figures holds the statistics for one count of suits.
type Figures struct {
	Played, Won   int
	Longest       int
	Best          Marks    // meaningless until Won is above zero
	Recent        []Result // oldest first
	EarlierStreak int      // the streak as it stood before Recent
}

// Streak returns the current run of wins. It is worked out from the results, so
// that taking one back needs no bookkeeping.
func (l *Figures) Streak() int {
	streak := l.EarlierStreak
	for _, result := range l.Recent {
		streak = extend(streak, result.Ending)
	}
	return streak
}

func extend(streak int, ending Ending) int {
	switch ending {
	case Won:
		return streak + 1
	case GaveUp:
		return 0
	}
	return streak
}

// Rate returns the share of played games that were won, in whole percent. It
// rounds down, so 100 means all of them.
func (l *Figures) Rate() int { return 100 * l.Won / max(l.Played, 1) }

// Win counts an unassisted attempt's first win.
func (l *Figures) Win(id int, marks Marks) Bests {
	first := l.Won == 0
	bests := Bests{first || marks.Score > l.Best.Score, first || marks.Millis < l.Best.Millis, first || marks.Moves < l.Best.Moves}
	if first {
		l.Best = marks
	}
	l.Best = Marks{max(l.Best.Score, marks.Score), min(l.Best.Millis, marks.Millis), min(l.Best.Moves, marks.Moves)}
	l.Won++
	l.Played = max(l.Played, l.Won) // the count of its first move may have been in a damaged save
	l.End(Result{id, Won, marks.Score})
	return bests
}

// End adds a result to the recent ones.
func (l *Figures) End(result Result) {
	l.Recent = append(l.Recent, result)
	if len(l.Recent) > RecentGames {
		l.EarlierStreak = extend(l.EarlierStreak, l.Recent[0].Ending)
		l.Recent = l.Recent[1:]
	}
	l.Longest = max(l.Longest, l.Streak())
}

// TakeBack forgets that an attempt was given up.
func (l *Figures) TakeBack(id int) {
	l.Recent = slices.DeleteFunc(l.Recent, func(r Result) bool { return r.Game == id })
	l.Longest = max(l.Longest, l.Streak())
}
