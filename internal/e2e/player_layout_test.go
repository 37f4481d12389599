package e2e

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

const (
	columnCards = "[data-card][data-in]"
	controls    = "button, a[href], input, select, summary"
)

var alwaysInView = []string{"[data-stock]", `[data-action="undo"]`, `[data-action="hint"]`, `[data-action="new"]`, `[data-action="daily"]`, `[data-action="menu"]`}

// A placed is an element that is drawn, and the start of its markup.
type placed struct {
	harness.Box
	Name string
}

func (p *player) placed(selector string) []placed {
	p.t.Helper()
	p.Settle()
	return harness.Eval[[]placed](p.Page, `(selector) => [...document.querySelectorAll(selector)]
		.filter((e) => e.checkVisibility({ visibilityProperty: true }) && getComputedStyle(e).clipPath === "none")
		.map((e) => ({ ...(e.closest("label") ?? e).getBoundingClientRect().toJSON(), name: e.outerHTML.slice(0, 90) }))
		.filter((box) => box.width > 1 && box.bottom > 0)`, selector)
}

// expectClearTable checks that every card is on the screen, with nothing over it but other cards.
func (p *player) expectClearTable(device harness.Device) {
	p.t.Helper()
	covers := p.placed(`[data-action], [data-offer], [data-stock], [data-message]`)
	for _, card := range p.placed(columnCards) {
		assert.True(p.t, card.Left >= 0 && card.Right <= float64(device.Width) && card.Top >= 0 && card.Top+card.Width/2 <= float64(device.Height),
			"off the screen: %v", card)
		card.Bottom = min(card.Bottom, p.Box("[data-board]").Bottom)
		for _, cover := range covers {
			assert.False(p.t, cover.Overlaps(card.Box), "%v covers %v", cover, card)
		}
	}
	assert.Equal(p.t, []int{device.Width, device.Height},
		harness.Eval[[]int](p.Page, `[document.documentElement.scrollWidth, document.documentElement.scrollHeight]`), "the page scrolls")
}

func (p *player) expectLargeControls(within string) {
	p.t.Helper()
	found := p.placed(within + " :is(" + controls + "):not([data-column], p a)")
	require.NotEmpty(p.t, found)
	for _, control := range found {
		assert.GreaterOrEqual(p.t, math.Round(min(control.Width, control.Height)), 44.0, "too small: %v", control)
	}
}

func TestTheTableFitsEveryScreen(t *testing.T) {
	t.Parallel()
	narrowestCard := map[int]float64{320: 29, 390: 36, 844: 36, 820: 70, 1440: 70}
	for _, device := range harness.Screens {
		t.Run(device.String(), func(t *testing.T) {
			t.Parallel()
			p := openPlayer(t, device, "#deal=4-3")
			assert.GreaterOrEqual(t, p.Box(columnCards).Width, narrowestCard[device.Width])
			p.expectClearTable(device)
			if device.Touch {
				p.expectLargeControls("body")
			}
			for _, action := range []string{"undo", "redo", "hint", "new", "restart", "mute", "stats", "settings", "verdict"} {
				assert.Equal(t, 1, p.Count(`[data-action="`+action+`"]`), action)
			}
			for _, hook := range append(alwaysInView, "[data-score]", "[data-moves]", "[data-clock]", "[data-deal]") {
				assert.True(t, p.Shows(hook), hook)
			}

			p.open(stuckTable)
			p.WaitStatus("stuck")
			p.expectClearTable(device)
			if device.Touch {
				p.expectLargeControls("body")
			}
		})
	}
}

func TestDialogsFitAPhone(t *testing.T) {
	t.Parallel()
	for _, device := range []harness.Device{harness.SmallPhone, harness.Landscape} {
		t.Run(device.String(), func(t *testing.T) {
			t.Parallel()
			p := openPlayer(t, device, "#deal=4-3")
			p.inEachDialog(func(name string) {
				box := p.Box(dialog(name))
				assert.True(t, box.Left >= 0 && box.Top >= 0 && box.Right <= float64(device.Width) && box.Bottom <= float64(device.Height)+1,
					"%s is off the screen: %v", name, box)
				assert.Zero(t, harness.Eval[int](p.Page, `(s) => { const e = document.querySelector(s); return e.scrollWidth - e.clientWidth }`, dialog(name)),
					"%s scrolls sideways", name)
				p.expectLargeControls(dialog(name))
			})
		})
	}
}

// strips returns how much of each face-up card of a column is uncovered, in pixels.
func (p *player) strips(column int) []float64 {
	p.t.Helper()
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
	p := openPlayer(t, harness.Device{Width: 360, Height: 640, Touch: true}, "#deal=4-3&moves=d.d.d.d.d")
	// The compact face draws rank and suit in a strip half a card's width tall.
	for column := range game.Columns {
		assert.GreaterOrEqual(t, slices.Min(p.strips(column))+0.5, p.Box(columnCards).Width/2)
	}
}

func TestThirtyCardsInAColumnCanBeReadAndReachedInLandscape(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Landscape, tallColumn)
	p.expectClearTable(harness.Landscape)
	p.Keep("tall")
	assert.GreaterOrEqual(t, slices.Min(p.strips(0)), 11.0, "too little of a card to read")
	for count := 1; count <= 25; count++ {
		at := p.Grip(0, count)
		assert.True(t, harness.Eval[bool](p.Page, `(x, y) => !!document.elementFromPoint(x, y)?.closest("[data-board]")`, at.X, at.Y), "card %d from the front", count)
	}
	p.play(byFinger, "1-10")
}

func TestTheStockIsAButtonThatShowsItsRows(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Desktop, "#deal=1-5")
	assert.Equal(t, "pointer", harness.Eval[string](p.Page, `getComputedStyle(document.querySelector("button[data-stock]")).cursor`))
	for rows := game.StockRows; rows > 0; rows-- {
		assert.Contains(t, harness.Eval[string](p.Page, `document.querySelector("[data-stock]").innerText`), strconv.Itoa(rows))
		p.play(byMouse, "d")
	}
}
