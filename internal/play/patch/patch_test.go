package patch_test

import (
	"maps"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/play"
	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/patch"
)

// A page applies patches as draw.ts does.
type page map[string][]play.Fields

func (p page) apply(t *testing.T, text string) page {
	parts := strings.Split(text, "\x00")
	require.Equal(t, 1, len(parts)%4)
	for ; len(parts) > 1; parts = parts[4:] {
		list, field, value := parts[0], parts[2], parts[3]
		row, err := strconv.Atoi(parts[1])
		require.NoError(t, err)
		if field == "" {
			p[list] = p[list][:row]
			continue
		}
		for len(p[list]) <= row {
			p[list] = append(p[list], play.Fields{})
		}
		if p[list][row][field] = value; value == "" {
			delete(p[list][row], field)
		}
	}
	maps.DeleteFunc(p, func(_ string, rows []play.Fields) bool { return len(rows) == 0 })
	return p
}

func randomFrame(random *rand.Rand) *play.Frame {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	fields := func() play.Fields {
		return play.Fields{"key": pick("1", "1", "2"), pick("a", "b"): pick("", "x", "y"), pick("c", "d"): "z"}
	}
	frame := &play.Frame{Saved: random.IntN(2) == 0, Panel: &play.Panel{Fields: fields(), Lists: map[string][]play.Fields{}}}
	for range random.IntN(6) {
		name := pick("offers", "days")
		frame.Panel.Lists[name] = append(frame.Panel.Lists[name], fields())
	}
	for i := range 3 {
		frame.Cards[i] = play.Card{
			Zone: pick("stock", "column"), Face: pick("", "TS"), Column: random.IntN(2), Row: random.IntN(2),
			At: geometry.Point{X: float64(random.IntN(2))}, Wait: random.IntN(2), Covered: random.IntN(2) == 0,
		}
	}
	return frame
}

func TestPatchesAddUpToTheLatestFrame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var w patch.Writer
	shown := page{}
	for range 500 {
		frame := randomFrame(random)
		shown.apply(t, w.Next(frame))
		require.Equal(t, page{}.apply(t, new(patch.Writer).Next(frame)), shown)
		require.Len(t, shown["days"], len(frame.Panel.Lists["days"]))
		require.Equal(t, frame.Panel.Fields["a"], shown[""][0]["a"])
		require.Empty(t, w.Next(frame), "nothing has changed")
	}
}

func TestADragStepIsOneChange(t *testing.T) {
	var w patch.Writer
	frame := &play.Frame{Panel: &play.Panel{}}
	frame.Cards[7] = play.Card{Zone: "column", Face: "TS", Column: 1, Held: "drag"}
	assert.Equal(t, play.Fields{"zone": "column", "face": "TS", "column": "1", "row": "0", "held": "drag"}, page{}.apply(t, w.Next(frame))["cards"][7])

	frame.Cards[7].At = geometry.Point{X: 1.5, Y: -20}
	assert.Equal(t, "cards|7|at|150e-2px -2000e-2px|", strings.ReplaceAll(w.Next(frame), "\x00", "|"))
}

func TestARowKeepsItsElementWhileItsKeyAndThoseBeforeItStay(t *testing.T) {
	var w patch.Writer
	offers := func(rows ...play.Fields) string {
		text := w.Next(&play.Frame{Panel: &play.Panel{Lists: map[string][]play.Fields{"offers": rows}}})
		return strings.ReplaceAll(text, "\x00", "|")
	}
	offers(play.Fields{"key": "pause", "label": "Pause"}, play.Fields{"key": "stop"})
	assert.Equal(t, "offers|1|||offers|0|label|Play|offers|1|key|step|", offers(play.Fields{"key": "pause", "label": "Play"}, play.Fields{"key": "step"}))
}

func TestAValueCannotPassForAChange(t *testing.T) {
	frame := &play.Frame{Panel: &play.Panel{Fields: play.Fields{"message": "a\x00\x000\x00score\x001"}}}
	assert.Equal(t, page{"": {{"message": "a\uFFFD\uFFFD0\uFFFDscore\uFFFD1"}}}, page{}.apply(t, new(patch.Writer).Next(frame)))
}
