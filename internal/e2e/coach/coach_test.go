package coach

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/daily"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/train"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	// Dealing every row at once loses this deal, which can be won.
	lostGame = "#deal=2-5&moves=d.d.d.d.d"
)

// watchWorkers lists the page's workers in "workers". While "held" is a list,
// questions wait in it instead of reaching them.
func watchWorkers(p *harness.Visitor) *harness.Visitor {
	p.BeforeLoad(`window.workers = [];
		window.Worker = class extends Worker {
			constructor(...args) { super(...args); workers.push(this) }
			terminate() { this.ended = true; super.terminate() }
			postMessage(message) { window.held ? held.push(() => super.postMessage(message)) : super.postMessage(message) }
		}`)
	return p
}

func TestAHintShowsTheFairPlanAndThenAnother(t *testing.T) {
	t.Parallel()
	p := harness.OpenOffline(t, harness.Desktop, "#deal=4-3")
	plans := train.NewJudge().Advise(p.Game.Board().View(), hint.Plan{})
	require.Greater(t, len(plans), 1)
	for _, plan := range plans[:2] {
		assert.Equal(t, plan.Moves[0], p.AskHint())
		p.WaitText("[data-message]", messagetest.Text(message.Move(p.Game.Board(), plan.Moves[0]))[1:]) // less its capital
	}
	p.Click(harness.Offer("play-hint"))
	p.Expect(plans[1].Moves[0])
	assert.False(t, p.Shows("[data-assisted]"))

	p.Open("#position=QH8HQS6H:KS/QSJHJS:KH/8S9S5S:9S/AS6S4H:9H/ASKS2S:7S/8S2S3S:7H/5S/5H/3S/3H/JS7S4STSTS2HAH4S6STH")
	p.Act("hint")
	p.WaitFor(`[data-board][data-hint="d"]`)
}

func TestAStaleHintNeverShows(t *testing.T) {
	t.Parallel()
	p := watchWorkers(harness.NewVisitor(t, harness.Desktop))
	p.BeforeLoad(`window.held = []`) // from the start, as the coach thinks unasked
	p.Open("#deal=4-3")
	p.Run(`() => {
		window.hints = [];
		const board = document.querySelector("[data-board]");
		new MutationObserver(() => hints.push(board.dataset.hint)).observe(board, { attributeFilter: ["data-hint"] });
	}`)
	p.Press("h")
	p.PlayMoves(harness.ByKeys, "d")
	p.Run(`() => { held.forEach((send) => send()); held = null }`)
	want := train.NewJudge().Advise(p.Game.Board().View(), hint.Plan{})[0].Moves[0]
	assert.Equal(t, want, p.AskHint())
	assert.Equal(t, []string{want.String()}, harness.Eval[[]string](p.Page, `[...new Set(hints.filter(Boolean))]`))
}

func TestStuckIsSaidUnaskedAndOnlyWhenTrue(t *testing.T) {
	t.Parallel()
	p := harness.OpenOffline(t, harness.Phone, harness.StuckTable)
	p.WaitStatus("stuck")
	p.WaitText("[data-message]", messagetest.Of("coach.stuck"))
	for _, way := range []string{"undo", "restart", "new"} {
		p.WaitFor(harness.Offer(way))
	}
	p.PlayMoves(harness.ByFinger, "1-2")
	p.WaitStatus("stuck")

	p.Open("#position=KSQSJSTS9S8S7S6S5S4S3S/KS/KS/9S/9S/7S/7S/5S/5S//TS8SASQS3S3S4SJSQS2S8SJS2STS4S6S2S6SASAS")
	for p.Game.Board().RowsLeft() == 2 {
		move := p.AskHint() // answered after the question of being stuck
		p.WaitStatus("playing")
		p.Play(harness.ByFinger, move)
		require.Less(t, p.Game.Played(), 20, "following hints never reaches the deal")
	}
}

func TestAVerdictOnHiddenCardsMarksTheGameAssisted(t *testing.T) {
	t.Parallel()
	p := harness.OpenOffline(t, harness.Desktop, "#deal=1-5")
	assert.Contains(t, p.Text(`[data-action="verdict"]`), "assisted")
	assert.Zero(t, p.Count("[data-verdict]"))
	p.Act("verdict")
	p.ExpectVerdict("winnable")
	p.WaitFor("[data-assisted]")
	p.Reopen()
	p.WaitFor("[data-assisted]")

	p.Act("verdict")
	p.Click(harness.Offer("show"))
	p.Click(harness.Offer("pace"))
	p.WaitText(harness.Offer("pace"), messagetest.Of("offer.pace", "times", 2))
	p.Wait(`document.querySelector("[data-moves]").textContent >= 3`)
	stepToTheWin(p)
	p.ExpectStats(map[string]string{"played-1": "1", "won-1": "0"})
}

