package library

import "github.com/spinneret/spinneret/internal/play/daily"

// A Win is one that the statistics count as won.
type Win struct {
	*Try
	Streak int // how many games in a row at its level, up to this one, were won without hints
}

// Counted returns the wins that have a record of their own, oldest first, for reading only.
func (s *Statistics) Counted() (wins []Win) {
	streak := 0
	for _, o := range s.Outcomes {
		t := s.attempts[o.Attempt].end.try
		switch {
		case o.Letter == OutcomeGivenUp:
			streak = 0
		case o.Letter == OutcomeWon && t != nil:
			streak++
			if t.Result.Help == WithHints {
				streak = 0
			}
			wins = append(wins, Win{t, streak})
		}
	}
	return wins
}

// Days returns the days whose deal was won, in any order, and perhaps more than once.
func (s *Statistics) Days() []daily.Day {
	days := make([]daily.Day, len(s.days))
	for i, day := range s.days {
		days[i] = daily.Day(day)
	}
	return days
}
