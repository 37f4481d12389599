package play_test

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

var (
	phone      = geometry.Layout{Columns: game.Columns, Width: 386, Height: 600, CardWidth: 36.6, CardHeight: 62}
	smallPhone = geometry.Layout{Columns: game.Columns, Width: 316, Height: 360, CardWidth: 29.6, CardHeight: 41}
)

func (t *tab) on(layout geometry.Layout) *tab { return t.do(protocol.Resized{Layout: layout}) }

// touch presses with a finger, which slides some way before it lifts.
func (t *tab) touch(at, slide geometry.Point) *tab {
	end := protocol.Pointer{At: at.Plus(slide), Finger: true, Furthest: math.Hypot(slide.X, slide.Y)}
	return t.do(protocol.PointerDown{At: at, Finger: true}, protocol.PointerMoved(end), protocol.PointerUp(end))
}

var still geometry.Point

func feltOf(layout geometry.Layout, column int) geometry.Point {
	return geometry.Point{X: layout.Left(column-1) + layout.CardWidth/2, Y: layout.Height - 1}
}

func TestATremorMakesNoUnintendedMove(t *testing.T) {
	for seed, layout := range []geometry.Layout{smallPhone, phone, landscape, desktop} {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		drift := func() geometry.Point {
			sin, cos := math.Sincos(2 * math.Pi * random.Float64())
			length := 20 * random.Float64()
			return geometry.Point{X: length * cos, Y: length * sin}
		}
		tab := open(t, "#deal=2-5").on(layout)
		tab.slowCoach = true
		shakyTap := func(at geometry.Point) {
			if tab.wait(600).touch(at, drift()); random.IntN(10) == 0 {
				tab.wait(30+210*random.Float64()).touch(at.Plus(drift()), drift())
			}
		}
		want := game.New(game.Deal{Suits: 2, Number: 5}.Board())
		for _, m := range solution(t, "2-5") {
			if m == game.DealRow {
				tab.act("deal")
			} else {
				shakyTap(tab.grip(m.From+1, m.Count))
				shakyTap(feltOf(layout, m.To+1))
			}
			must(want.Play(m))
			require.Equal(t, masked(want.Board()), tab.table(), "move %d on %v", want.Played(), layout)
			require.Equal(t, strconv.Itoa(want.Played()), tab.field("moves"))
			require.Empty(t, tab.held())
		}
		if testing.Short() {
			break
		}
	}
}

func TestAQuickSecondTapIsADoubleTapOnlyFromASteadyFinger(t *testing.T) {
	twice := func(tab *tab, slide geometry.Point, gap float64) string {
		at := tab.grip(1, 1)
		return tab.touch(at, slide).wait(gap).touch(at, still).field("moves")
	}
	assert.Equal(t, "1", twice(open(t, choices), still, 100))

	assert.Equal(t, "1", twice(open(t, choices), right(7), 100), "a steady finger slides a little")

	shaky := open(t, choices)
	assert.Equal(t, "0", twice(shaky, right(12), 100))
	assert.Equal(t, []string{"5S"}, shaky.held(), "the bounce does not put the card back either")
	assert.Equal(t, "1", twice(open(t, choices), right(12), 300), "a slower one is meant")

	off := open(t, choices).change("double-tap", "off")
	assert.Equal(t, "0", twice(off, still, 100))
	assert.Equal(t, []string{"5S"}, off.held())
}

func TestWithLargePrintTheFirstBounceMovesNothing(t *testing.T) {
	for gap, moves := range map[float64]string{30: "0", 60: "0", 150: "1"} {
		tab := open(t, "#deal=1-17").change("large-print", "on")
		at := tab.grip(1, 1)
		assert.Equal(t, moves, tab.touch(at, still).wait(gap).touch(at, still).field("moves"), gap)
		assert.Equal(t, moves == "0", len(tab.held()) == 1, gap)
	}
}

func TestAShakyHandMayBounceLateAndIsKnownAfterAReload(t *testing.T) {
	for gap, moves := range map[float64]string{100: "0", 270: "0", 400: "1"} {
		tab := open(t, "#deal=1-17")
		for range 5 {
			tab.wait(600).touch(tab.grip(1, 1), right(12))
		}
		tab = tab.reload()
		at := tab.grip(1, 1)
		assert.Equal(t, moves, tab.touch(at, still).wait(gap).touch(at, still).field("moves"), gap)
	}
}

func TestASlowTapIsStillOneTap(t *testing.T) {
	tab := open(t, choices).change("one-tap", "on")
	finger := protocol.Pointer{At: tab.grip(1, 1), Finger: true}
	assert.Equal(t, "1", tab.do(protocol.PointerDown(finger)).wait(650).do(protocol.PointerUp(finger)).field("moves"))
}

func TestACardThatHasJustComeUnderTheFingerIsLeftAlone(t *testing.T) {
	for gap, moves := range map[float64]string{340: "1", 360: "2"} {
		tab := open(t, choices).change("one-tap", "on")
		at := tab.grip(1, 1) // and then on the Queen that is turned up
		assert.Equal(t, moves, tab.tap(at).wait(gap).tap(at).field("moves"), gap)
	}

	tab := open(t, choices)
	tab.tap(tab.grip(1, 1)).tap(felt(2)).wait(100).tap(felt(2))
	assert.Empty(t, tab.held(), "a drop that bounces picks nothing up")
	assert.Equal(t, "2", tab.drag(felt(2), felt(2)).drag(tab.grip(2, 1), felt(3)).field("moves"), "a drag is always meant")
}

