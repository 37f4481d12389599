package e2e

import (
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const mixedPile = "#position=AS2S3S4S5S6S:QHJSTH/7S8S9STS:KS/QS:KH/AH2H3H:4H/5H:6H/7H:8H/JH:9H///"

// carryAndTakeBack drags the Queen of mixedPile to a King, takes the offer, and undoes it all after a reload.
func (p *player) carryAndTakeBack(hand harness.Hand) {
	p.t.Helper()
	pile := game.Move{From: 0, To: 1, Count: 3}
	hand(p.Table, pile)
	p.WaitText(offer("carry"), messagetest.Of("carry.offer", "moves", 5))
	p.Agree()
	p.Click(offer("carry"))
	for _, m := range solver.Carry(p.Game.Board().View(), pile) {
		_, err := p.Game.Play(m)
		require.NoError(p.t, err)
	}
	p.Agree()
	p.reload()
	p.Act("undo")
	p.Game = game.New(p.Game.Opening())
	p.Agree()
}

func TestAMixedPileIsCarriedAndOneUndoTakesItBack(t *testing.T) {
	t.Parallel()
	openPlayer(t, harness.Phone.WithMotion(), mixedPile).carryAndTakeBack(byFinger)
}

// scrubTo sets the timeline as a script would.
func (p *player) scrubTo(played int) {
	p.t.Helper()
	p.Run(`(value) => Object.assign(document.querySelector("[data-timeline]"), { value }).dispatchEvent(new Event("input", { bubbles: true }))`, played)
}

func TestTheTimelineIsSetByScriptFingerAndKeys(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Phone, solutionOf(t, "1-5").after(60))
	expectAt := func(played int) {
		t.Helper()
		for p.Game.Played() > played && p.Game.Undo() || p.Game.Played() < played && p.Game.Redo() {
		}
		p.Agree()
		assert.Equal(t, strconv.Itoa(played), harness.Eval[string](p.Page, `document.querySelector("[data-timeline]").value`))
	}
	p.scrubTo(20)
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
	p := openPlayer(t, harness.Desktop, manyHomes)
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
	p := openPlayer(t, harness.SmallPhone, solutionOf(t, "4-3").after(90))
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
	p.WaitFor(dialog("paused"))
	assert.False(t, p.Shows("[data-in]"))
	p.Axe()
	p.Press("Enter")
	p.WaitFor("[data-in]")
}

func TestAWorkersWordsWaitForThoseOfTheMove(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Desktop, "#position=8S2S2HJSAS:6S/THQS5HAS/8HAHTS3H/8HQH4H8S/3SJH7H3H/5H6STH7S/3S2HQHTS/4HJH7H7S/JS5S2S4S/AHQS4S6H/5S6HKSKSKHKH9S9H9H9S")
	p.play(byKeys, "d")
	p.WaitText("[aria-live]", messagetest.Of("coach.stuck"))
	assert.Contains(t, p.Text("[aria-live]"), messagetest.Of("move.dealt"))
}

func TestAGameStartedFromTheWinHasTheFocusOnTheTable(t *testing.T) {
	t.Parallel()
	win := solutionOf(t, "1-5")
	last := len(win.moves) - 1
	p := openPlayer(t, harness.Desktop, win.after(last))
	p.Play(byKeys, win.moves[last])
	p.tabTo("[data-win] .primary")
	p.Press("Enter")
	if p.Shows(dialog("new")) {
		p.Act("start")
	}
	p.WaitStatus("playing")
	p.Wait(`document.activeElement.matches("[data-column]")`)
}
