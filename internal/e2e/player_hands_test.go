package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/animation"
	"github.com/chromedp/cdproto/input"
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/stretchr/testify/assert"
)

// columnsWith waits until exactly the given columns, counted from 1, have an attribute.
func (p *player) columnsWith(attribute, columns string) {
	p.t.Helper()
	p.Wait(`(attribute, want) =>
		[...document.querySelectorAll("[data-column][" + attribute + "]")].map((e) => e.dataset.column).join(" ") === want`,
		attribute, columns)
}

func (p *player) expectEmptyHands() {
	p.t.Helper()
	p.WaitGone("[data-held]")
	p.columnsWith("data-legal", "")
	p.Agree()
}

func TestColumnsThatWouldTakeTheHeldCardsLightUp(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Desktop, manyHomes)
	five := p.Grip(0, 1)

	p.Stroke(harness.Mouse, harness.Down(five), harness.MoveTo(five.Plus(0, 40)))
	p.columnsWith("data-legal", "2 3 4 5")
	p.Stroke(harness.Mouse, harness.MoveTo(five), harness.Up(five))
	p.expectEmptyHands()

	p.Tap(harness.Mouse, five)
	p.columnsWith("data-legal", "2 3 4 5")
	p.Press("Escape")
	p.expectEmptyHands()

	p.Press("1")
	p.columnsWith("data-legal", "2 3 4 5")
}

func TestARefusalSaysWhyAndChangesNothing(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Phone, gapBeforeDeal)
	p.Click("[data-stock]")
	p.WaitText("[data-message]", "7")
	p.columnsWith("data-marked", "7")
	assert.True(t, p.Shows("[data-message]"))
	p.Agree()

	p.open("#position=9S8S7H6H/TSJH8H3HJS7SAH6S5H2H2SQHQSAS4SKHKS9H4H5S3S:TH////////")
	byFinger(p.Table, game.Move{From: 0, To: 1, Count: 4})
	p.WaitText("[data-message]", "suit changes at the seven of hearts")
	p.expectEmptyHands()
}

func TestADoubleTapSendsCardsToTheirBestColumn(t *testing.T) {
	t.Parallel()
	for pointer, device := range map[harness.Pointer]harness.Device{harness.Mouse: harness.Desktop, harness.Finger: harness.Phone} {
		t.Run(string(pointer), func(t *testing.T) {
			p := openPlayer(t, device, manyHomes)
			p.DoubleTap(pointer, p.Grip(0, 1))
			p.Expect(game.Move{From: 0, To: 3, Count: 1})
			p.expectEmptyHands()
		})
	}
}

func TestAPressThatWobblesIsATap(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Phone, manyHomes)
	five := p.Grip(0, 1)
	for i, pointer := range []harness.Pointer{harness.Finger, harness.Mouse, harness.Pen} {
		wobbled := five.Plus(8, 0)
		p.Stroke(pointer, harness.Down(five), harness.MoveTo(wobbled), harness.Up(wobbled))
		p.columnsWith("data-legal", "2 3 4 5") // a drag would have let go
		p.Tap(pointer, p.Middle(1+i))
		p.Expect(game.Move{From: 0, To: 1 + i, Count: 1})
		p.undo()
	}
}

func TestALooseDropLandsOnTheLegalColumnThatItOverlapsMost(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Phone, manyHomes)
	pitch := p.Middle(1).X - p.Middle(0).X
	foot := p.Box(harness.ColumnAt(1)).Bottom - 4
	for _, drop := range []struct {
		at     harness.Point
		column int
	}{
		{harness.Point{X: p.Middle(1).X, Y: foot}, 1}, // far below a short column
		{p.Middle(2).Plus(0.4*pitch, 0), 2},           // over two legal columns
		{p.Middle(4).Plus(0.6*pitch, 0), 4},           // over the empty one, but more over an illegal one
	} {
		p.Drag(harness.Finger, p.Grip(0, 1), drop.at)
		p.Expect(game.Move{From: 0, To: drop.column, Count: 1})
		p.undo()
	}
}

func TestDraggedCardsFollowThePointerAndLandInLine(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Phone.WithMotion(), manyHomes)
	for to := 1; to <= 2; to++ { // the second drag starts from where the first left the card's holder
		move, card := game.Move{From: to - 1, To: to, Count: 1}, harness.CardAt(to-1, p.Game.Board().Height(to-1)-1)
		from := p.Grip(move.From, 1)
		home := p.Box(card).Centre()
		p.Stroke(harness.Finger, harness.Down(from), harness.MoveTo(from.Plus(0, 30)), harness.MoveTo(from.Plus(45, 90)))
		p.Settle()
		assert.InDelta(t, home.X+45, p.Box(card).Centre().X, 0.1)
		assert.InDelta(t, home.Y+90, p.Box(card).Centre().Y, 0.1)

		p.Stroke(harness.Finger, harness.Up(from.Plus(45, 90)))
		p.Expect(move)
		p.Settle()
		dropped := p.Box(harness.CardAt(to, 1)).Centre()
		assert.InDelta(t, p.Box(harness.CardAt(to, 0)).Centre().X, dropped.X, 0.1)
		assert.InDelta(t, p.Box(harness.CardAt(3, 1)).Centre().Y, dropped.Y, 0.1)
	}
}

