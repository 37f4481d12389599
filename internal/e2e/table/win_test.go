package table

import (
	"strconv"
	"strings"
	"testing"

	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/stretchr/testify/assert"
)

func TestAWholeGameIsWonOfflineAfterOneVisit(t *testing.T) {
	t.Parallel()
	win := harness.SolutionOf(t, "2-5")
	p := harness.OpenPlayer(t, harness.Device{Width: 1024, Height: 700}, "")
	assert.Equal(t, 1, p.ExpectDeal().Suits, "a first visit deals an easy game")
	p.WaitOffline()
	p.Server.Stop()
	p.Reopen()

	p.Visit(p.Server.URL + "rules/")
	p.WaitText("h1", "rules and scoring")
	p.Open(win.Link)
	hands := []harness.Hand{harness.ByMouse, harness.ByTap(harness.Mouse), harness.ByDrag(harness.Pen), harness.ByTap(harness.Pen)}
	for i, move := range win.Moves {
		p.Play(hands[i%len(hands)], move)
	}
	p.ExpectWin(win.Score)
	assert.Contains(t, strings.ReplaceAll(p.Text("[data-win]"), ",", ""), strconv.Itoa(win.Score))
	p.ExpectStats(map[string]string{"played-2": "1", "won-2": "1", "streak-2": "1", "moves-2": strconv.Itoa(len(win.Moves))})
}

func TestAWholeGameIsWonByTouch(t *testing.T) {
	t.Parallel()
	win := harness.SolutionOf(t, "1-4")
	p := harness.OpenPlayer(t, harness.Phone, win.Link)
	hands := []harness.Hand{harness.ByFinger, harness.ByTap(harness.Finger)}
	for i, move := range win.Moves {
		p.Play(hands[i%len(hands)], move)
	}
	p.ExpectWin(win.Score)
	assert.Equal(t, []float64{0, 0, 1}, harness.Eval[[]float64](p.Page, `[scrollX, scrollY, visualViewport.scale]`), "scrolled or zoomed")
	assert.Empty(t, harness.Eval[string](p.Page, `String(getSelection())`))
}

func TestADoubleTapThatWinsCountsOnce(t *testing.T) {
	t.Parallel()
	win := harness.SolutionOf(t, "1-5")
	last := len(win.Moves) - 1
	p := harness.OpenPlayer(t, harness.Desktop, win.Link)
	p.Rush(win.Moves[:last]...)
	move := win.Moves[last]
	p.DoubleTap(harness.Mouse, p.Grip(move.From, move.Count))
	p.Expect(move)
	p.ExpectWin(win.Score)
	p.ExpectStats(map[string]string{"played-1": "1", "won-1": "1"})
}

func TestAWinOutlastsTurningReloadingAndWinningAgain(t *testing.T) {
	t.Parallel()
	win := harness.SolutionOf(t, "1-5")
	once := map[string]string{"played-1": "1", "won-1": "1", "rate-1": "100%", "streak-1": "1"}
	p := harness.OpenPlayer(t, harness.Phone, win.Link)
	p.Rush(win.Moves...)
	p.ExpectWin(win.Score)

	p.Emulate(harness.Landscape)
	p.ExpectWin(win.Score)
	p.Reopen()
	p.ExpectWin(win.Score)
	p.ExpectStats(once)

	p.Act("undo")
	p.Game.Undo()
	p.WaitStatus("playing")
	p.Play(harness.ByFinger, win.Moves[len(win.Moves)-1])
	p.ExpectWin(win.Score)

	p.Act("restart")
	p.ExpectDeal()
	p.Rush(win.Moves...)
	p.ExpectWin(win.Score)
	p.ExpectStats(once)
}

func TestAPracticeWinIsOutsideTheStatistics(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop, "#position=KS:QSJSTS9S8S7S6S5S4S3S2S/AS////////")
	p.PlayMoves(harness.ByMouse, "2-1.1-2x12.2-1x12")
	p.ExpectWin(597)
	p.ExpectStats(map[string]string{"played-1": "0", "won-1": "0"})
}
