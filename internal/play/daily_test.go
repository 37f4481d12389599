package play_test

import (
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/daily"
	"github.com/spinneret/spinneret/internal/play/library/librarytest"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/solver"
)

// todaysWin is the line that wins today's deal at one suit.
var todaysWin = sync.OnceValue(func() []game.Move {
	return solver.Solve(daily.Deal(1, int(today)).Board(), solver.Budget{Work: solver.WorkPerSecond}).Line
})

func dailyName(suits int, day daily.Day) string {
	return "Deal " + daily.Deal(suits, int(day)).String()
}

func TestTodayIsMarkedUntilItIsWonAndLeadsToTheNextLevel(t *testing.T) {
	line := todaysWin()
	tab := open(t, "#deal=2-7").act("deal", "daily")
	assert.Equal(t, []string{"yes", "Daily, 25 December", dailyName(1, today)}, []string{tab.field("today-waits"), tab.field("daily-name"), tab.field("deal")})
	tab.play(line[:5]...).follow("#deal=2-7")
	assert.Equal(t, "5", tab.open("#daily").field("moves"), "it is resumed")

	tab.act("daily").play(line[5:]...)
	assert.Empty(t, tab.field("today-waits"))
	assert.Equal(t, []string{"December 2026", "1 of 31 days won."}, []string{tab.field("win-month"), tab.field("win-days-note")})
	assert.Equal(t, dailyName(2, today), tab.act("next-daily").field("deal"))
	assert.Equal(t, "playing", tab.act("history").list("tries", "result")[1], "nothing was given up")

	tab.now += dayLength
	assert.NotEmpty(t, tab.do(protocol.Shown{Visible: true}).field("today-waits"))
}

func TestADailyWinShowsTheRunOfDaysAndAFullMonth(t *testing.T) {
	const firstOfDecember = int(today) - 24
	for note, days := range map[string][2]int{
		"3 days in a row. 3 of 31 days won.":               {int(today) - 2, int(today)},
		"33 days in a row. Every day of the month is won!": {firstOfDecember - 2, firstOfDecember + 30},
	} {
		var won []string
		for day := days[0]; day <= days[1]; day++ {
			if day != int(today) {
				won = append(won, strconv.Itoa(day))
			}
		}
		earlier := librarytest.File(librarytest.Signed("balance suits=1 at=1 days=" + strings.Join(won, ",")))
		tab := open(t, "").do(protocol.FileChosen{Text: earlier}).act("merge-import").act("daily").play(todaysWin()...)
		assert.Equal(t, note, tab.field("win-days-note"))
		assert.Contains(t, tab.speech(), note)
		assert.Equal(t, strings.HasSuffix(note, "!"), tab.field("full-month") != "")
	}
}

func TestASharedDailyResultIsTheFriendsDailyToo(t *testing.T) {
	text := open(t, "#daily").play(todaysWin()...).act("share", "copy-result").field("copied")
	require.Contains(t, text, "25 December 2026, 1 suit: won unaided")
	_, link, _ := strings.Cut(text, address)
	require.Contains(t, link, "&day=2026-12-25&")

	friend := open(t, link).play(todaysWin()...).act("new").change("kind", "daily")
	assert.Equal(t, "yes", friend.list("days", "won")[24])
}

func TestADayIsRefusedUntilItHasBegunSomewhere(t *testing.T) {
	b := newBrowser(t)
	b.now = -2*3_600_000 - 1 // just before 10:00 UTC, when the next day begins in Kiribati
	assert.Contains(t, b.open("#daily=4-2026-12-26").message(), "that day has not begun")
	b.now++
	assert.Equal(t, dailyName(4, today+1), b.open("#daily=4-2026-12-26").field("deal"))
}

func TestTheOpenCalendarFollowsTheClockPastMidnight(t *testing.T) {
	tab := open(t, "")
	tab.now = dayLength/2 - 2500
	tab.act("new").change("kind", "daily").wait(3000)
	assert.Equal(t, []string{"", "yes"}, tab.list("days", "future")[25:27])
	assert.Equal(t, dailyName(1, today+1), tab.act("start").field("deal"))
}

func TestTheCalendarsBeginWithTheReadersFirstDayOfTheWeek(t *testing.T) {
	// 1 December 2026 is a Tuesday.
	for first, want := range map[int]struct{ initials, column string }{1: {"MTWTFSS", "2"}, 6: {"SSMTWTF", "4"}, 7: {"SMTWTFS", "3"}} {
		b := newBrowser(t)
		b.firstWeekday = first
		tab := b.open("").act("new").change("kind", "daily")
		assert.Equal(t, want.initials, strings.Join(tab.list("weekdays", "initial"), ""))
		assert.Equal(t, want.column, tab.list("days", "weekday")[0])
	}
}
