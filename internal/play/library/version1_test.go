package library

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func imported(t *testing.T, name string) *recordSet {
	save, fault := parseOldSave(fixture(t, name))
	require.Nil(t, fault)
	return merged(save.records())
}

func playedAndWon(set *recordSet) [2]int {
	s := statisticsOf(set, spider, 1)
	return [2]int{s.Played, s.Won}
}

func TestEverySaveOfVersionOneOpensWithTheFiguresThatItShowed(t *testing.T) {
	for name, want := range map[string][5]int{ // at one suit: played, won, streak, longest, best time
		"v1-first-game.txt":   {1, 0, 0, 0, 0},
		"v1-win-screen.txt":   {2, 2, 2, 2, 10795},
		"v1-backup.txt":       {2, 2, 2, 2, 10795},
		"v1-long-earlier.txt": {53, 28, 8, 8, 81657},
		"v1-long.txt":         {62, 36, 2, 8, 71007},
		"v1-long-other.txt":   {40, 28, 4, 19, 91567},
	} {
		set := imported(t, name)
		s := statisticsOf(set, spider, 1)
		assert.Equal(t, want, [5]int{s.Played, s.Won, s.Streak, s.Longest, s.Best.Millis}, name)
		for field := range strings.FieldsSeq(fixture(t, name)) {
			if key, moves, _ := strings.Cut(field, "="); key == "moves" || key == "before-moves" {
				assert.Contains(t, linesOf(set), moves, name)
			}
		}
		assert.Equal(t, textOf(set), textOf(merged(set, imported(t, name))), name)
	}
}

func TestVersionOnesTableSettingsAndReadyDealComeAlong(t *testing.T) {
	l := New(nil, Start{Rescues: []string{"", textOf(imported(t, "v1-backup.txt"))}})
	table, _ := l.ReadBookmark(l.LastTable())
	assert.Equal(t, []string{"466648414", "dark", "4-1022238328"},
		[]string{strconv.Itoa(table.ID), l.set.value(settingType, "theme"), l.Ready.Get(Winnable, spider, 4).Deal.String()})
}

func TestTwoDevicesAddUpButAnOldBackupAddsNothing(t *testing.T) {
	old, now, other := imported(t, "v1-long-earlier.txt"), imported(t, "v1-long.txt"), imported(t, "v1-long-other.txt")
	assert.Equal(t, [2]int{62, 36}, playedAndWon(merged(old, now)))
	assert.Equal(t, [2]int{62 + 40, 36 + 28}, playedAndWon(merged(now, other, old)))
}

func TestAResetCoversOnlyTheTotalsThatItsDeviceHeld(t *testing.T) {
	old, now, other := imported(t, "v1-long-earlier.txt"), imported(t, "v1-long.txt"), imported(t, "v1-long-other.txt")
	resetEarly, resetLate := merged(old), merged(now)
	resetEarly.resetAll()
	resetLate.resetAll()
	assert.Equal(t, [2]int{}, playedAndWon(merged(resetLate, old)))
	assert.Equal(t, [2]int{62 - 53 + 1, 36 - 28}, playedAndWon(merged(resetEarly, now)), "one unfinished game went on")
	assert.Equal(t, [2]int{40, 28}, playedAndWon(merged(resetLate, other)))
}

func TestAGameFromVersionOneGoesOnWithoutBeingCountedAgain(t *testing.T) {
	set := imported(t, "v1-backup.txt")
	left := *set.tries(func(t *Try) bool { return t.Deal.Suits == 2 })[0]
	left.Result = Result{}
	left = played(set, left, "d.d")
	assert.Empty(t, statisticsOf(set, spider, 2).Outcomes, "the giving up is taken back")
	ended(set, left, Won, Marks{Score: 1000, Moves: 300})
	assert.Equal(t, 100, statisticsOf(set, spider, 2).Rate())
	assert.Equal(t, 1, statisticsOf(set, spider, 2).Played)
}
