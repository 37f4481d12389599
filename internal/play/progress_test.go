package play_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/library/librarytest"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// winTaking wins a deal in so many seconds.
func (t *tab) winTaking(deal string, seconds float64) *tab {
	line := solution(t.t, deal)
	return t.follow("#deal=" + deal).play(line[0]).wait(1000 * seconds).play(line[1:]...)
}

// withDays merges in some days won at two suits.
func (t *tab) withDays(first, last int) *tab {
	var days []string
	for day := first; day <= last; day++ {
		days = append(days, strconv.Itoa(day))
	}
	return t.choose(protocol.FileChosen{Text: librarytest.File(librarytest.Signed("balance suits=2 at=1 days=" + strings.Join(days, ",")))}).act("merge-import", "close")
}

func (t *tab) featsEarned() (tasks []string) {
	for i, by := range t.list("feats", "earned") {
		if by != "" {
			tasks = append(tasks, t.list("feats", "task")[i])
		}
	}
	return tasks
}

func TestWithNoGamesProgressSaysWhatThereIsToEarn(t *testing.T) {
	tab := open(t, "").act("progress")
	assert.Equal(t, []string{"0", "0", "0 of 20"}, []string{tab.field("run-of-days"), tab.field("longest-run"), tab.field("feat-count")})
	assert.Equal(t, []string{"5 days", "12 days", "20 days", "Every day"}, tab.list("medal-steps", "name"))
	assert.Contains(t, tab.list("feats", "task"), "Clear a run before the second deal")
	assert.Empty(t, tab.list("best-games", "ref"))
}

func TestTheRunOfDaysIsTheSameEverywhereAndOneSettingHidesItAll(t *testing.T) {
	tab := open(t, "").withDays(int(today)-30, int(today)-1).act("daily").play(todaysWin()...)
	assert.Equal(t, "31 days in a row. 25 of 31 days won. A gold medal.", tab.field("win-days-note"))
	assert.Equal(t, "#medal-gold", tab.field("win-medal"))
	assert.Contains(t, tab.act("share", "copy-result").field("copied"), "31 days in a row.")
	assert.Contains(t, tab.act("new").change("kind", "daily").field("calendar-run"), "Days in a row: 31. Longest: 31.")
	assert.Equal(t, "31", tab.act("progress").field("run-of-days"))
	assert.Equal(t, []string{"", "#medal-bronze", "#medal-gold"}, tab.list("medals", "drawing"))
	require.NotEmpty(t, tab.act("close").field("win-feat"))

	tab.act("settings").change("hide-progress", "on").act("close")
	assert.Empty(t, tab.field("win-feat")+tab.field("win-month")+tab.field("win-medal"))
	assert.Empty(t, tab.act("new").change("kind", "daily").field("calendar-run"))
	assert.NotContains(t, tab.act("share", "copy-result").field("copied"), "in a row")
}

func TestADailyWonWithTheSolverSaysThatTheDayIsNotMarked(t *testing.T) {
	tab := open(t, "#daily")
	tab.player.MarkAssisted()
	assert.Contains(t, tab.play(todaysWin()...).field("win-note"), "does not mark the day")
	assert.Empty(t, tab.field("win-feat"))
}

func TestAFeatIsNewOnceAndMergesByItself(t *testing.T) {
	tab := open(t, "").win("4-3")
	assert.Regexp(t, `^New feat: Win with 4 suits and no undo \(\+\d+\)$`, tab.field("win-feat"))
	assert.Contains(t, tab.speech(), "New feat")
	tab = tab.reload()
	assert.Contains(t, tab.field("win-feat"), "New feat")
	assert.Empty(t, tab.act("history").onRow(0, "deal-again").play(solution(t, "4-3")...).field("win-feat"))

	other := elsewhere(t).open("").choose(backupOf(tab)).act("merge-import", "progress")
	assert.Equal(t, tab.act("progress").featsEarned(), other.featsEarned())
	assert.Contains(t, other.featsEarned(), "Win with 4 suits")
}

func TestTheBestGamesAreRankedMarkedAndReplayed(t *testing.T) {
	tab := open(t, "").winTaking("1-5", 90).winTaking("1-4", 30).follow("#deal=1-3793").act("deal", "undo")
	tab.player.CountHint()
	tab.winTaking("1-3793", 60).follow("#deal=1-7").act("deal", "progress")
	assert.Equal(t, []string{"1200", "1196", "1186"}, tab.list("best-games", "figure"))
	assert.Equal(t, "Wins: 3. On average: score 1194, 106 moves, 1:00.", tab.field("averages"))
	assert.Equal(t, []string{"0:30", "1:00", "1:30"}, tab.change("bests-order", "time").list("best-games", "figure"))
	assert.Equal(t, []string{"", "yes", ""}, tab.list("best-games", "hinted"))

	tab.act("replay-best=" + tab.list("best-games", "ref")[0])
	assert.Equal(t, []string{"Deal 1-4", "0"}, []string{tab.field("deal"), tab.field("moves")})
	assert.Equal(t, "Deal 1-7", tab.act("stop").field("deal"))
}

func TestEveryGameHasItsOwnBests(t *testing.T) {
	forEachGame(t, func(t *testing.T, rules game.Rules) {
		deal, line := winnable(rules)
		tab := open(t, "#deal="+deal.String()).play(line...).act("progress")
		assert.Len(t, tab.list("best-games", "ref"), 1)
		assert.Contains(t, tab.featsEarned(), "Win with 1 suit")
		other := game.AllRules()[1-min(slices.Index(game.AllRules(), rules), 1)]
		assert.Empty(t, tab.change("bests-game", other.Name()).list("best-games", "ref"))
	})
}

// longHistory returns a browser that has kept so many wins, all of whose moves are legal.
func longHistory(t testing.TB, games int) *browser {
	b, line := newBrowser(t), game.FormatMoves(solution(t, "1-5"))
	for id := 1; id <= games; id++ {
		b.database.Put(librarytest.RecordPrefix+"try 1-5 "+strconv.Itoa(id), librarytest.Won(id, "1-5", line, 1200))
	}
	return b
}

func TestALongHistoryOpensBeforeItsFeatsAreAllFound(t *testing.T) {
	tab := longHistory(t, 300).open("#deal=1-7").act("progress")
	assert.Len(t, tab.list("best-games", "ref"), 10)
	assert.Contains(t, tab.featsEarned(), "Win with 1 suit")
	assert.Empty(t, tab.field("feat-count"))
	assert.Contains(t, tab.wait(1000).field("feat-count"), "of 20")
	assert.Zero(t, tab.frame.WakeAt)
}

func BenchmarkProgress(b *testing.B) {
	browser := longHistory(b, 5000)
	for name, millis := range map[string]float64{"open": 0, "find-every-feat": 1000} {
		b.Run(name, func(b *testing.B) {
			for range b.N {
				b.StopTimer()
				tab := browser.open("#deal=1-7")
				b.StartTimer()
				tab.act("progress").wait(millis).kill()
			}
		})
	}
}
