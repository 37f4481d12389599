package daily_test

import (
	"fmt"
	"hash/crc32"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/daily"
	"github.com/spinneret/spinneret/internal/solver"
)

const newYear2027 = 20_819

// Players' calendars and shared results rest on these values. Never update them.
func TestDailyDealsNeverChange(t *testing.T) {
	digest, first := crc32.NewIEEE(), ""
	for _, suits := range game.Levels() {
		first += daily.Deal(suits, newYear2027).String() + " "
		for day := range 100_000 {
			fmt.Fprintln(digest, daily.Deal(suits, day))
		}
	}
	assert.Equal(t, "1-12663 2-2899 4-24200 ", first)
	assert.Equal(t, "15661119", fmt.Sprintf("%08x", digest.Sum32()))
}

func TestDailyDealsDoNotRepeatOrNameALostCause(t *testing.T) {
	const days = 87 * 366
	for _, suits := range game.Levels() {
		seen := map[int]bool{1748: true, 14934: true, 28241: suits == 4}
		for day := -100; day < days-100; day++ {
			deal := daily.Deal(suits, day)
			if deal.Suits != suits || deal.Number < 1 || deal.Number > daily.SurveyedDeals || seen[deal.Number] {
				t.Fatalf("day %d has deal %s", day, deal)
			}
			seen[deal.Number] = true
		}
	}
}

func TestAWeekOfDailyDealsCanBeWon(t *testing.T) {
	for _, suits := range game.Levels() {
		for day := newYear2027; day < newYear2027+7; day++ {
			deal := daily.Deal(suits, day)
			require.Equal(t, solver.Won, solver.Solve(deal.Board(), solver.Budget{Work: solver.WorkPerSecond}).Verdict, deal)
		}
	}
}
