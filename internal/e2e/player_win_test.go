package e2e

import (
	"strconv"
	"strings"
	"testing"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/stretchr/testify/assert"
)

func TestAWholeGameIsWonOfflineAfterOneVisit(t *testing.T) {
	t.Parallel()
	win := solutionOf(t, "2-5")
	p := openPlayer(t, harness.Device{Width: 1024, Height: 700}, "")
	assert.Equal(t, 1, p.expectDeal().Suits, "a first visit deals an easy game")
	p.WaitOffline()
	p.server.Stop()
	p.reload()

	p.Visit(p.server.URL + "rules/")
	p.WaitText("h1", "Rules")
	p.open(win.link)
	hands := []harness.Hand{byMouse, harness.ByTap(harness.Mouse), harness.ByDrag(harness.Pen), harness.ByTap(harness.Pen)}
	for i, move := range win.moves {
		p.Play(hands[i%len(hands)], move)
	}
	p.expectWin(win.score)
	assert.Contains(t, strings.ReplaceAll(p.Text("[data-win]"), ",", ""), strconv.Itoa(win.score))
	p.expectStats(map[string]string{"played-2": "1", "won-2": "1", "streak-2": "1", "moves-2": strconv.Itoa(len(win.moves))})
}

func TestAWholeGameIsWonByTouch(t *testing.T) {
	t.Parallel()
	win := solutionOf(t, "1-4")
	p := openPlayer(t, harness.Phone, win.link)
	hands := []harness.Hand{byFinger, harness.ByTap(harness.Finger)}
	for i, move := range win.moves {
		p.Play(hands[i%len(hands)], move)
	}
	p.expectWin(win.score)
	assert.Equal(t, []float64{0, 0, 1}, harness.Eval[[]float64](p.Page, `[scrollX, scrollY, visualViewport.scale]`), "scrolled or zoomed")
	assert.Empty(t, harness.Eval[string](p.Page, `String(getSelection())`))
}

func TestTheLastMoveWinsOnceHoweverItIsMade(t *testing.T) {
	t.Parallel()
	win := solutionOf(t, "1-5")
	last := len(win.moves) - 1
	for name, hand := range map[string]harness.Hand{
		"drag":       byMouse,
		"tap":        harness.ByTap(harness.Mouse),
		"double-tap": func(table *harness.Table, m game.Move) { table.DoubleTap(harness.Mouse, table.Grip(m.From, m.Count)) },
		"key":        byKeys,
		"redo":       func(table *harness.Table, m game.Move) { byKeys(table, m); table.Press("u", "r") },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := openPlayer(t, harness.Desktop, win.link)
			p.Rush(win.moves[:last]...)
			p.Play(hand, win.moves[last])
			p.expectWin(win.score)
			p.expectStats(map[string]string{"played-1": "1", "won-1": "1"})
		})
	}
}

func TestAWinOutlastsTurningReloadingAndWinningAgain(t *testing.T) {
	t.Parallel()
	win := solutionOf(t, "1-5")
	once := map[string]string{"played-1": "1", "won-1": "1", "rate-1": "100%", "streak-1": "1"}
	p := openPlayer(t, harness.Phone, win.link)
	p.Rush(win.moves...)
	p.expectWin(win.score)

	p.Emulate(harness.Landscape)
	p.expectWin(win.score)
	p.reload()
	p.expectWin(win.score)
	p.expectStats(once)

	p.Act("undo")
	p.Game.Undo()
	p.WaitStatus("playing")
	p.Play(byFinger, win.moves[len(win.moves)-1])
	p.expectWin(win.score)

	p.Act("restart")
	p.expectDeal()
	p.Rush(win.moves...)
	p.expectWin(win.score)
	p.expectStats(once)
}

func TestAPracticeWinIsOutsideTheStatistics(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Desktop, "#position=KS:QSJSTS9S8S7S6S5S4S3S2S/AS////////")
	p.play(byMouse, "2-1.1-2x12.2-1x12")
	p.expectWin(597)
	p.expectStats(map[string]string{"played-1": "0", "won-1": "0"})
}
