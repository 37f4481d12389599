package play_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/daily"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/train"
)

const (
	stuckTable = "#position=8S2S2HJSAS:6S5S/THQS5HAS:6H/8HAHTS3H:KS/8HQH4H8S:KS/3SJH7H3H:KH/5H6STH7S:KH/3S2HQHTS:9S/4HJH7H7S:9H/JS5S2S4S:9H/AHQS4S6H:9S"
)

// quickJudge is a weaker hint than the player's, and twenty times as quick.
func quickJudge() *hint.Judge {
	j := train.NewJudge()
	j.Effort = 300
	return j
}

// followHints plays what the hint says until the game is won.
func (t *tab) followHints() *tab {
	for moves := 0; t.field("status") != "won"; moves++ {
		require.Less(t.t, moves, 2000)
		require.NotEmpty(t.t, t.press("h").field("hint"), t.message())
		t.moves(t.field("hint"))
	}
	return t
}

func TestAHintMarksItsMoveSaysWhyAndThenShowsAnother(t *testing.T) {
	tab := open(t, "#deal=1-5").press("h")
	first := must(game.ParseMoves(tab.field("hint")))[0]
	assert.Regexp(t, `from column \d+ to \d+\. This turns up a card in column \d+`, tab.message())
	assert.Equal(t, []int{first.To + 1}, tab.columnsWith("light"))
	assert.Equal(t, "hint", tab.pile(first.From + 1)[len(tab.pile(first.From+1))-1].Mark)

	assert.NotEqual(t, first.String(), tab.press("h").field("hint"))
	assert.Equal(t, "1", tab.press("p").field("moves"))
	assert.Empty(t, tab.field("hint"))
}

func TestWithNothingUsefulTheHintPointsAtTheStock(t *testing.T) {
	tab := open(t, "#position=QH8HQS6H:KS/QSJHJS:KH/8S9S5S:9S/AS6S4H:9H/ASKS2S:7S/8S2S3S:7H/5S/5H/3S/3H/JS7S4STSTS2HAH4S6STH").press("h")
	assert.Equal(t, []string{"hint", "Deal a row. No card can be turned up first."}, []string{tab.field("stock-mark"), tab.message()})
}

func TestStuckIsSaidUnaskedWithWaysOut(t *testing.T) {
	tab := open(t, stuckTable)
	assert.Equal(t, "stuck", tab.field("status"))
	assert.Equal(t, []string{"undo", "restart", "new"}, tab.offers())
	assert.Empty(t, tab.press("h").field("hint"))
}

func TestADealThatIsLostFromTheStartOffersOnlyAnother(t *testing.T) {
	tab := open(t, "#deal=4-14934").act("verdict")
	assert.Equal(t, "lost", tab.field("verdict"))
	assert.Equal(t, []string{"new"}, tab.offers())
}

func TestAStaleAnswerIsDropped(t *testing.T) {
	tab := open(t, "#deal=1-5")
	tab.slowCoach = true
	tab.act("hint", "verdict")
	asked := asksOf(tab)
	tab.act("deal")
	assert.Len(t, effectsOf(protocol.EndWorker(0), tab), 1, "the search is cancelled")
	tab.do(protocol.WorkerAnswered{Job: asked[1].Job, Answer: tab.reply(asked[1].Question)})
	tab.slowCoach = false
	tab.settle()
	assert.Empty(t, tab.field("hint")+tab.field("verdict")+tab.field("assisted"))
}

func TestAVerdictHoldsAlongItsLineAndMarksTheGame(t *testing.T) {
	tab := open(t, "#deal=4-3").act("verdict")
	assert.Equal(t, []string{"winnable", "yes"}, []string{tab.field("verdict"), tab.field("assisted")})
	assert.NotEmpty(t, tab.reload().field("assisted"))
	assert.Equal(t, "lost", open(t, stuckTable).act("verdict").field("verdict"))
}

