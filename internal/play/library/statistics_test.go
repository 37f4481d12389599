package library

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func started(set *recordSet) Try {
	return played(set, dealt(set, 2, 617), "d")
}

func win(set *recordSet, t Try, score int) Try {
	return ended(set, t, Won, Marks{Score: score, Millis: 1000, Moves: 1300 - score})
}

func giveUp(set *recordSet, t Try) Try {
	return ended(set, t, GivenUp, Marks{})
}

func figures(set *recordSet) []int {
	l := statisticsOf(set, spider, 2)
	return []int{l.Played, l.Won, l.Streak, l.Longest}
}

func TestWinsAreSplitByHelpAndHintsSetNoBest(t *testing.T) {
	set := newSet(1)
	hinted := started(set)
	hinted.Hints = 1
	hinted = win(set, hinted, 1200)
	assert.Zero(t, statisticsOf(set, spider, 2).Best)

	undone, assisted := started(set), started(set)
	undone.Undos, assisted.Assisted = 1, true
	undone, own := win(set, undone, 1100), win(set, started(set), 1000)
	win(set, assisted, 1250)
	l := statisticsOf(set, spider, 2)
	assert.Equal(t, []int{4, 3, 3, 3}, figures(set))
	assert.Equal(t, [4]int{1, 1, 1, 1}, l.Wins)
	assert.Equal(t, Marks{Score: 1100, Millis: 1000, Moves: 200}, l.Best)
	for try, want := range map[*Try]Bests{&hinted: {}, &own: {}, &undone: {Score: true, Time: true, Moves: true}} {
		counts, bests := l.Standing(try)
		assert.True(t, counts)
		assert.Equal(t, want, bests)
	}
	assert.Zero(t, statisticsOf(set, spider, 4).Played)
}

func TestAnAttemptCountsOnceHoweverManyTriesItHas(t *testing.T) {
	set := newSet(1)
	first := win(set, started(set), 1000)
	second := started(set)
	second.Attempt = first.Attempt
	set.forget(false)
	set.save(first)
	second = win(set, second, 1200)
	third := dealt(set, 2, 617)
	third.Attempt = first.Attempt
	giveUp(set, played(set, third, "d"))

	assert.Equal(t, []int{1, 1, 1, 1}, figures(set))
	counts, _ := statisticsOf(set, spider, 2).Standing(&second)
	assert.False(t, counts)
	assert.Equal(t, 1000, statisticsOf(set, spider, 2).Best.Score)
}

func TestGivingUpEndsAStreakUntilTheGameIsTakenUpAgain(t *testing.T) {
	set := newSet(1)
	win(set, started(set), 1000)
	left := started(set)
	assert.True(t, statisticsOf(set, spider, 2).AtStake(&left))
	left = giveUp(set, left)
	win(set, started(set), 1000)
	assert.Equal(t, []int{3, 2, 1, 1}, figures(set))
	left.Result = Result{}
	set.save(left)
	assert.Equal(t, []int{3, 2, 2, 2}, figures(set))
}

func TestDeletingAGameLeavesItsResult(t *testing.T) {
	set := newSet(1)
	set.delete(win(set, started(set), 1000))
	set.delete(giveUp(set, started(set)))
	set.delete(started(set))
	assert.Equal(t, []int{3, 1, 0, 1}, figures(set))
}

func TestAResetHoldsOverAMergeAndGamesCountAgainFromTheirNextMove(t *testing.T) {
	set := newSet(1)
	won, going := win(set, started(set), 1000), started(set)
	before := merged(set)
	set.resetAll()
	set.merge(before, unsaved)
	played(set, won, "d")
	going = giveUp(set, going)
	assert.Equal(t, []int{0, 0, 0, 0}, figures(set))
	win(set, played(set, going, "d.d"), 900)
	assert.Equal(t, []int{1, 1, 1, 1}, figures(set))
}

func TestTheTrendFollowsTheWinRate(t *testing.T) {
	set := newSet(1)
	for i := range 20 {
		if rates, _ := statisticsOf(set, spider, 2).Trend(4); i <= 5 {
			assert.Empty(t, rates)
		}
		if i < 10 {
			giveUp(set, started(set))
		} else {
			win(set, started(set), 1000)
		}
	}
	rates, window := statisticsOf(set, spider, 2).Trend(6)
	assert.Equal(t, 5, window)
	assert.Equal(t, []int{0, 0, 20, 80, 100, 100}, rates)
}
