package table

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A tremor taps with a finger that drifts up to 20 px, and bounces once in ten taps.
type tremor struct {
	*rand.Rand
	bounces int
}

func (s *tremor) near(at harness.Point) harness.Point {
	sin, cos := math.Sincos(2 * math.Pi * s.Float64())
	length := 20 * s.Float64()
	return at.Plus(length*cos, length*sin)
}

func (s *tremor) tap(t *harness.Visitor, at harness.Point) {
	end := s.near(at)
	steps := []harness.Step{harness.Down(at), harness.MoveTo(s.near(at)), harness.MoveTo(end), harness.Up(end)}
	if s.IntN(10) == 0 {
		s.bounces++
		again, gap := s.near(end), time.Duration(30+s.IntN(200))*time.Millisecond
		steps = append(steps, harness.Down(end).After(gap), harness.MoveTo(again), harness.Up(again))
	}
	t.Stroke(harness.Finger, steps...)
}

func (s *tremor) move(t *harness.Visitor, m game.Move) {
	if m == game.DealRow {
		s.tap(t, t.Box("[data-stock]").Centre())
		return
	}
	s.tap(t, t.Grip(m.From, m.Count))
	s.tap(t, t.Middle(m.To))
}

func TestAGameIsWonWithATremorAndNoUnintendedMove(t *testing.T) {
	t.Parallel()
	win := harness.SolutionOf(t, "1-5")
	p := harness.OpenPlayer(t, harness.Phone, win.Link)
	hand := &tremor{Rand: rand.New(rand.NewPCG(1, 2))}
	p.Play(hand.move, win.Moves...)
	p.ExpectWin(win.Score)
	assert.Greater(t, hand.bounces, len(win.Moves)/10)
}

// bounce taps twice, 100 ms apart.
func bounce(p *harness.Visitor, pointer harness.Pointer, selector string) {
	p.T.Helper()
	p.Settle()
	at := p.Box(selector).Centre()
	p.Stroke(pointer, harness.Down(at), harness.Up(at), harness.Down(at).After(100*time.Millisecond), harness.Up(at))
}

func TestAButtonTakesOneTapHoweverItBouncesOrDrifts(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Phone, "#deal=1-5")
	for _, pointer := range []harness.Pointer{harness.Finger, harness.Mouse} {
		bounce(p, pointer, "[data-stock]")
		p.Expect(game.DealRow)
	}
	p.PlayMoves(harness.ByKeys, "d.d") // keys are never ignored
	bounce(p, harness.Finger, `[data-action="undo"]`)
	p.Game.Undo()
	p.Agree()

	at := p.Box("[data-stock]").Centre()
	p.Stroke(harness.Finger, harness.Down(at), harness.MoveTo(at.Plus(0, -19)), harness.Up(at.Plus(0, -19)))
	p.Expect(game.DealRow)
}

func TestNothingTakesATouchAsItComesUnderTheFinger(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Phone, "#deal=1-5")
	p.PlayMoves(harness.ByKeys, "d")
	p.Run(`() => { window.clicks = []; document.addEventListener("click", (e) => clicks.push(e.target.closest("[data-action]")?.dataset.action ?? "other")) }`)
	bounce(p, harness.Finger, `[data-action="menu"]`)
	p.WaitFor(harness.Dialog("menu"))
	bounce(p, harness.Mouse, `dialog [data-action="settings"]`)
	p.WaitFor(harness.Dialog("settings"))
	p.Press("Escape")
	bounce(p, harness.Finger, `[data-action="new"]`)
	p.WaitFor(harness.Dialog("new"))
	bounce(p, harness.Finger, `[data-action="start"]`)
	p.WaitGone("dialog[open]")
	p.ExpectDeal()
	p.ExpectEmptyHands()
	assert.Equal(t, []string{"menu", "settings", "new", "start"}, harness.Eval[[]string](p.Page, "clicks"))
}

func TestAHeldUndoRepeatsAndStopsAtTheOpening(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Phone, "#deal=1-5")
	p.PlayMoves(harness.ByKeys, "d")
	p.Act("restart")
	p.Game = game.New(p.Game.Opening())
	p.PlayMoves(harness.ByKeys, "1-4.d.d")
	at := p.Box(`[data-action="undo"]`).Centre()
	p.Stroke(harness.Finger, harness.Down(at))
	for p.Game.Undo() {
	}
	p.Agree()
	p.Stroke(harness.Finger, harness.Up(at).After(500*time.Millisecond))
	p.Press("r")
	p.Game.Redo()
	p.Agree()
}

func TestAScreenReadersClickLiftsAColumnsRun(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Phone, harness.TallColumn)
	p.Run(`() => {
		const column = document.querySelector('[data-column="1"]'), box = column.getBoundingClientRect();
		const at = { bubbles: true, clientX: box.x + box.width / 2, clientY: box.y + box.height / 2, pointerType: "mouse", pointerId: 1 };
		for (const kind of ["pointerdown", "pointerup"]) column.dispatchEvent(new PointerEvent(kind, at));
		column.dispatchEvent(new PointerEvent("click", { ...at, detail: 1 }));
	}`)
	p.WaitFor(harness.CardAt(0, p.Game.Board().Height(0)-1) + "[data-held]")
	assert.Equal(t, 1, p.Count("[data-held]"))
}

func TestAKeyOfAnotherScriptGoesByItsPlace(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop, "#deal=1-5")
	p.PlayMoves(harness.ByKeys, "d")
	harness.Call(p.Page, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "г", Code: "KeyU"})
	p.Game.Undo()
	p.Agree()
}

// The page's audio is locked here as WebKit locks it: until it is resumed within a real tap.
func TestNoSoundIsQueuedWhileAudioIsLocked(t *testing.T) {
	t.Parallel()
	p := harness.NewVisitor(t, harness.Phone)
	p.BeforeLoad(`Object.assign(window, { notes: 0, unlockable: false });
		window.AudioContext = class {
			state = "suspended";
			waiting = [];
			resume() {
				const resumed = new Promise((resolve) => this.waiting.push(resolve));
				if (unlockable && ["touchend", "click"].includes(window.event?.type)) {
					this.state = window.audio = "running";
					this.waiting.forEach((resolve) => resolve());
				}
				return resumed;
			}
			createBufferSource() { return { connect() {}, start: () => notes++ } }
		}`)
	p.Open(harness.ManyHomes)
	p.PlayMoves(harness.ByFinger, "1-2.2-3")
	p.Run(`window.unlockable = true`)
	five := p.Grip(2, 1)
	p.Stroke(harness.Finger, harness.Down(five).After(400*time.Millisecond), harness.Up(five)) // it makes no sound itself
	p.Wait(`window.audio === "running"`)
	require.Zero(t, harness.Eval[int](p.Page, "notes"))
	p.Tap(harness.Finger, p.Middle(4))
	p.Wait("notes === 1")
}
