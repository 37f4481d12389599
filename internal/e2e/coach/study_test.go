package coach

import (
	"strconv"
	"testing"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// stuckGame is played on deal 2-104, whose cards allow a win from its costliest decision.
const stuckGame = "6-9.5-9.10-6.1-10.9-1x3.4-6.6-3x3.6-9.d.9-4.9-3.9-5.9-4.10-4.10-8x2.10-1.9-8.10-6.7-3.7-4.2-4.2-9.2-6.2-9.5-4x2.d.1-2.4-1.9-4.9-1.5-9.5-7.8-4.d.4-9.1-9.2-1.8-3.6-8.7-6.3-7x2.d.3-5.3-9.6-2.7-5.4-5.4-5x4.3-7x3.2-8x2.6-4x2.d.6-10.9-10.7-9.4-8.3-1.3-1x3.6-3x3.8-6x2"

func replay(t *testing.T, opening game.Board, moves []game.Move) *game.Game {
	g, err := game.Replay(opening, moves)
	require.NoError(t, err)
	return g
}

func TestOfflineALostGameIsStudiedWonAnotherWayAndKeepsBothLines(t *testing.T) {
	t.Parallel()
	harness.SkipIfShort(t)
	lost := replay(t, game.Deal{Suits: 2, Number: 104}.Board(), harness.Moves(t, stuckGame))
	p := harness.OpenOffline(t, harness.Phone, "#deal=2-104")
	p.Rush(lost.Moves()...)
	p.WaitStatus("stuck")

	p.Click(harness.Offer("analyse"))
	p.WaitFor(`[data-analysis="done"] [data-plan]`)
	mistake, err := strconv.Atoi(p.Attribute("[data-mistake]", "data-mistake"))
	require.NoError(t, err)
	p.Game = replay(t, lost.Opening(), lost.Moves()[:mistake-1])
	p.Agree()
	p.Axe()

	win := solver.Solve(p.Game.Board(), solver.Budget{Work: 4 * solver.WorkPerSecond})
	require.Equal(t, solver.Won, win.Verdict)
	p.Play(harness.ByFinger, win.Line[0])
	p.Rush(win.Line[1:]...)
	p.WaitStatus("won")
	won := p.Game

	p.Game = lost
	p.Reopen()
	p.OpenDialog("variations")
	p.WaitFor(`[data-variation="` + strconv.Itoa(lost.Played()) + `"]`)
	assert.Equal(t, 2, p.Count("[data-variation]"))
	p.Click(`[data-variation="` + strconv.Itoa(won.Played()) + `"]`)
	p.Game = won
	p.Agree()
	p.OpenDialog("history")
	p.WaitFor(`[data-game="2-104"]`)
	assert.Equal(t, 1, p.Count("[data-game]"))
	assert.NotEqual(t, "won", p.Attribute("[data-game]", "data-result"))
}

func TestAMessageThatStaysHidesNoFrontCard(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Device{Width: 375, Height: 553, Touch: true}, "#deal=2-104&moves="+stuckGame)
	readable := func() {
		p.Wait(`() => {
			const top = document.querySelector("[data-notice]").getBoundingClientRect().top;
			return [...document.querySelectorAll("[data-in]")].map((card) => card.getBoundingClientRect()).every((card) => card.top + 0.75 * card.height < top);
		}`)
		assert.Less(t, p.Box("[data-notice]").Top, p.Box("[data-board]").Bottom, "the message does lie over the table")
	}
	p.WaitStatus("stuck")
	readable()
	p.ScrubTo(42)
	p.AskHint()
	readable()
}
