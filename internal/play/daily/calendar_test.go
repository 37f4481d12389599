package daily

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestDatesAgreeWithTheTimePackage(t *testing.T) {
	end := Day(160_000) // past 2400, for the rules of the centuries
	if testing.Short() {
		end /= 10
	}
	for day := range end {
		date := time.Unix(int64(day)*86400, 0).UTC()
		want := [...]int{date.Year(), int(date.Month()), date.Day(), int(date.Weekday()) + 1}
		if got := [...]int{day.Month().Year(), day.Month().Number(), day.Number(), day.Weekday(7)}; got != want {
			require.Equal(t, want, got)
		}
	}
}

func TestDatesAreWrittenAndReadAsInLinks(t *testing.T) {
	for day := Day(0); day < 160_000; day += 97 {
		text := time.Unix(int64(day)*86400, 0).UTC().Format(time.DateOnly)
		parsed, ok := ParseDay(text)
		require.Equal(t, []any{text, day, true}, []any{day.String(), parsed, ok})
	}
}
