package statistics_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spinneret/spinneret/internal/play/library/record"
	"github.com/spinneret/spinneret/internal/play/library/record/recordtest"
	"github.com/spinneret/spinneret/internal/play/library/statistics"
)

func started(set *record.Set) record.Try {
	return recordtest.Play(set, recordtest.Deal(set, 2, 617), "d")
}

func win(set *record.Set, t record.Try, score int) record.Try {
	return recordtest.End(set, t, record.Won, record.Marks{Score: score, Millis: 1000, Moves: 1300 - score})
}

func giveUp(set *record.Set, t record.Try) record.Try {
	return recordtest.End(set, t, record.GivenUp, record.Marks{})
}

func figures(set *record.Set) []int {
	l := statistics.Of(set, 2)
	return []int{l.Played, l.Won, l.Streak, l.Longest}
}

func TestWinsAreSplitByHelpAndHintsSetNoBest(t *testing.T) {
	set := recordtest.NewSet(1)
	hinted := started(set)
	hinted.Hints = 1
	hinted = win(set, hinted, 1200)
	assert.Zero(t, statistics.Of(set, 2).Best)

	undone, assisted := started(set), started(set)
	undone.Undos, assisted.Assisted = 1, true
	undone, own := win(set, undone, 1100), win(set, started(set), 1000)
	win(set, assisted, 1250)
	l := statistics.Of(set, 2)
	assert.Equal(t, []int{4, 3, 3, 3}, figures(set))
	assert.Equal(t, [4]int{1, 1, 1, 1}, l.Wins)
	assert.Equal(t, record.Marks{Score: 1100, Millis: 1000, Moves: 200}, l.Best)
	for try, want := range map[*record.Try]statistics.Bests{&hinted: {}, &own: {}, &undone: {Score: true, Time: true, Moves: true}} {
		counts, bests := l.Standing(try)
		assert.True(t, counts)
		assert.Equal(t, want, bests)
	}
	assert.Zero(t, statistics.Of(set, 4).Played)
}

func TestAnAttemptCountsOnceHoweverManyTriesItHas(t *testing.T) {
	set := recordtest.NewSet(1)
	first := win(set, started(set), 1000)
	second := started(set)
	second.Attempt = first.Attempt
	set.Forget(false)
	set.Save(first)
	second = win(set, second, 1200)
	third := recordtest.Deal(set, 2, 617)
	third.Attempt = first.Attempt
	giveUp(set, recordtest.Play(set, third, "d"))

	assert.Equal(t, []int{1, 1, 1, 1}, figures(set))
	counts, _ := statistics.Of(set, 2).Standing(&second)
	assert.False(t, counts)
	assert.Equal(t, 1000, statistics.Of(set, 2).Best.Score)
}

func TestGivingUpEndsAStreakUntilTheGameIsTakenUpAgain(t *testing.T) {
	set := recordtest.NewSet(1)
	win(set, started(set), 1000)
	left := started(set)
	assert.True(t, statistics.Of(set, 2).AtStake(&left))
	left = giveUp(set, left)
	win(set, started(set), 1000)
	assert.Equal(t, []int{3, 2, 1, 1}, figures(set))
	left.Result = record.Result{}
	set.Save(left)
	assert.Equal(t, []int{3, 2, 2, 2}, figures(set))
}

func TestDeletingAGameLeavesItsResult(t *testing.T) {
	set := recordtest.NewSet(1)
	set.Delete(win(set, started(set), 1000))
	set.Delete(giveUp(set, started(set)))
	set.Delete(started(set))
	assert.Equal(t, []int{3, 1, 0, 1}, figures(set))
}

func TestAResetHoldsOverAMergeAndGamesCountAgainFromTheirNextMove(t *testing.T) {
	set := recordtest.NewSet(1)
	won, going := win(set, started(set), 1000), started(set)
	before := recordtest.Merged(set)
	set.Put(record.Note, record.ResetNote, "", set.Stamp())
	set.Merge(before)
	recordtest.Play(set, won, "d")
	going = giveUp(set, going)
	assert.Equal(t, []int{0, 0, 0, 0}, figures(set))
	win(set, recordtest.Play(set, going, "d.d"), 900)
	assert.Equal(t, []int{1, 1, 1, 1}, figures(set))
}

func TestTheTrendFollowsTheWinRate(t *testing.T) {
	set := recordtest.NewSet(1)
	for i := range 20 {
		if rates, _ := statistics.Of(set, 2).Trend(4); i <= 5 {
			assert.Empty(t, rates)
		}
		if i < 10 {
			giveUp(set, started(set))
		} else {
			win(set, started(set), 1000)
		}
	}
	rates, window := statistics.Of(set, 2).Trend(6)
	assert.Equal(t, 5, window)
	assert.Equal(t, []int{0, 0, 20, 80, 100, 100}, rates)
}