func TestAPressThatDriftsIsATap(t *testing.T) {
	for _, slide := range []geometry.Point{right(18), right(-18), {Y: 18}, {Y: -18}, {X: 40, Y: 90}} {
		tab := open(t, choices)
		assert.Equal(t, "tap", tab.touch(tab.grip(1, 1), slide).pile(1)[7].Held, slide)
		assert.Len(t, tab.wait(600).touch(tab.grip(2, 1), slide).pile(2), 2, "and drops what is held, %v", slide)
	}
}

func TestADragThatIsBroughtBackIsNoTap(t *testing.T) {
	tab := open(t, choices).change("one-tap", "on")
	at := tab.grip(1, 1)
	tab.do(protocol.PointerDown{At: at}, protocol.PointerMoved{At: felt(3)}, protocol.PointerUp{At: at, Furthest: 300})
	assert.Empty(t, tab.held())
	assert.Equal(t, "0", tab.field("moves"))
}

func TestANeighbourNeedsARealShareOfTheCard(t *testing.T) {
	for pixels, moves := range map[float64]string{-12: "0", -20: "0", -30: "1"} {
		tab := open(t, "#deal=1-17").on(phone)
		require.Equal(t, []string{"9S", "8S"}, []string{tab.pile(3)[5].Face, tab.pile(4)[5].Face})
		assert.Equal(t, moves, tab.touch(tab.grip(4, 1), right(pixels)).field("moves"), pixels)
	}
	tab := open(t, choices)
	tab.drag(tab.grip(1, 1), tab.grip(6, 1).Plus(right(-30))) // a tenth of it is over the empty column 5
	assert.Equal(t, "0", tab.field("moves"))
	assert.Equal(t, []int{6}, tab.columnsWith("marked"))
}

func TestAPressOnAColumnItselfLiftsItsRun(t *testing.T) {
	tab := open(t, choices)
	onFaceDown := protocol.Pointer{At: tab.grip(1, 5), OnColumn: true}
	assert.Equal(t, []string{"5S"}, tab.do(protocol.PointerDown(onFaceDown), protocol.PointerUp(onFaceDown)).held())
}

func TestKeysWorkOnEveryLayout(t *testing.T) {
	for name, c := range map[string]struct {
		key         protocol.KeyPressed
		moves, held int
	}{
		"Russian U":      {protocol.KeyPressed{Key: "г", Code: "KeyU"}, 0, 0},
		"Russian Ctrl+Z": {protocol.KeyPressed{Key: "я", Code: "KeyZ", Command: true}, 0, 0},
		"Greek U":        {protocol.KeyPressed{Key: "θ", Code: "KeyU"}, 0, 0},
		"an IME's U":     {protocol.KeyPressed{Key: "Process", Code: "KeyU"}, 0, 0},
		"Dvorak's U":     {protocol.KeyPressed{Key: "u", Code: "KeyF"}, 0, 0},
		"Dvorak's G":     {protocol.KeyPressed{Key: "g", Code: "KeyU"}, 1, 0},
		"Dvorak's ;":     {protocol.KeyPressed{Key: ";", Code: "KeyZ", Command: true}, 1, 0},
		"Bépo's À":       {protocol.KeyPressed{Key: "à", Code: "KeyZ", Command: true}, 1, 0},
		"French 1":       {protocol.KeyPressed{Key: "&", Code: "Digit1"}, 1, 1},
		"French 2":       {protocol.KeyPressed{Key: "é", Code: "Digit2"}, 1, 1},
		"French Shift+1": {protocol.KeyPressed{Key: "1", Code: "Digit1", Shift: true}, 1, 1},
		"Persian 1":      {protocol.KeyPressed{Key: "۱", Code: "Digit1"}, 1, 1},
		"!":              {protocol.KeyPressed{Key: "!", Code: "Digit1", Shift: true}, 1, 0},
	} {
		tab := open(t, "#deal=1-5").act("deal").do(c.key)
		assert.Equal(t, strconv.Itoa(c.moves), tab.field("moves"), name)
		assert.Equal(t, c.held, min(len(tab.held()), 1), name)
	}
}

func TestAHeldUndoButtonStopsAtTheOpening(t *testing.T) {
	tab := open(t, "#deal=1-5").act("deal", "restart").act("undo=" + protocol.HeldDown)
	assert.Equal(t, "0", tab.field("moves"))
	assert.Empty(t, tab.speech())
	assert.Equal(t, "1", tab.act("undo").field("moves"), "a fresh press brings the game back")
}

func TestUndoingAClearedRunSaysThatItIsBack(t *testing.T) {
	tab := open(t, "#position=KSQSJSTS9S8S7S6S5S4S3S2S/AS/KHQHJHTH9H8H7H6H5H4H3H2H/AH//////").moves("2-1")
	assert.Equal(t, "Undone: Ace of spades from column 2 to 1. The run of spades is back in column 1.", tab.press("u").spoken[0])
}

func TestTheTablesHelpNamesOnlyKeysThatWork(t *testing.T) {
	tab := open(t, "")
	assert.Contains(t, tab.field("table-help"), "Question mark")
	assert.NotContains(t, tab.change("letters", "off").field("table-help"), "Question mark")
	assert.Contains(t, tab.field("table-help"), "Space")
}
