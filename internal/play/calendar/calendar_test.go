package calendar

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestDatesAgreeWithTheTimePackage(t *testing.T) {
	for day := range Day(160_000) { // past 2400, for the rules of the centuries
		date := time.Unix(int64(day)*86400, 0).UTC()
		want := [...]int{date.Year(), int(date.Month()), date.Day(), (int(date.Weekday()) + 6) % 7}
		if got := [...]int{day.Month().Year(), day.Month().Number(), day.Number(), day.Weekday()}; got != want {
			require.Equal(t, want, got)
		}
		if parsed, ok := Parse(day.String()); !ok || parsed != day || day.String() != date.Format(time.DateOnly) {
			t.Fatalf("%s is written as %s, and read as %s", date, day, parsed)
		}
	}
}