func TestAnUnknownVerdictClaimsNothingAndLooksFurtherOnRequest(t *testing.T) {
	tab := open(t, "#deal=4-3")
	var budgets []int
	tab.reply = func(question string) string {
		budgets = append(budgets, must(strconv.Atoi(strings.Fields(question)[1])))
		return coach.Answer{}.String()
	}
	tab.act("verdict").act("look-further")
	assert.Equal(t, []string{"unknown", ""}, []string{tab.field("verdict"), tab.field("assisted")})
	assert.Equal(t, []int{solver.WorkPerSecond, 4 * solver.WorkPerSecond}, budgets)
}

func TestAWinThatDoesNotReplayIsNotBelieved(t *testing.T) {
	tab := open(t, "#deal=4-3")
	tab.reply = func(string) string {
		return coach.Answer{Verdict: solver.Won, Line: []game.Move{game.DealRow}}.String()
	}
	assert.Empty(t, tab.act("verdict").field("verdict"))
}

func TestTheLiveVerdictFollowsEachMove(t *testing.T) {
	tab := open(t, "#deal=1-5").change("live", "on")
	assert.Equal(t, "winnable", tab.act("deal").field("verdict"))
	assert.Equal(t, "lost", tab.follow(stuckTable).field("verdict"))
}

func TestADeadWorkerIsReplaced(t *testing.T) {
	tab := open(t, "#deal=1-5")
	tab.slowCoach = true
	first := asksOf(tab.act("verdict"))[0]
	tab.wait(3000).do(protocol.WorkerPulsed{Job: first.Job}).wait(3000)
	require.Equal(t, first, *tab.questions[first.Lane], "it is still working")
	tab.wait(2000)
	require.NotEqual(t, first.Job, tab.questions[first.Lane].Job)
	tab.slowCoach = false
	assert.Equal(t, "winnable", tab.do().field("verdict"))

	tab.slowCoach = true
	assert.Contains(t, tab.follow("#deal=1-6").act("verdict").wait(60_000).message(), "try again")
	assert.Empty(t, tab.field("searching"))
}

// lose plays a deal's first moves well, and then only deals and takes the first move there is, until it is stuck.
func lose(t *testing.T, deal string) (*tab, *game.Game) {
	g := must(game.Replay(must(game.ParseDeal(deal)).Board(), solution(t, deal)[:10]))
	for !solver.Stuck(g.Board().View()) {
		if _, err := g.Play(game.DealRow); err != nil {
			must(g.Play(solver.WayOn(g.Board())[0]))
		}
	}
	return open(t, "#deal="+deal).play(g.Moves()...), g
}

func TestALostGameIsRewoundToAProvedWinAndWon(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second or more")
	}
	tab, lost := lose(t, "4-3")
	require.Contains(t, tab.offers(), "review")
	assert.Equal(t, messagetest.Of("wrong.warning"), tab.act("review").message())
	assert.Empty(t, tab.act("cancel").field("assisted"), "nothing is looked at before the player agrees")
	tab.act("review", "look-anyway")
	at := must(strconv.Atoi(tab.field("moves")))
	require.Less(t, at, lost.Played())
	assert.Equal(t, masked(lost.Step(at).Board), tab.table())
	assert.Regexp(t, `(?i)move `+strconv.Itoa(at+1)+`\b.*This wins`, tab.message())
	assert.NotEqual(t, lost.Step(at+1).Move.String(), tab.field("hint"))
	assert.Equal(t, lost.Played(), tab.stored().Find(tab.mark).Played, "a preview changes nothing")

	tab.act("take-over")
	assert.Equal(t, []string{"play-hint", "show"}, tab.offers())
	tab.act("play-hint").act("show").wait(1e6)
	assert.Equal(t, []string{"won", "yes"}, []string{tab.field("status"), tab.field("assisted")})
}

func TestAReviewBlamesAMoveOnlyWithProof(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second or more")
	}
	tab, _ := lose(t, "4-3")
	honest := tab.reply
	tab.reply = func(question string) string {
		if answer := must(coach.ParseAnswer(honest(question))); answer.Verdict == solver.Won {
			return answer.String()
		}
		return coach.Answer{}.String()
	}
	assert.Contains(t, tab.act("look-anyway").message(), "No win was found after move")
	assert.Contains(t, open(t, stuckTable).moves("1-2").act("review").message(), "could not be won from the start")
}