func TestAWaveThatIsUndoneHalfWayLeavesNoCardBehind(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Desktop.WithMotion(), "#deal=2-7")
	const drawn = `[...document.querySelectorAll("[data-card]")].map((e) => [e.dataset.zone, e.style.translate, e.firstElementChild.dataset.face]).join()`
	p.Settle()
	before := harness.Eval[string](p.Page, drawn)
	p.Rush(game.DealRow)
	p.undo()
	p.Settle()
	assert.Equal(t, before, harness.Eval[string](p.Page, drawn))
}

func TestMovesAreTakenWhileCardsAreFlying(t *testing.T) {
	t.Parallel()
	win := solutionOf(t, "1-5")
	p := openPlayer(t, harness.Desktop.WithMotion(), win.link)
	// With the animations' clock all but stopped, whatever takes off stays in the air.
	p.Settle()
	front := p.Grip(win.moves[1].From, win.moves[1].Count)
	harness.Call(p.Page, animation.SetPlaybackRate, animation.SetPlaybackRateParams{PlaybackRate: 0.001})
	p.Play(byKeys, win.moves[0])
	p.Wait(`document.getAnimations().some((a) => a.playState === "running")`)

	p.Drag(harness.Mouse, front, p.Middle(win.moves[1].To))
	p.Expect(win.moves[1])
	p.Play(byKeys, win.moves[2:12]...)

	harness.Call(p.Page, animation.SetPlaybackRate, animation.SetPlaybackRateParams{PlaybackRate: 1})
	p.Play(byMouse, win.moves[12])
}

func TestAnInterruptedDragSendsTheCardsHome(t *testing.T) {
	t.Parallel()
	touch := func(p *player, kind input.DispatchTouchEventType, fingers ...harness.Point) {
		points := []*input.TouchPoint{}
		for id, at := range fingers {
			points = append(points, &input.TouchPoint{X: at.X, Y: at.Y, ID: new(float64(id))})
		}
		harness.Call(p.Page, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
	}
	for name, interrupt := range map[string]func(*player, harness.Point){
		"cancelled": func(p *player, _ harness.Point) { touch(p, "touchCancel") },
		"second finger": func(p *player, at harness.Point) {
			touch(p, "touchStart", at, p.Middle(8))
			touch(p, "touchEnd")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := openPlayer(t, harness.Phone, manyHomes)
			five, over := p.Grip(0, 1), p.Middle(2)
			home := p.Box(harness.CardAt(0, 7))
			p.Stroke(harness.Finger, harness.Down(five), harness.MoveTo(over))
			p.WaitFor("[data-held]")
			interrupt(p, over)
			p.expectEmptyHands()
			p.Settle()
			assert.Equal(t, home, p.Box(harness.CardAt(0, 7)))
			p.play(byFinger, "1-2")
		})
	}
}

func TestADealThatClearsARunIsUndoneWhole(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Desktop.WithMotion(),
		"#position=TS6HQS4S:KSQSJSTS9S8S7S6S5S4S3S2S/ASAHQH4H:KH/KS/9S/9H/7S/7H/5S/5H/3H/AS8STHJH2S3S2H6S8HJS")
	p.play(byMouse, "d")
	assert.Equal(t, 599, p.Look().Score)
	p.Act("undo")
	p.Game.Undo()
	p.Agree()
	p.Act("redo")
	p.Game.Redo()
	p.Agree()
}

func TestNothingMovesForAPlayerWhoPrefersReducedMotion(t *testing.T) {
	t.Parallel()
	win := solutionOf(t, "1-5")
	last := len(win.moves) - 1
	for _, link := range []string{win.link, win.after(last)} {
		p := openPlayer(t, harness.Desktop, link)
		harness.Call(p.Page, animation.SetPlaybackRate, animation.SetPlaybackRateParams{PlaybackRate: 0.001})
		p.Play(byKeys, win.moves[p.Game.Played()])
		assert.Empty(t, harness.Eval[[]string](p.Page, `document.getAnimations()
			.filter((a) => a.effect.getComputedTiming().endTime > 1)
			.flatMap((a) => a.effect.getKeyframes().flatMap(Object.keys))
			.filter((property) => /transform|translate|rotate|scale|top|left/.test(property))`))
	}
}
