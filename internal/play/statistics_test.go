package play_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAGameCountsAtItsFirstMove(t *testing.T) {
	tab := open(t, "#deal=1-5")
	assert.Equal(t, "0 – –", tab.figures("played", "rate", "score"))
	assert.Equal(t, "1 0%", tab.act("deal", "undo", "deal", "restart", "deal").figures("played", "rate"))
}

func TestEveryWayOfMakingTheLastMoveWinsOnce(t *testing.T) {
	line := solution(t, "1-5")
	last := line[len(line)-1]
	for name, finish := range map[string]func(*tab){
		"drag":       func(tab *tab) { tab.play(last) },
		"taps":       func(tab *tab) { tab.tap(tab.grip(last.From+1, last.Count)).tap(felt(last.To + 1)) },
		"double tap": func(tab *tab) { at := tab.grip(last.From+1, last.Count); tab.tap(at).tap(at) },
		"keys":       func(tab *tab) { tab.press(digit(last.From), digit(last.To)) },
		"redo":       func(tab *tab) { tab.play(last).act("undo", "redo") },
	} {
		tab := open(t, "#deal=1-5").play(line[:len(line)-1]...)
		finish(tab)
		tab = tab.reload()
		assert.Equal(t, []string{"won", "yes"}, []string{tab.field("status"), tab.field("best-score")}, name)
		assert.Equal(t, "1 1 100% 1 1200 100", tab.figures("played", "won", "rate", "streak", "score", "moves"), name)
	}
}

func TestOnlyAnAttemptsFirstWinCounts(t *testing.T) {
	line := solution(t, "1-5")
	tab := open(t, "#deal=1-5").play(line[0]).wait(30_000).play(line[1:]...)
	tab.act("undo", "redo", "restart").play(line...)
	assert.Empty(t, tab.field("best-time"))
	assert.Equal(t, "1 1 1 0:30", tab.act("restart", "deal", "new", "start").figures("played", "won", "streak", "time"))
}

func TestGivingUpEndsTheStreakUntilItIsTakenBack(t *testing.T) {
	tab := open(t, "").win("1-5").win("1-4")
	assert.Empty(t, tab.field("best-score"))
	tab.follow("#deal=1-7").act("deal").follow("#deal=1-8")
	assert.Equal(t, "2", tab.act("new", "start").figures("streak"), "a link, or leaving an unstarted game, ends nothing")

	assert.NotEmpty(t, tab.act("deal", "new").field("gives-up"))
	assert.Equal(t, "0 2", tab.act("start").figures("streak", "longest"))
	assert.Equal(t, []string{"w", "w", "g"}, tab.act("stats").list("recent-1", "ending"))
	assert.Equal(t, "2 4", tab.act("close", "back").figures("streak", "played"))
}

func TestAnAssistedGameIsPlayedButNeitherWonNorLost(t *testing.T) {
	tab := open(t, "").win("1-5").follow("#deal=1-4").act("hint")
	assert.Empty(t, tab.field("assisted"))
	tab.act("verdict").act("deal", "restart").play(solution(t, "1-4")...)
	assert.Contains(t, tab.field("win-note"), "counted apart")
	tab.follow("#deal=1-7").act("verdict").act("deal", "new", "start")
	assert.Equal(t, "3 1 1", tab.figures("played", "won", "streak"))
}

func TestAfterAResetTheGameInHandCountsAgain(t *testing.T) {
	line := solution(t, "1-5")
	tab := open(t, "").win("1-4").follow("#deal=1-5").play(line[:9]...)
	assert.Equal(t, "2", tab.act("confirm-reset", "stats", "reset", "close").figures("played"), "it needs the confirmation")
	assert.Equal(t, "0 0", tab.act("stats", "reset", "confirm-reset").figures("played", "won"))
	assert.Equal(t, "1 1", tab.play(line[9:]...).figures("played", "won"))
}
