package table

import (
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/stretchr/testify/assert"
)

func TestAMixedPileIsCarriedAndOneUndoTakesItBack(t *testing.T) {
	t.Parallel()
	harness.OpenPlayer(t, harness.Phone.WithMotion(), harness.MixedPile).CarryAndTakeBack(harness.ByFinger)
}

func TestTheTimelineIsSetByScriptFingerAndKeys(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Phone, harness.SolutionOf(t, "1-5").After(60))
	expectAt := func(played int) {
		t.Helper()
		for p.Game.Played() > played && p.Game.Undo() || p.Game.Played() < played && p.Game.Redo() {
		}
		p.Agree()
		assert.Equal(t, strconv.Itoa(played), harness.Eval[string](p.Page, `document.querySelector("[data-timeline]").value`))
	}
	p.ScrubTo(20)
	expectAt(20)

	p.Act("timeline")
	p.Wait(`document.activeElement.matches("[data-timeline]")`)
	p.Press("ArrowRight")
	expectAt(21)
	p.Press("End")
	expectAt(60)

	line := p.Box("[data-timeline]")
	p.Drag(harness.Finger, harness.Point{X: line.Right - 12, Y: line.Centre().Y}, line.Centre())
	expectAt(30)
	p.Act("last-deal")
	for p.Game.Undo() && p.Game.Played() > 0 && p.Game.Step(p.Game.Played()).Move != game.DealRow {
	}
	expectAt(p.Game.Played())
}

func TestALongPressOrTheMouseAtRestFindsACard(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop, harness.ManyHomes)
	five := p.Grip(0, 1)
	hover := func(at harness.Point) {
		harness.Call(p.Page, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseMoved", X: at.X, Y: at.Y})
	}
	const found = `(count) => document.querySelectorAll('[data-card^="6"][data-mark^="found"]').length === count`
	hover(five)
	p.Wait(found, 3)
	hover(p.Middle(4))
	p.Wait(found, 0)

	p.Stroke(harness.Mouse, harness.Down(five))
	p.Wait(found, 3)
	p.Stroke(harness.Mouse, harness.Up(five).After(10*time.Millisecond))
	p.WaitText("[data-message]", "Face up: 3")
	p.Agree()
}

func TestTheTrayAndThePauseAreAccessibleAndCoverNoCard(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.SmallPhone, harness.SolutionOf(t, "4-3").After(90))
	p.Press("v", "l")
	p.WaitFor("[data-timeline]")
	for _, device := range []harness.Device{harness.SmallPhone, harness.Landscape, harness.Desktop} {
		p.Emulate(device)
		p.Wait(`() => {
			const tray = document.querySelector(".tray").getBoundingClientRect();
			return tray.right <= innerWidth && [...document.querySelectorAll("[data-in]")].every((card) => card.getBoundingClientRect().bottom <= tray.top + 1);
		}`)
	}
	p.Axe()

	p.Press("s")
	p.WaitFor(harness.Dialog("paused"))
	assert.False(t, p.Shows("[data-in]"))
	p.Axe()
	p.Press("Enter")
	p.WaitFor("[data-in]")
}

func TestAWorkersWordsWaitForThoseOfTheMove(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop, "#position=8S2S2HJSAS:6S/THQS5HAS/8HAHTS3H/8HQH4H8S/3SJH7H3H/5H6STH7S/3S2HQHTS/4HJH7H7S/JS5S2S4S/AHQS4S6H/5S6HKSKSKHKH9S9H9H9S")
	p.PlayMoves(harness.ByKeys, "d")
	p.WaitText("[aria-live]", messagetest.Of("coach.stuck"))
	assert.Contains(t, p.Text("[aria-live]"), messagetest.Of("move.dealt"))
}

func TestAGameStartedFromTheWinHasTheFocusOnTheTable(t *testing.T) {
	t.Parallel()
	win := harness.SolutionOf(t, "1-5")
	last := len(win.Moves) - 1
	p := harness.OpenPlayer(t, harness.Desktop, win.After(last))
	p.Play(harness.ByKeys, win.Moves[last])
	p.TabTo("[data-win] .primary")
	p.Press("Enter")
	if p.Shows(harness.Dialog("new")) {
		p.Act("start")
	}
	p.WaitStatus("playing")
	p.Wait(`document.activeElement.matches("[data-column]")`)
}