func TestShowMePausesStepsAndHandsOver(t *testing.T) {
	tab := open(t, "#deal=1-5").act("verdict").act("show").wait(2000)
	assert.Equal(t, "2", tab.act("pause").wait(5000).field("moves"))
	assert.Equal(t, "3", tab.act("step", "step", "step-back").field("moves"))
	assert.Equal(t, "0", tab.act("stop").field("moves"))

	tab.act("show", "pace").wait(2000).change("live", "on").change("live", "off")
	assert.Equal(t, "4", tab.act("take-over").reload().field("moves"))
}

func TestAReplayLeavesTheWinUnlessItIsTakenOver(t *testing.T) {
	tab := open(t, "").win("1-5").act("replay").wait(3000)
	assert.Equal(t, []string{"playing", "3"}, []string{tab.field("status"), tab.field("moves")})
	assert.Equal(t, "won", tab.tap(felt(1)).act("stop").field("status"))
	assert.Equal(t, "2", tab.act("replay", "step", "take-over", "redo").field("moves"))
	assert.Equal(t, "1 1", tab.figures("played", "won"))
}

func TestFinishingIsOfferedOnlyWithALineAndIsAWinAtOnce(t *testing.T) {
	tab := open(t, "#deal=1-5")
	for _, m := range solution(t, "1-5") {
		if slices.Contains(tab.offers(), "finish") {
			break
		}
		tab.play(m)
	}
	require.NotContains(t, tab.table(), "??")
	tab.act("finish").kill()
	assert.Equal(t, "playing", tab.field("status"), "it is still being shown")
	again := tab.open("")
	assert.Equal(t, "won", again.field("status"))
	assert.Equal(t, "1 1", again.figures("played", "won"))

	allFaceUpButLost := open(t, strings.ReplaceAll(stuckTable, ":", ""))
	assert.NotContains(t, allFaceUpButLost.offers(), "finish")
	assert.Equal(t, "0", allFaceUpButLost.act("finish").field("moves"))
}

func TestAGentleDealIsWonByItsHintsAcrossAReload(t *testing.T) {
	tab := open(t, "").act("new").change("level", "2").change("kind", "gentle").act("start")
	for range 25 {
		tab.press("h").press("p")
	}
	assert.Empty(t, tab.reload().followHints().field("assisted"))
}

func TestTheNextCheckedDealIsKeptReady(t *testing.T) {
	tab := open(t, "")
	tab.slowCoach = true
	tab.act("new").change("kind", "winnable").act("start")
	assert.Contains(t, tab.field("note"), "Finding a deal")
	tab.slowCoach = false
	first := tab.do().field("deal")
	require.Empty(t, tab.dialog())

	tab = tab.reload()
	tab.slowCoach = true
	assert.NotEqual(t, first, tab.act("new", "start").field("deal"))
}

func TestADailyWinIsMarkedOnTheCalendarAndShared(t *testing.T) {
	yesterday := strconv.Itoa(int(today - 1))
	tab := open(t, "").act("new").change("kind", "daily").act("pick-day="+strconv.Itoa(int(today+1)), "pick-day="+yesterday, "start")
	daily := daily.Deal(1, int(today-1))
	require.Equal(t, "Deal "+daily.String(), tab.field("deal"))
	tab.play(solver.Solve(daily.Board(), solver.Budget{Work: solver.WorkPerSecond}).Line...)

	assert.Regexp(t, `Daily deal, 24 December 2026, 1 suit: won unaided in .*#challenge=1-\d+&day=2026-12-24&`, tab.act("share", "copy-result").field("copied"))
	assert.Equal(t, "24 December 2026, won", tab.act("new").change("kind", "daily").list("days", "name")[23])
	assert.Len(t, tab.act("turn-month=1", "turn-month=-1").list("days", "name"), 30)
}

func TestAQuickMoveCostsNoQuestionWhileThereIsStock(t *testing.T) {
	tab := open(t, "#deal=2-5")
	for range game.StockRows - 1 {
		assert.Empty(t, asksOf(tab.act("deal")))
	}
	assert.Len(t, asksOf(tab.act("deal")), 1)
}
