package table

import (
	"testing"

	"github.com/chromedp/cdproto/animation"
	"github.com/chromedp/cdproto/input"
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/stretchr/testify/assert"
)

func TestColumnsThatWouldTakeTheHeldCardsLightUp(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop, harness.ManyHomes)
	five := p.Grip(0, 1)

	p.Stroke(harness.Mouse, harness.Down(five), harness.MoveTo(five.Plus(0, 40)))
	p.ColumnsWith("data-legal", "2 3 4 5")
	p.Stroke(harness.Mouse, harness.MoveTo(five), harness.Up(five))
	p.ExpectEmptyHands()

	p.Tap(harness.Mouse, five)
	p.ColumnsWith("data-legal", "2 3 4 5")
	p.Press("Escape")
	p.ExpectEmptyHands()

	p.Press("1")
	p.ColumnsWith("data-legal", "2 3 4 5")
}

func TestARefusalSaysWhyAndChangesNothing(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Phone, harness.GapBeforeDeal)
	p.Click("[data-stock]")
	p.WaitText("[data-message]", "7")
	p.ColumnsWith("data-marked", "7")
	assert.True(t, p.Shows("[data-message]"))
	p.Agree()

	p.Open("#position=9S8S7H6H/TSJH8H3HJS7SAH6S5H2H2SQHQSAS4SKHKS9H4H5S3S:TH////////")
	harness.ByFinger(p, game.Move{From: 0, To: 1, Count: 4})
	p.WaitText("[data-message]", "suit changes at the seven of hearts")
	p.ExpectEmptyHands()
}

func TestADoubleTapSendsCardsToTheirBestColumn(t *testing.T) {
	t.Parallel()
	for pointer, device := range map[harness.Pointer]harness.Device{harness.Mouse: harness.Desktop, harness.Finger: harness.Phone} {
		t.Run(string(pointer), func(t *testing.T) {
			p := harness.OpenPlayer(t, device, harness.ManyHomes)
			p.DoubleTap(pointer, p.Grip(0, 1))
			p.Expect(game.Move{From: 0, To: 3, Count: 1})
			p.ExpectEmptyHands()
		})
	}
}

func TestAPressThatWobblesIsATap(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Phone, harness.ManyHomes)
	five := p.Grip(0, 1)
	for i, pointer := range []harness.Pointer{harness.Finger, harness.Mouse, harness.Pen} {
		wobbled := five.Plus(8, 0)
		p.Stroke(pointer, harness.Down(five), harness.MoveTo(wobbled), harness.Up(wobbled))
		p.ColumnsWith("data-legal", "2 3 4 5") // a drag would have let go
		p.Tap(pointer, p.Middle(1+i))
		p.Expect(game.Move{From: 0, To: 1 + i, Count: 1})
		p.Undo()
	}
}

func TestALooseDropLandsOnTheLegalColumnThatItOverlapsMost(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Phone, harness.ManyHomes)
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
		p.Undo()
	}
}

func TestDraggedCardsFollowThePointerAndLandInLine(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Phone.WithMotion(), harness.ManyHomes)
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
	p := harness.OpenPlayer(t, harness.Desktop.WithMotion(), "#deal=2-7")
	const drawn = `[...document.querySelectorAll("[data-card]")].map((e) => [e.dataset.zone, e.style.translate, e.firstElementChild.dataset.face]).join()`
	p.Settle()
	before := harness.Eval[string](p.Page, drawn)
	p.Rush(game.DealRow)
	p.Undo()
	p.Settle()
	assert.Equal(t, before, harness.Eval[string](p.Page, drawn))
}

func TestMovesAreTakenWhileCardsAreFlying(t *testing.T) {
	t.Parallel()
	win := harness.SolutionOf(t, "1-5")
	p := harness.OpenPlayer(t, harness.Desktop.WithMotion(), win.Link)
	// With the animations' clock all but stopped, whatever takes off stays in the air.
	p.Settle()
	front := p.Grip(win.Moves[1].From, win.Moves[1].Count)
	harness.Call(p.Page, animation.SetPlaybackRate, animation.SetPlaybackRateParams{PlaybackRate: 0.001})
	p.Play(harness.ByKeys, win.Moves[0])
	p.Wait(`document.getAnimations().some((a) => a.playState === "running")`)

	p.Drag(harness.Mouse, front, p.Middle(win.Moves[1].To))
	p.Expect(win.Moves[1])
	p.Play(harness.ByKeys, win.Moves[2:12]...)

	harness.Call(p.Page, animation.SetPlaybackRate, animation.SetPlaybackRateParams{PlaybackRate: 1})
	p.Play(harness.ByMouse, win.Moves[12])
}

func TestAnInterruptedDragSendsTheCardsHome(t *testing.T) {
	t.Parallel()
	touch := func(p *harness.Visitor, kind input.DispatchTouchEventType, fingers ...harness.Point) {
		points := []*input.TouchPoint{}
		for id, at := range fingers {
			points = append(points, &input.TouchPoint{X: at.X, Y: at.Y, ID: new(float64(id))})
		}
		harness.Call(p.Page, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
	}
	for name, interrupt := range map[string]func(*harness.Visitor, harness.Point){
		"cancelled": func(p *harness.Visitor, _ harness.Point) { touch(p, "touchCancel") },
		"second finger": func(p *harness.Visitor, at harness.Point) {
			touch(p, "touchStart", at, p.Middle(8))
			touch(p, "touchEnd")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := harness.OpenPlayer(t, harness.Phone, harness.ManyHomes)
			five, over := p.Grip(0, 1), p.Middle(2)
			home := p.Box(harness.CardAt(0, 7))
			p.Stroke(harness.Finger, harness.Down(five), harness.MoveTo(over))
			p.WaitFor("[data-held]")
			interrupt(p, over)
			p.ExpectEmptyHands()
			p.Settle()
			assert.Equal(t, home, p.Box(harness.CardAt(0, 7)))
			p.PlayMoves(harness.ByFinger, "1-2")
		})
	}
}

func TestADealThatClearsARunIsUndoneWhole(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop.WithMotion(),
		"#position=TS6HQS4S:KSQSJSTS9S8S7S6S5S4S3S2S/ASAHQH4H:KH/KS/9S/9H/7S/7H/5S/5H/3H/AS8STHJH2S3S2H6S8HJS")
	p.PlayMoves(harness.ByMouse, "d")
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
	win := harness.SolutionOf(t, "1-5")
	last := len(win.Moves) - 1
	for _, link := range []string{win.Link, win.After(last)} {
		p := harness.OpenPlayer(t, harness.Desktop, link)
		harness.Call(p.Page, animation.SetPlaybackRate, animation.SetPlaybackRateParams{PlaybackRate: 0.001})
		p.Play(harness.ByKeys, win.Moves[p.Game.Played()])
		assert.Empty(t, harness.Eval[[]string](p.Page, `document.getAnimations()
			.filter((a) => a.effect.getComputedTiming().endTime > 1)
			.flatMap((a) => a.effect.getKeyframes().flatMap(Object.keys))
			.filter((property) => /transform|translate|rotate|scale|top|left/.test(property))`))
	}
}
