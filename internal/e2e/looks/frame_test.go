package looks

import (
	"math"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/stretchr/testify/assert"
)

func touchScreen(width, height int) harness.Device {
	return harness.Device{Width: width, Height: height, Touch: true}
}

// turnTo changes the screen, and waits until the cards have followed.
func turnTo(p *harness.Visitor, device harness.Device) {
	p.T.Helper()
	p.Emulate(device)
	p.Wait(`(width, height) => innerWidth === width && innerHeight === height`, device.Width, device.Height)
	p.Settle()
	p.Settle()
}

// unreachable lists the elements that are partly off the screen, or whose middle something else covers.
func unreachable(p *harness.Visitor, selector string) []string {
	p.T.Helper()
	return harness.Eval[[]string](p.Page, `(selector) => [...document.querySelectorAll(selector)].filter((e) => {
		const { left, top, right, bottom } = e.getBoundingClientRect();
		const inside = left >= 0 && top >= 0 && right <= innerWidth + 0.5 && bottom <= innerHeight + 0.5;
		return !inside || !e.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
	}).map((e) => e.outerHTML.slice(0, 90))`, selector)
}

// spilled lists the texts that leave their button, the screen or a box that clips them, or that lie on another text.
func spilled(p *harness.Visitor, within string) []string {
	p.T.Helper()
	p.Settle()
	return harness.Eval[[]string](p.Page, `(within) => {
		const faults = [], lines = [], walker = document.createTreeWalker(document.querySelector(within), NodeFilter.SHOW_TEXT);
		while (walker.nextNode()) {
			const node = walker.currentNode, owner = node.parentElement, range = new Range(), text = node.data.trim();
			const parents = [];
			for (let e = owner; e; e = e.parentElement) parents.push(e);
			if (!text || !owner.checkVisibility({ visibilityProperty: true }) || parents.some((e) => getComputedStyle(e).clipPath !== "none")) continue;
			range.selectNode(node);
			const bounds = parents.filter((e) => e.matches("button, label") || getComputedStyle(e).overflowX !== "visible");
			for (const line of range.getClientRects()) {
				const middle = (line.top + line.bottom) / 2;
				if (bounds.map((e) => e.getBoundingClientRect()).some((box) => line.left < box.left - 1 || line.right > box.right + 1)) faults.push(text + " is cut off");
				if (owner.closest(".sheet")) continue; // it scrolls under the heading
				const under = lines.find((other) => other.left < line.right - 1 && line.left < other.right - 1 && other.top < middle && middle < other.bottom);
				if (under) faults.push(text + " lies on " + under.text);
				lines.push({ ...line.toJSON(), text });
			}
		}
		return faults;
	}`, within)
}

func gapBetween(a, b harness.Box) float64 {
	return math.Hypot(max(a.Left-b.Right, b.Left-a.Right, 0), max(a.Top-b.Bottom, b.Top-a.Bottom, 0))
}

func TestEveryControlCanBeHitOnEveryScreen(t *testing.T) {
	t.Parallel()
	win := harness.SolutionOf(t, "1-5")
	p := harness.OpenPlayer(t, harness.Phone, win.After(len(win.Moves)-1))
	undo, hint := `[data-action="undo"]`, `[data-action="hint"]`
	for _, device := range append([]harness.Device{touchScreen(800, 280), touchScreen(800, 260), touchScreen(568, 260), touchScreen(1180, 820)}, harness.Screens...) {
		turnTo(p, device)
		assert.Empty(t, unreachable(p, strings.Join(alwaysInView, ",")), device)
		assert.Empty(t, unreachable(p, `[data-column] > .number`), "messages name the columns by these, at %v", device)
		expectLargeControls(p, "main")
		for _, control := range p.Placed(`main [data-action]`) {
			assert.LessOrEqual(t, control.Width*control.Height, p.Box(undo).Width*p.Box(undo).Height+1, "%v is larger than Undo at %v", control, device)
			if strings.Contains(control.Name, `"new"`) || strings.Contains(control.Name, `"daily"`) {
				assert.GreaterOrEqual(t, min(gapBetween(control.Box, p.Box(undo)), gapBetween(control.Box, p.Box(hint))), 24.0, "%v at %v", control, device)
			}
		}
		assert.False(t, p.Shows(`[data-action="restart"]`), "Restart is in the menu")
	}
}

func TestNoMessageMovesACard(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.SmallPhone, harness.TallColumn)
	p.WaitStatus("stuck")
	for _, device := range []harness.Device{harness.SmallPhone, harness.Landscape, harness.Desktop} {
		turnTo(p, device)
		before := p.Placed(harness.ColumnCards)
		for _, provoke := range []func(){
			func() { p.Press("1", "2") },
			func() { p.Press("u") },
			func() {
				p.Run(`document.querySelector("[data-message]").textContent = "A very long message. ".repeat(12)`)
			},
		} {
			provoke()
			assert.NotEmpty(t, p.Text("[data-message]"))
			for i, card := range p.Placed(harness.ColumnCards) {
				assert.Equal(t, before[i].Box, card.Box, device)
			}
		}
	}
}

