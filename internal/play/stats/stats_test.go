package stats

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEachBestIsKeptApart(t *testing.T) {
	var l Level
	assert.Equal(t, Bests{true, true, true}, l.Win(1, Marks{Score: 1100, Millis: 5000, Moves: 200}))
	assert.Equal(t, Bests{Time: true}, l.Win(2, Marks{Score: 1100, Millis: 4000, Moves: 210}))
	assert.Equal(t, Marks{Score: 1100, Millis: 4000, Moves: 200}, l.Best)
}

func TestAStreakOutlivesTheRecentGames(t *testing.T) {
	var l Level
	for id := range 100 {
		l.Win(id, Marks{})
		l.End(Result{Game: -1, Ending: Assisted})
	}
	l.End(Result{Game: 100, Ending: GaveUp})
	assert.Equal(t, []int{0, 100, RecentGames}, []int{l.Streak(), l.Longest, len(l.Recent)})
	l.TakeBack(100)
	assert.Equal(t, 100, l.Streak())
}

func TestTheRateReachesAHundredOnlyWithEveryGameWon(t *testing.T) {
	assert.Equal(t, 99, (&Level{Played: 1000, Won: 999}).Rate())
}
