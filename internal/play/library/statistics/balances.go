package statistics

import (
	"slices"

	"github.com/spinneret/spinneret/internal/play/library/record"
)

// addBalances counts what version 1 counted. The balances of two devices add
// up. Of two that share a past, such as a device's and its old backup's, the
// larger counts whole, and the smaller adds only the attempts since they parted.
func (l *Level) addBalances(balances []*record.Balance, suits, reset int) {
	size := func(b *record.Balance) int {
		if b.Addition {
			return 0
		}
		return b.Played + b.Won
	}
	slices.SortStableFunc(balances, func(a, b *record.Balance) int { return size(b) - size(a) })
	var bestTimes []int
	for i, b := range balances {
		if b.Suits != suits || b.At <= reset {
			continue
		}
		// A best time, to the millisecond, gives a common past away when no recent result does.
		related, parted := b.Won > 0 && slices.Contains(bestTimes, b.Best.Millis), len(b.Recent)
		for n, o := range b.Recent {
			a := l.attempt(o.Attempt)
			if related = related || a.played; a.end != nil && a.end.Outcome == o {
				parted = n + 1
			}
		}
		for _, id := range b.Counted {
			related = related || l.attempt(id).played
		}
		if b.Addition || !related {
			parted = 0
			l.addTotals(b)
		}
		for n := parted; n < len(b.Recent); n++ {
			l.attempt(b.Recent[n].Attempt).offer(&ending{b.Recent[n], b.At, i<<32 + n, nil})
		}
		if b.Best.Moves > 0 {
			l.mark(0, b.Best)
			bestTimes = append(bestTimes, b.Best.Millis)
		}
		l.Longest = max(l.Longest, b.Longest)
		l.Days = append(l.Days, b.Days...)
	}
}

// addTotals counts the attempts of a balance that are not among its recent results.
func (l *Level) addTotals(b *record.Balance) {
	for _, id := range b.Counted {
		l.attempt(id).played = true
	}
	won := b.Won
	for _, o := range b.Recent {
		if o.Letter == record.OutcomeWon {
			won--
		}
	}
	l.Won += max(won, 0)
	l.Played += max(b.Played-len(b.Recent)-len(b.Counted), won, 0)
	if l.Longest == 0 { // the first balance with a win, whose results come first
		l.Streak = b.EarlierStreak
	}
}
