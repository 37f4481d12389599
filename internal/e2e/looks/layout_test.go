package looks

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var alwaysInView = []string{"[data-stock]", `[data-action="undo"]`, `[data-action="hint"]`, `[data-action="new"]`, `[data-action="daily"]`, `[data-action="menu"]`}

const controls = "button, a[href], input, select, summary"

func expectLargeControls(p *harness.Visitor, within string) {
	p.T.Helper()
	found := p.Placed(within + " :is(" + controls + "):not([data-column], p a)")
	require.NotEmpty(p.T, found)
	for _, control := range found {
		assert.GreaterOrEqual(p.T, math.Round(min(control.Width, control.Height)), 44.0, "too small: %v", control)
	}
}

func TestTheTableFitsEveryScreen(t *testing.T) {
	t.Parallel()
	narrowestCard := map[int]float64{320: 29, 390: 36, 844: 36, 820: 70, 1440: 70}
	for _, device := range harness.Screens {
		t.Run(device.String(), func(t *testing.T) {
			t.Parallel()
			p := harness.OpenPlayer(t, device, "#deal=4-3")
			assert.GreaterOrEqual(t, p.Box(harness.ColumnCards).Width, narrowestCard[device.Width])
			p.ExpectClearTable(device)
			if device.Touch {
				expectLargeControls(p, "body")
			}
			for _, action := range []string{"undo", "redo", "hint", "new", "restart", "mute", "stats", "settings", "verdict"} {
				assert.Equal(t, 1, p.Count(`[data-action="`+action+`"]`), action)
			}
			for _, hook := range append(alwaysInView, "[data-score]", "[data-moves]", "[data-clock]", "[data-deal]", ".table-name") {
				assert.True(t, p.Shows(hook), hook)
			}

			p.Open(harness.StuckTable)
			p.WaitStatus("stuck")
			p.ExpectClearTable(device)
			if device.Touch {
				expectLargeControls(p, "body")
			}
		})
	}
}

func TestDialogsFitAPhone(t *testing.T) {
	t.Parallel()
	for _, device := range []harness.Device{harness.SmallPhone, harness.Landscape} {
		t.Run(device.String(), func(t *testing.T) {
			t.Parallel()
			p := harness.OpenPlayer(t, device, "#deal=4-3")
			p.InEachDialog(func(name string) {
				box := p.Box(harness.Dialog(name))
				assert.True(t, box.Left >= 0 && box.Top >= 0 && box.Right <= float64(device.Width) && box.Bottom <= float64(device.Height)+1,
					"%s is off the screen: %v", name, box)
				assert.Zero(t, harness.Eval[int](p.Page, `(s) => { const e = document.querySelector(s); return e.scrollWidth - e.clientWidth }`, harness.Dialog(name)),
					"%s scrolls sideways", name)
				expectLargeControls(p, harness.Dialog(name))
			})
		})
	}
}

// strips returns how much of each face-up card of a column is uncovered, in pixels.
func strips(p *harness.Visitor, column int) []float64 {
	p.T.Helper()
	p.Settle()
	board := p.Game.Board()
	var strips []float64
	for row := board.FaceDown(column); row < board.Height(column)-1; row++ {
		strips = append(strips, p.Box(harness.CardAt(column, row+1)).Top-p.Box(harness.CardAt(column, row)).Top)
	}
	return strips
}

func TestRankAndSuitShowInEveryStripOnASmallPhone(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Device{Width: 360, Height: 640, Touch: true}, "#deal=4-3&moves=d.d.d.d.d")
	// The compact face draws rank and suit in a strip half a card's width tall.
	for column := range game.Columns {
		assert.GreaterOrEqual(t, slices.Min(strips(p, column))+0.5, p.Box(harness.ColumnCards).Width/2)
	}
}

func TestThirtyCardsInAColumnCanBeReadAndReachedInLandscape(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Landscape, harness.TallColumn)
	p.ExpectClearTable(harness.Landscape)
	p.Keep("tall")
	assert.GreaterOrEqual(t, slices.Min(strips(p, 0)), 11.0, "too little of a card to read")
	for count := 1; count <= 25; count++ {
		at := p.Grip(0, count)
		assert.True(t, harness.Eval[bool](p.Page, `(x, y) => !!document.elementFromPoint(x, y)?.closest("[data-board]")`, at.X, at.Y), "card %d from the front", count)
	}
	p.PlayMoves(harness.ByFinger, "1-10")
}

func TestTheStockIsAButtonThatShowsItsRows(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop, "#deal=1-5")
	assert.Equal(t, "pointer", harness.Eval[string](p.Page, `getComputedStyle(document.querySelector("button[data-stock]")).cursor`))
	for rows := game.StockRows; rows > 0; rows-- {
		assert.Contains(t, harness.Eval[string](p.Page, `document.querySelector("[data-stock]").innerText`), strconv.Itoa(rows))
		p.PlayMoves(harness.ByMouse, "d")
	}
}
