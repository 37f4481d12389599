package table

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/stretchr/testify/assert"
)

func TestADragEndsWhenTheMousesButtonIsUp(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop, harness.ManyHomes)
	from, to := p.Grip(0, 1), p.Middle(1)
	send := func(e input.DispatchMouseEventParams) {
		e.X, e.Y = to.X, to.Y
		harness.Call(p.Page, input.DispatchMouseEvent, e)
	}
	p.Stroke(harness.Mouse, harness.Down(from), harness.MoveTo(to))
	p.WaitFor("[data-held]")
	send(input.DispatchMouseEventParams{Type: "mouseMoved"})
	p.WaitGone("[data-held]")
	p.Agree()

	p.Stroke(harness.Mouse, harness.Up(to))
	p.Stroke(harness.Mouse, harness.Down(from), harness.MoveTo(to))
	send(input.DispatchMouseEventParams{Type: "mousePressed", Button: "right", Buttons: 3})
	send(input.DispatchMouseEventParams{Type: "mouseReleased", Button: "left", Buttons: 2})
	p.Expect(game.Move{From: 0, To: 1, Count: 1})
}

func TestASwitchTakesATapThatScrollsItsList(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Phone, "#deal=1-5")
	p.OpenDialog("settings")
	p.Settle()
	at := p.Box(`input[name="four-colour"]`).Centre()
	p.Stroke(harness.Finger, harness.Down(at), harness.MoveTo(at.Plus(0, -17)), harness.MoveTo(at.Plus(0, -19)))
	p.Wait(`document.querySelector("dialog[open] .sheet").scrollTop > 0`)
	p.Stroke(harness.Finger, harness.Up(at.Plus(0, -19)))
	p.WaitFor(`html[data-four-colour="on"]`)
}

func TestSpaceDealsInAGameThatTheKeyboardStarted(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop, "#deal=1-5")
	for _, actions := range [][]string{{"menu", "restart"}, {"new", "start"}, {"daily"}} {
		for _, action := range actions {
			p.WaitFor(`[data-action="` + action + `"]`)
			p.Run(`(action) => document.querySelector("[data-action=" + action + "]").focus()`, action)
			p.Press("Enter")
		}
		p.WaitGone("dialog[open]")
		p.Wait(`document.activeElement.matches("[data-column]")`)
		p.WaitFor(`[data-stock="5"]`)
		p.Press("Space")
		p.WaitFor(`[data-stock="4"]`)
	}
}

func TestTheTimelineLiesClearOfAResult(t *testing.T) {
	t.Parallel()
	win := harness.SolutionOf(t, "1-5")
	last := len(win.Moves) - 1
	p := harness.OpenPlayer(t, harness.Phone, win.After(last))
	p.Play(harness.ByKeys, win.Moves[last])
	p.Press("l")
	p.WaitFor("[data-timeline]")
	assert.False(t, p.Box("[data-win]").Overlaps(p.Box(".tray")))
}

func TestAPhonesMenuIsShortAndHasKeysOnlyWithAKeyboard(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Phone, "#deal=1-5")
	p.OpenDialog("menu")
	const shown = `[...document.querySelectorAll(".menu-item, .menu-more summary")].filter((e) => e.checkVisibility()).length`
	assert.LessOrEqual(t, harness.Eval[int](p.Page, shown), 10)
	p.Click(".menu-more summary")
	p.WaitFor(`[data-action="timeline"]`)
	assert.False(t, p.Shows(`[data-action="keys"]`))
	p.Press("Tab")
	p.WaitFor(`[data-action="keys"]`)
}
