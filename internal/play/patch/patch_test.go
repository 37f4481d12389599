package patch_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play"
	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/patch"
)

func fieldsOf(namesAndValues ...string) (fields play.Fields) {
	for pair := range slices.Chunk(namesAndValues, 2) {
		fields = append(fields, play.Field{Name: pair[0], Value: pair[1]})
	}
	return fields
}

func randomFrame(random *rand.Rand) *play.Frame {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	toss := func() bool { return random.IntN(2) == 0 }
	point := func() geometry.Point { return geometry.Point{X: float64(random.IntN(3))} }
	fields := func() play.Fields {
		return fieldsOf("key", pick("1", "1", "2"), pick("a", "b"), pick("", "x", "y"), pick("c", "d"), pick("", "z"))[:2+random.IntN(2)]
	}
	frame := &play.Frame{Beat: 100, Saved: toss(), Panel: &play.Panel{Fields: fields(), Lights: fieldsOf("e", pick("", "go")), Lists: map[string][]play.Fields{}}}
	for range random.IntN(6) {
		name := pick("runs", "days")
		frame.Panel.Lists[name] = append(frame.Panel.Lists[name], fields())
	}
	for i := range 20 {
		card := play.Card{Zone: pick("stock", "column", "column", "cleared"), Face: pick("", "TS"), Row: random.IntN(game.RunLength), At: point(), Via: point()}
		if card.Zone == "column" {
			card.Column, card.Strip = 1+random.IntN(game.Columns), point().X
			card.Dealt, card.Turned, card.Covered = toss(), toss(), toss()
			card.Held, card.Layer = pick("", "tap"), random.IntN(3)
		}
		frame.Cards[i] = card
	}
	return frame
}

func TestPatchesAddUpToTheLatestFrameHoweverTheyInterruptEachOther(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var w patch.Writer
	shown := newPage()
	for range 300 {
		var frame *play.Frame
		for range 1 + random.IntN(3) {
			frame = randomFrame(random)
			shown.apply(t, w.Next(frame)).pass(random.IntN(300))
		}
		require.Equal(t, newPage().apply(t, new(patch.Writer).Next(frame)).atRest(), shown.atRest())
		require.Len(t, shown.lists["days"], len(frame.Panel.Lists["days"]))
		require.Equal(t, frame.Panel.Fields.Get("a"), shown.lists[""][0]["a"])
		require.Empty(t, w.Next(frame), "nothing has changed")
	}
}

func TestACardMakesUpForHowFarItsHolderWasDragged(t *testing.T) {
	var w patch.Writer
	frame := &play.Frame{Panel: &play.Panel{}}
	frame.Cards[6] = play.Card{Zone: "column", Column: 1}
	card := &frame.Cards[7]
	*card = play.Card{Zone: "column", Column: 1, Row: 1, At: geometry.Point{Y: 10}}
	for _, want := range []string{"-150e-2px 3000e-2px", "-300e-2px 5000e-2px"} {
		card.Held = "drag"
		w.Next(frame)
		assert.Equal(t, []int{7}, w.Dragged())
		w.Carried(geometry.Point{X: 1.5, Y: -20})
		card.Held = ""
		assert.Equal(t, []change{{"cards", 7, "at", want, 0}, {"cards", 7, "held", "", 0}}, parse(t, w.Next(frame)))
	}
}

func TestARowKeepsItsElementWhileItsKeyAndThoseBeforeItStay(t *testing.T) {
	var w patch.Writer
	offers := func(rows ...play.Fields) []change {
		return parse(t, w.Next(&play.Frame{Panel: &play.Panel{Lists: map[string][]play.Fields{"offers": rows}}}))
	}
	offers(fieldsOf("key", "pause", "label", "Pause"), fieldsOf("key", "stop"))
	assert.Equal(t, []change{{"offers", 1, "", "", 0}, {"offers", 0, "label", "Play", 0}, {"offers", 1, "key", "step", 0}},
		offers(fieldsOf("key", "pause", "label", "Play"), fieldsOf("key", "step")))
}

func TestAValueCannotPassForAChange(t *testing.T) {
	frame := &play.Frame{Panel: &play.Panel{Fields: fieldsOf("message", "a\x000\x00\x000\x00score\x001")}}
	assert.Equal(t, []change{{"", 0, "message", "a\uFFFD0\uFFFD\uFFFD0\uFFFDscore\uFFFD1", 0}}, parse(t, new(patch.Writer).Next(frame)))
}
