package view_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

var fieldNamed = map[string]protocol.Field{
	"a": protocol.Score, "b": protocol.Moves, "c": protocol.Clock, "d": protocol.Status, "e": protocol.ColumnLight[0],
	"key": protocol.Key, "label": protocol.OfferLabel, "message": protocol.Message,
}

func fieldsOf(namesAndValues ...string) (fields view.Fields) {
	for pair := range slices.Chunk(namesAndValues, 2) {
		fields = append(fields, view.Field{Name: fieldNamed[pair[0]], Value: pair[1]})
	}
	return fields
}

func randomFrame(random *rand.Rand) *view.Frame {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	toss := func() bool { return random.IntN(2) == 0 }
	point := func() geometry.Point { return geometry.Point{X: float64(random.IntN(3))} }
	fields := func() view.Fields {
		return fieldsOf("key", pick("1", "1", "2"), pick("a", "b"), pick("", "x", "y"), pick("c", "d"), pick("", "z"))[:2+random.IntN(2)]
	}
	frame := &view.Frame{Beat: 100, Saved: toss(), Panel: &view.Panel{Fields: fields(), Lights: fieldsOf("e", pick("", "go")), Lists: map[protocol.List][]view.Fields{}}}
	for range random.IntN(6) {
		name := []protocol.List{protocol.Runs, protocol.Days}[random.IntN(2)]
		frame.Panel.Lists[name] = append(frame.Panel.Lists[name], fields())
	}
	for i := range 20 {
		card := view.Card{Zone: pick("stock", "column", "column", "cleared"), Face: pick("", "TS"), Row: random.IntN(game.RunLength), At: point(), Via: point()}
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
	var w view.Patcher
	shown := newPage()
	for range 300 {
		var frame *view.Frame
		for range 1 + random.IntN(3) {
			frame = randomFrame(random)
			shown.apply(t, w.Next(frame)).pass(random.IntN(300))
		}
		require.Equal(t, newPage().apply(t, new(view.Patcher).Next(frame)).atRest(), shown.atRest())
		require.Len(t, shown.lists["days"], len(frame.Panel.Lists[protocol.Days]))
		require.Equal(t, frame.Panel.Fields.Get(protocol.Score), shown.lists[""][0]["score"])
		require.Empty(t, w.Next(frame), "nothing has changed")
	}
}

func TestACardMakesUpForHowFarItsHolderWasDragged(t *testing.T) {
	var w view.Patcher
	frame := &view.Frame{Panel: &view.Panel{}}
	frame.Cards[6] = view.Card{Zone: "column", Column: 1}
	card := &frame.Cards[7]
	*card = view.Card{Zone: "column", Column: 1, Row: 1, At: geometry.Point{Y: 10}}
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
	var w view.Patcher
	offers := func(rows ...view.Fields) []change {
		return parse(t, w.Next(&view.Frame{Panel: &view.Panel{Lists: map[protocol.List][]view.Fields{protocol.Offers: rows}}}))
	}
	offers(fieldsOf("key", "pause", "label", "Pause"), fieldsOf("key", "stop"))
	assert.Equal(t, []change{{"offers", 1, "", "", 0}, {"offers", 0, "label", "Play", 0}, {"offers", 1, "key", "step", 0}},
		offers(fieldsOf("key", "pause", "label", "Play"), fieldsOf("key", "step")))
}

func TestAValueCannotPassForAChange(t *testing.T) {
	frame := &view.Frame{Panel: &view.Panel{Fields: fieldsOf("message", "a\x000\x00\x000\x00score\x001")}}
	assert.Equal(t, []change{{"", 0, "message", "a\uFFFD0\uFFFD\uFFFD0\uFFFDscore\uFFFD1", 0}}, parse(t, new(view.Patcher).Next(frame)))
}