func TestALongSearchLeavesTheTableFreeAndClaimsNothing(t *testing.T) {
	t.Parallel()
	p := watchWorkers(harness.NewVisitor(t, harness.Desktop))
	p.GoOffline()
	p.Open(harness.HardDeal)
	p.Act("verdict")
	p.ExpectVerdict("unknown")
	assert.False(t, p.Shows("[data-assisted]"))

	noteSearcher := func() {
		p.WaitFor(harness.Offer("cancel"))
		p.Run(`void (window.searcher = workers.at(-1))`)
	}
	p.Click(harness.Offer("look-further"))
	noteSearcher()
	p.Click(harness.Offer("cancel"))
	p.Wait("searcher.ended")

	p.Act("verdict")
	noteSearcher()
	p.AskHint()
	p.PlayMoves(harness.ByKeys, "d")
	p.Wait("searcher.ended")
	assert.Zero(t, p.Count("[data-verdict]"))
}

func TestThePlayerRecoversFromAWorkerEndedMidSearch(t *testing.T) {
	t.Parallel()
	p := watchWorkers(harness.NewVisitor(t, harness.Desktop)).Open(harness.HardDeal)
	p.AskHint()
	p.Act("verdict")
	p.Wait(`workers.length > 1`)
	p.Run(`workers.forEach((worker) => worker.terminate())`)
	p.ExpectVerdict("unknown")
	p.PlayMoves(harness.ByKeys, "d")
	p.AskHint()
}

func TestALiveVerdictFollowsEachMove(t *testing.T) {
	t.Parallel()
	p := harness.OpenOffline(t, harness.Desktop, strings.TrimSuffix(lostGame, ".d.d.d.d"))
	p.Toggle("live")
	p.ExpectVerdict("winnable")
	p.PlayMoves(harness.ByKeys, "d.d.d.d")
	p.ExpectVerdict("lost")
	for range 5 {
		p.Undo()
	}
	p.ExpectVerdict("winnable")
}

func TestALostGameIsRewoundAndThenWon(t *testing.T) {
	t.Parallel()
	p := harness.OpenOffline(t, harness.Desktop, lostGame)
	p.Act("verdict")
	p.ExpectVerdict("lost")
	p.Click(harness.Offer("review"))
	p.WaitText("[data-message]", "This wins:")
	p.Keep("review")
	p.Click(harness.Offer("take-over"))
	p.WaitGone("[data-playback]")

	back := p.Look().Moves
	require.Less(t, back, p.Game.Played())
	for p.Game.Played() > back {
		p.Game.Undo()
	}
	p.Agree()
	p.Play(harness.ByMouse, harness.Moves(t, p.Attribute("[data-board]", "data-hint"))...)
	p.Click(harness.Offer("show"))
	stepToTheWin(p)
}

// stepToTheWin presses a playback's Step button until it has no moves left.
func stepToTheWin(p *harness.Visitor) {
	p.T.Helper()
	p.WaitFor(harness.Offer("step"))
	p.Run(`(step) => { while (document.querySelector(step)) document.querySelector(step).click() }`, harness.Offer("step"))
	p.WaitStatus("won")
	p.WaitFor("[data-win]")
}

func TestAFinishedGameIsReplayedWithPauseStepAndTakeOver(t *testing.T) {
	t.Parallel()
	win := harness.SolutionOf(t, "1-5")
	p := harness.OpenOffline(t, harness.Phone, win.After(len(win.Moves)))
	p.Click(harness.Offer("replay"))
	p.WaitFor("[data-board][data-playback]")
	p.Wait(`document.querySelector("[data-moves]").textContent >= 2`)
	p.Click(harness.Offer("pause"))
	p.WaitText(harness.Offer("pause"), messagetest.Of("offer.pause", "playing", false))
	p.Game = harness.GameOf(t, win.After(p.Look().Moves)[1:])
	p.Agree()
	p.ExpectClearTable(harness.Phone)

	p.Click(harness.Offer("step"))
	p.Expect(win.Moves[p.Game.Played()])
	p.Click(harness.Offer("step-back"))
	p.Game.Undo()
	p.Agree()
	p.Click(harness.Offer("take-over"))
	p.WaitGone("[data-playback]")
	p.Play(harness.ByFinger, win.Moves[p.Game.Played()])
}

func TestAGentleDealIsWonByDoingOnlyWhatTheHintSays(t *testing.T) {
	t.Parallel()
	p := harness.NewVisitor(t, harness.Phone)
	p.FixShuffles()
	p.GoOffline()
	p.Open("")
	p.StartNew(1, "gentle")
	for !p.Game.Board().Won() {
		p.Rush(p.AskHint())
		if p.Game.Played() == 70 {
			p.Reopen()
		}
		require.Less(t, p.Game.Played(), 2000, "the hints go round in circles")
	}
	p.ExpectWin(p.Game.Score())
	p.ExpectStats(map[string]string{"won-1": "1"})
}

