package harness

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAResponseCountsEachPieceOfThePagesWorkOnce(t *testing.T) {
	var spans []span
	add := func(name, event string, thread int, from, millis float64) {
		s := span{Name: name, Tid: thread, Ts: 1000 * from, Dur: 1000 * millis, Tdur: 1000 * millis}
		s.Args.Data.Type = event
		spans = append(spans, s)
	}
	add("Layout", "", 1, 0, 5) // before any input
	add("FunctionCall", "", 1, 10, 3)
	add("EventDispatch", "pointerup", 1, 10, 4)
	add("FunctionCall", "", 2, 15, 50) // a worker's
	add("FireAnimationFrame", "", 1, 20, 9)
	add("FunctionCall", "", 1, 20, 8) // the test's
	add("UpdateLayoutTree", "", 1, 21, 2)
	add("Paint", "", 1, 30, 5)
	add("Layerize", "", 1, 35, 1)
	add("TimerFire", "", 1, 40, 1)
	add("EventDispatch", "pointerup", 1, 50, 7)
	assert.Equal(t, []Response{{Input: "pointerup", Frames: []float64{12, 1}}, {Input: "pointerup", Frames: []float64{7}}}, responses(spans, []string{"pointerup"}))
}