func TestTheMenusHooksActWhileItIsShut(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Phone, "#deal=1-5")
	p.PlayMoves(harness.ByKeys, "d")
	p.Run(`document.querySelector('[data-action="restart"]').click()`)
	p.ExpectDeal()
	p.Run(`document.querySelector('[data-action="stats"]').click()`)
	p.WaitFor(harness.Dialog("stats"))
}

func TestOnlyKeysBringAFocusRing(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Phone, "#deal=1-5")
	p.OpenDialog("menu")
	p.CloseDialog()
	assert.Equal(t, "none", p.Style("[data-column]:focus", "outline-style"))
	p.Press("ArrowRight")
	assert.Equal(t, "solid", p.Style("[data-column]:focus", "outline-style"))
	assert.Equal(t, "solid", p.Style("[data-cursor]", "outline-style"))
}

func TestTextTwiceAsLargeFits(t *testing.T) {
	t.Parallel()
	p := harness.NewVisitor(t, harness.Phone)
	harness.Call(p.Page, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: 32, Fixed: 26}})
	p.Open("#deal=4-3")
	assert.Equal(t, "32px", p.Style("html", "font-size"))
	p.PlayMoves(harness.ByKeys, "d.d.d")
	p.AskHint()
	for _, device := range harness.Screens {
		turnTo(p, device)
		assert.Empty(t, spilled(p, "main"), device)
		assert.Empty(t, unreachable(p, strings.Join(alwaysInView, ",")+", [data-clock]"), device)
	}
	turnTo(p, harness.Phone)
	p.InEachDialog(func(name string) { assert.Empty(t, spilled(p, harness.Dialog(name)), name) })
}

func TestRightToLeftMirrorsTheFrameButNotTheTable(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Phone, "#deal=1-5")
	menu, cards := p.Box(`[data-action="menu"]`), p.Placed(harness.ColumnCards)
	p.Run(`document.dir = "rtl"`)
	assert.InDelta(t, float64(harness.Phone.Width)-menu.Right, p.Box(`[data-action="menu"]`).Left, 1)
	assert.Equal(t, cards, p.Placed(harness.ColumnCards))
	p.PlayMoves(harness.ByFinger, "1-4")
	p.OpenDialog("settings")
	assert.Less(t, p.Box(`dialog[open] [data-action="close"]`).Left, p.Box("dialog[open] h2").Left)
}

func TestASelectionThatEndsOutsideASheetLeavesItOpen(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop, "#deal=1-5")
	p.OpenDialog("share")
	outside := harness.Point{X: 30, Y: 450}
	p.Drag(harness.Mouse, p.Box(`[name="copied"]`).Centre(), outside)
	p.Settle()
	assert.True(t, p.Shows(harness.Dialog("share")))
	p.Tap(harness.Mouse, outside.Plus(0, 200))
	p.WaitGone(harness.Dialog("share"))
}

func TestTheSpeedSettingSaysWhyNothingMoves(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop, "#deal=1-5")
	p.OpenDialog("settings")
	assert.True(t, p.Shows(".reduced-motion"))
	p.Emulate(harness.Desktop.WithMotion())
	p.WaitGone(".reduced-motion")
}

func TestAWinTurnsAWheelOfEveryCardUntilItIsSkipped(t *testing.T) {
	t.Parallel()
	win := harness.SolutionOf(t, "2-5")
	last := len(win.Moves) - 1
	p := harness.NewVisitor(t, harness.Phone.WithMotion())
	// The wheel stands still, so that only a skip can end it, however slow the machine.
	p.BeforeLoad(`window.pulses = 0;
		navigator.vibrate = () => ++pulses;
		new MutationObserver(() => document.querySelector("[data-celebrating] .wheel")?.getAnimations().at(-1).pause())
			.observe(document, { subtree: true, attributeFilter: ["data-celebrating"] })`)
	p.Open(win.After(last))
	const result = "[data-win] h2"
	for _, skip := range []func(){
		func() { p.Tap(harness.Finger, p.Box("[data-win]").Centre()) },
		func() { p.Press("m") },
	} {
		p.Play(harness.ByKeys, win.Moves[last])
		assert.False(t, p.Shows(result))
		assert.Equal(t, game.Cards, p.Count(".wheel .card"))
		assert.Equal(t, 4, p.Count(`.wheel [data-face="QH"]`))
		skip()
		p.WaitFor(result)
		assert.False(t, p.Shows("dialog[open]"), "the skip pressed a button")
		p.Undo()
	}

	p.Emulate(harness.Phone)
	p.Play(harness.ByKeys, win.Moves[last])
	assert.True(t, p.Shows(result), "reduced motion has the result at once")
	p.WaitSaved()
	assert.Equal(t, 2, harness.Eval[int](p.Page, "pulses"), "the last win was muted")
}
