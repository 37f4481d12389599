package play_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spinneret/spinneret/internal/play"
)

func TestSoundsAreQuietAndStartAndEndWithoutAClick(t *testing.T) {
	for sound := play.SoundMove; sound <= play.SoundWin; sound++ {
		samples := sound.Samples()
		assert.InDelta(t, 0.1, slices.Max(samples), 0.07, sound)
		assert.InDelta(t, 0, samples[0], 1e-4, sound)
		assert.InDelta(t, 0, samples[len(samples)-1], 1e-4, sound)
	}
}
