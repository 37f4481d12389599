// Package statistics computes the figures of each level from the records.
package statistics

import (
	"slices"

	"github.com/spinneret/spinneret/internal/play/calendar"
	"github.com/spinneret/spinneret/internal/play/library/record"
)

// A Level holds the figures for one count of suits, since the last reset.
type Level struct {
	Played, Won     int // assisted wins are not in Won
	Streak, Longest int
	Best            record.Marks // zero until a win without hints

	Wins [record.Assisted + 1]int // by the help that they had

	Outcomes []record.Outcome // oldest first
	Days     []int            // the daily deals won

	Losses []int // the chance that each reviewed game gave away, in thousandths, oldest first

	attempts                   map[int]*attempt
	scoreBy, millisBy, movesBy int // the attempts that hold the bests
}

// An attempt gathers what the tries and the balances say of one attempt.
type attempt struct {
	played  bool
	win     *record.Try // its first
	resumed int         // the stamp of the last change to a try of it that goes on
	end     *ending
}

type ending struct {
	record.Outcome
	at, order int
	try       *record.Try // nil if it is from a balance
}

func (e *ending) won() bool { return e.Letter == record.OutcomeWon || e.Score > 0 }

// Of computes the figures for 1, 2 or 4 suits.
func Of(set *record.Set, suits int) *Level {
	_, reset := set.Value(record.Note, record.ResetNote)
	l := &Level{attempts: map[int]*attempt{}}
	tries := set.Versions(func(t *record.Try) bool { return t.Rated() && t.Deal.Suits == suits })
	for _, t := range tries {
		a := l.attempt(t.Attempt)
		if t.Won() && (a.win == nil || t.Result.At < a.win.Result.At) {
			a.win = t
		}
		if t.Result.Ending == "" && !t.Deleted && t.Changed >= record.Undated {
			a.resumed = max(a.resumed, t.Changed)
		}
	}
	l.addBalances(set.Balances(), suits, reset)
	for _, t := range tries {
		if a := l.attempt(t.Attempt); t.Moved > reset && !a.wonBy(reset) {
			a.played = true
		}
	}
	for _, t := range tries {
		l.addTry(t, reset)
	}

	l.addLosses(set, suits)

	var endings []*ending
	for _, a := range l.attempts {
		if a.played {
			l.Played++
		}
		if a.end != nil {
			endings = append(endings, a.end)
		}
	}
	slices.SortStableFunc(endings, func(a, b *ending) int {
		if a.at != b.at {
			return a.at - b.at
		} else if a.order != b.order {
			return a.order - b.order
		}
		return a.Attempt - b.Attempt
	})
	for _, e := range endings {
		l.count(e)
	}
	l.Longest = max(l.Longest, l.Streak)
	return l
}

func (l *Level) addLosses(set *record.Set, suits int) {
	reviewed := set.Tries(func(t *record.Try) bool {
		return t.Review != "" && t.Rated() && t.Deal.Suits == suits && l.attempt(t.Attempt).played
	})
	record.SortByDate(reviewed)
	for i := len(reviewed) - 1; i >= 0; i-- {
		l.Losses = append(l.Losses, reviewed[i].ChanceLost)
	}
}

func (l *Level) attempt(id int) *attempt {
	a := l.attempts[id]
	if a == nil {
		a = &attempt{}
		l.attempts[id] = a
	}
	return a
}

// wonBy reports whether the attempt was won before a reset, or in version 1, whose balance counts it.
func (a *attempt) wonBy(reset int) bool { return a.win != nil && a.win.Result.At <= reset }

// offer makes e the attempt's ending if it is its first win, or else the last
// giving up that was not taken back.
func (a *attempt) offer(e *ending) {
	a.played = true
	switch {
	case a.end != nil && a.end.won():
		if e.won() && e.at < a.end.at {
			a.end = e
		}
	case e.won(), e.at > a.resumed && (a.end == nil || e.at > a.end.at):
		a.end = e
	}
}

