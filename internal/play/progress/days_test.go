package progress

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spinneret/spinneret/internal/play/daily"
)

func TestARunOfDaysLastsThroughTheNextDay(t *testing.T) {
	days := Days{10, 11, 12, 13, 20, 21}
	assert.Equal(t, []int{2, 2, 0}, []int{days.Run(21), days.Run(22), days.Run(23)})
	assert.Equal(t, []int{4, 0}, []int{days.Longest(), Days{}.Longest()})
}

func TestEachMedalTakesItsDaysOfTheMonth(t *testing.T) {
	first, _ := daily.ParseDay("2028-02-01")
	for won, want := range map[int]Medal{4: NoMedal, 5: Bronze, 11: Bronze, 12: Silver, 19: Silver, 20: Gold, 28: Gold, 29: Perfect} {
		days := Days{first - 1}
		for day := range daily.Day(won) {
			days = append(days, first+day)
		}
		assert.Equal(t, want, append(days, first+29).In(first.Month()).Medal(), "%d days", won)
	}
}
