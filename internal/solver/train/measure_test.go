package train

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPairedIntervalCountsOnlyTheDealsThatDiffer(t *testing.T) {
	repeat := func(won bool, n int) []bool { return slices.Repeat([]bool{won}, n) }
	// Both win 40 and lose 35; the habit alone wins 20, and its lack alone 5.
	with := slices.Concat(repeat(true, 40), repeat(false, 35), repeat(true, 20), repeat(false, 5))
	without := slices.Concat(repeat(true, 40), repeat(false, 35), repeat(false, 20), repeat(true, 5))
	assert.Equal(t, Difference{Gain: 15, Low: 5.7, High: 24.3}, paired(with, without))
	assert.Equal(t, Difference{}, paired(with, with))
}

func TestWilsonInterval(t *testing.T) {
	for tally, want := range map[Tally][2]float64{{100, 50}: {40.4, 59.6}, {10, 10}: {72.2, 100}, {10, 0}: {0, 27.8}} {
		low, high := tally.Interval()
		assert.Equal(t, want, [2]float64{low, high}, tally)
	}
}