func (l *Level) addTry(t *record.Try, reset int) {
	a, result := l.attempt(t.Attempt), t.Result
	if a.wonBy(reset) {
		return
	}
	e := &ending{record.Outcome{Attempt: t.Attempt, Letter: record.OutcomeGivenUp}, result.At, 0, t}
	if t == a.win {
		e.Letter, e.Score = record.OutcomeWon, result.Score
	}
	if result.Help == record.Assisted {
		e.Letter = record.OutcomeAssisted
	}
	if t == a.win || result.Ending == record.GivenUp && result.At > reset && a.played {
		a.offer(e)
	}
}

func (l *Level) count(e *ending) {
	l.Outcomes = append(l.Outcomes, e.Outcome)
	switch {
	case e.Letter == record.OutcomeGivenUp:
		l.Streak = 0
	case e.Letter == record.OutcomeWon:
		l.Won++
		l.Streak++
		if t := e.try; t != nil { // a balance brings its own longest streak, bests and days
			l.Longest = max(l.Longest, l.Streak)
			l.Wins[t.Result.Help]++
			if t.Result.Help < record.WithHints {
				l.mark(t.Attempt, t.Result.Marks)
			}
			if t.Kind == record.Daily {
				l.Days = append(l.Days, int(t.Day))
			}
		}
	case e.won():
		l.Wins[record.Assisted]++
	}
}

func (l *Level) mark(attempt int, m record.Marks) {
	first := l.Best.Moves == 0
	if first || m.Score > l.Best.Score {
		l.Best.Score, l.scoreBy = m.Score, attempt
	}
	if first || m.Millis < l.Best.Millis {
		l.Best.Millis, l.millisBy = m.Millis, attempt
	}
	if first || m.Moves < l.Best.Moves {
		l.Best.Moves, l.movesBy = m.Moves, attempt
	}
}

// Rate returns the share of played games that were won, in whole percent. It
// rounds down, so 100 means all of them.
func (l *Level) Rate() int { return 100 * l.Won / max(l.Played, 1) }

// Unsorted returns the wins from version 1, which did not note their help.
func (l *Level) Unsorted() int {
	return l.Won - l.Wins[record.OnMyOwn] - l.Wins[record.WithUndo] - l.Wins[record.WithHints]
}

// DayWon reports whether a day's deal was won.
func (l *Level) DayWon(day calendar.Day) bool { return slices.Contains(l.Days, int(day)) }

// Run returns how many days in a row were won, around one that was.
func (l *Level) Run(day calendar.Day) int {
	first, last := day, day
	for l.DayWon(first - 1) {
		first--
	}
	for l.DayWon(last + 1) {
		last++
	}
	return int(last-first) + 1
}

// AtStake reports whether giving a try up would end a streak.
func (l *Level) AtStake(t *record.Try) bool {
	a := l.attempts[t.Attempt]
	return l.Streak > 0 && a != nil && a.played && a.win == nil && a.end == nil && !t.Assisted
}

// Bests says which of a win's marks are the best on record.
type Bests struct{ Score, Time, Moves bool }

// Standing reports whether a won try is the win that its attempt counts for, and which bests it holds.
func (l *Level) Standing(t *record.Try) (counts bool, bests Bests) {
	a, m := l.attempts[t.Attempt], t.Result.Marks
	if a == nil || a.win == nil || a.win.Result != t.Result || a.end == nil || !a.end.won() {
		return false, Bests{}
	}
	holder := t.Attempt
	if a.end.try == nil && a.end.Letter == record.OutcomeWon {
		holder = 0 // a balance does not say whose its bests are
	}
	return true, Bests{
		l.scoreBy == holder && m.Score == l.Best.Score,
		l.millisBy == holder && m.Millis == l.Best.Millis,
		l.movesBy == holder && m.Moves == l.Best.Moves,
	}
}

// Trend returns the win rate in percent at up to so many points, oldest first,
// each over the window of finished games that ends there. It is empty until there are two.
func (l *Level) Trend(points int) (rates []int, window int) {
	games := len(l.Outcomes)
	window = min(max(games/5, 5), 50)
	points = min(points, games-window+1)
	for i := 0; points > 1 && i < points; i++ {
		won, start := 0, (games-window)*i/(points-1)
		for _, o := range l.Outcomes[start : start+window] {
			if o.Letter == record.OutcomeWon {
				won++
			}
		}
		rates = append(rates, 100*won/window)
	}
	return rates, window
}