func TestAWinnableDealCanBeWonAndTheNextIsKeptReady(t *testing.T) {
	t.Parallel()
	p := harness.NewVisitor(t, harness.Desktop)
	p.FixShuffles()
	p.GoOffline()
	p.Open("")
	deal := p.StartNew(4, "winnable")
	assert.False(t, p.Shows("[data-assisted]"))
	assert.Equal(t, solver.Won, solver.Solve(deal.Board(), solver.Budget{Work: solver.WorkPerSecond}).Verdict, deal)

	var ready library.Ready
	harness.Until(t, "the next deal to be found", func() bool {
		ready = p.Records().Ready.Get(library.Winnable, game.Rules{}, 4)
		return ready.Deal.Valid()
	})
	p.Reopen()
	assert.Equal(t, ready.Deal, p.StartNew(4, "winnable"))
}

func TestTheDailyDealFollowsTheLocalDateAndIsMarkedWhenWon(t *testing.T) {
	t.Parallel()
	p := harness.NewVisitor(t, harness.Desktop)
	// It is already the 2nd of March in Auckland.
	now := time.Date(2031, time.March, 1, 12, 0, 0, 0, time.UTC)
	harness.Call(p.Page, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Pacific/Auckland"})
	p.BeforeLoad(fmt.Sprintf(`{
		const shift = %d - Date.now(), RealDate = Date;
		window.Date = class extends RealDate {
			constructor(...args) { super(...(args.length ? args : [Date.now()])) }
			static now() { return RealDate.now() + shift }
		};
	}`, now.UnixMilli()))
	p.GoOffline()
	p.Open("")
	p.AllowClipboard()

	deal := p.StartNew(1, "daily")
	require.Equal(t, daily.Deal(1, int(now.Unix()/86400)+1), deal)
	p.Rush(solver.Solve(deal.Board(), solver.Budget{Work: 10 * solver.WorkPerSecond}).Line...)
	p.ExpectWin(p.Game.Score())

	for _, device := range []harness.Device{harness.SmallPhone, harness.Landscape, harness.Desktop} {
		p.Emulate(device)
		p.Settle()
		assert.LessOrEqual(t, p.Box("[data-win] "+harness.Offer("new")).Bottom, p.Box("[data-win] .plaque").Bottom, "the last button is in view at %s", device)
	}

	p.Click("[data-win] " + harness.Offer("share"))
	p.Act("copy-result")
	p.Wait(`async () => (await navigator.clipboard.readText()).includes("Daily deal, 2 March 2031")`)
	p.WaitText(harness.Dialog("share"), messagetest.Of("share.copied")) // it moves the dialog's buttons
	p.CloseDialog()
	p.OpenDialog("new")
	p.Choose(`[value="daily"]`)
	p.WaitFor(`[data-action="pick-day"][aria-label="2 March 2031, won"]`)
}

func TestFinishingIsOfferedOnlyWhenItWillFinish(t *testing.T) {
	t.Parallel()
	p := harness.OpenOffline(t, harness.Desktop, "#position=KS:QSJSTS9S8S7S6S5S4S3S2S/AS////////")
	p.AskHint()
	assert.Zero(t, p.Count(harness.Offer("finish")), "a card is face down")
	p.PlayMoves(harness.ByKeys, "2-1.1-2x12")
	p.Click(harness.Offer("finish"))
	p.ExpectWin(597)

	// Every card is face up, and none can move.
	p.Open("#position=QSJSKS/QHJHKH/TS8S9S/TH8H9H/7S/7H/6S4S5S/6H4H5H/2SAS3S/2HAH3H")
	p.Act("verdict")
	p.ExpectVerdict("lost")
	assert.Zero(t, p.Count(harness.Offer("finish")))
}

func TestClosingTheTabWhileTheGameFinishesItselfIsAWin(t *testing.T) {
	t.Parallel()
	win := harness.SolutionOf(t, "1-5")
	p := harness.OpenOffline(t, harness.Desktop.WithMotion(), win.Link)
	whole := harness.GameOf(t, win.After(len(win.Moves))[1:]).Views()
	allShown := slices.IndexFunc(whole, func(v game.View) bool { return v.Board().Hidden() == 0 })
	p.Rush(win.Moves[:allShown]...)
	p.WaitFor(harness.Offer("finish"))
	// With its timers stopped, the page cannot get to the end of the show.
	p.Run(`() => { window.setTimeout = () => 0 }`)
	p.Click(harness.Offer("finish"))
	p.WaitFor("[data-board][data-playback]")
	next := p.Beside(p.NewTab(harness.Desktop))
	p.Close()

	next.Open("")
	next.WaitStatus("won")
	next.ExpectStats(map[string]string{"played-1": "1", "won-1": "1"})
}
