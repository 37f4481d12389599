package play_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/protocol"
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

func TestADealThatTheSolverShowedIsAReplayFromThenOn(t *testing.T) {
	tab := open(t, "").win("1-4").act("daily").act("verdict").play(todaysWin()...)
	before := tab.figures("played", "won", "assisted", "streak", "score", "time", "moves")
	for _, again := range []func(){func() { tab.act("daily") }, func() { tab.act("history").onRow(0, "deal-again") }} {
		again()
		assert.Equal(t, messagetest.Of("game.replay-note"), tab.message())
		tab.play(todaysWin()...)
		assert.Contains(t, tab.field("win-note"), "does not change your statistics. Your best score on this deal is "+tab.field("win-score"))
		assert.Empty(t, tab.field("best-score")+tab.field("best-time")+tab.field("win-month"))
		assert.Equal(t, before, tab.figures("played", "won", "assisted", "streak", "score", "time", "moves"))
	}
	assert.Contains(t, tab.act("history").list("tries", "title")[0], "played again")
	assert.Contains(t, tab.list("tries", "details")[0], "best score on this deal")
}

func TestAReplayNeitherAddsAWinNorEndsAStreak(t *testing.T) {
	line := solution(t, "1-5")
	tab := open(t, "#deal=1-5").play(line[0]).wait(30_000).play(line[1:]...)
	tab.kill()
	tab = tab.open("#deal=1-5").reload().act("deal", "restart").play(line...)
	assert.Empty(t, tab.follow("#deal=1-5").act("deal", "new").field("gives-up"))
	assert.Equal(t, "1 1 1 0:30", tab.act("start").figures("played", "won", "streak", "time"))
}

func TestADealThatIsShownInTheMiddleOfAGameGivesNoWin(t *testing.T) {
	line := solution(t, "1-5")
	tab := open(t, "#deal=1-5").play(line[0]).follow("#deal=1-5&moves=1-4").act("verdict")
	assert.Equal(t, "1 0", tab.follow("#deal=1-5").play(line[1:]...).figures("played", "won"))
}

func TestWinsAtOneDealOnTwoDevicesBothOutlastAMerge(t *testing.T) {
	phone, laptop := open(t, "").win("1-5"), anotherDevice(t, 0).open("").win("1-5")
	assert.Equal(t, "2 2", phone.merge(backupOf(laptop)).figures("played", "won"))
}

func TestADailyThatWasWonByItsNumberCanStillMarkItsDay(t *testing.T) {
	tab := open(t, "#deal="+strings.TrimPrefix(dailyName(1, today), "Deal ")).play(todaysWin()...)
	assert.Empty(t, tab.act("daily").play(todaysWin()...).field("today-waits"))
	assert.Equal(t, "1 1", tab.figures("played", "won"))
}

func TestTimeInWhichThePageDidNotRunIsNotCounted(t *testing.T) {
	for name, first := range map[string]protocol.Event{"a tick": protocol.Woke{}, "a move": acted("deal", ""), "hiding": protocol.Shown{}} {
		tab := open(t, "#deal=1-5").act("deal").wait(3000)
		tab.now += 8 * 3_600_000
		tab.do(first, protocol.Shown{Visible: true}).wait(2000)
		assert.Equal(t, "0:05", tab.reload().field("clock"), name)
	}
}

func TestStatisticsAreThoseOfTheGameInHand(t *testing.T) {
	tab := open(t, "#deal=2-5").act("deal", "new").change("kind", "number").change("number", "Deal Wisp-2-617").act("start")
	tab = tab.act("deal", "deal").reload().act("stats")
	assert.Equal(t, []string{"yes", "1", ""}, []string{tab.field("figures-of-wisp"), tab.field("played-wisp-2"), tab.field("figures-of-spider")})
	assert.Equal(t, "Deal wisp-2-617, Will o’ the Wisp", tab.act("history").list("tries", "title")[0])
	assert.Equal(t, "1", tab.onRow(1, "resume").act("stats").field("played-2"))
}
