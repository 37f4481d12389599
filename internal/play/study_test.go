package play_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/view"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

func (t *tab) studyOffers() []string { return t.list("study-offers", "key") }

func TestAReviewOpensOnTheCostliestDecisionAndStepsThroughItsPlans(t *testing.T) {
	tab, g := openBlundered(t, 3)
	tab.act("analyse")
	require.Equal(t, masked(g.Opening()), tab.table())
	assert.Contains(t, tab.speech(), tab.field("decision-text"))
	assert.Contains(t, tab.field("decision-text"), "You dealt while a card could still be turned up")
	assert.True(t, slices.ContainsFunc(tab.frame.Cards[:], func(c view.Card) bool { return c.Mark == "reason" }))
	assert.Equal(t, []string{"show-better", "try-again"}, tab.studyOffers())

	plans := quickJudge().Choices(g.Opening().View())
	require.Len(t, tab.list("plans", "chance"), len(plans))
	for i, plan := range plans {
		tab.act("pick-decision=0").act("pick-plan=" + strconv.Itoa(i))
		assert.Equal(t, strconv.Itoa(plan.Chance.Percent()), tab.list("plans", "chance")[i])
		for _, step := range hint.Explain(g.Opening().View(), plan.Moves).Steps {
			assert.Equal(t, step.Net.String(), tab.field("hint"))
			assert.Contains(t, tab.speech(), tab.field("decision-text"))
			tab.act("step")
		}
		assert.Equal(t, masked(must(game.Replay(g.Opening(), plan.Moves)).Board()), tab.table())
	}
	assert.Equal(t, game.FormatMoves(g.Moves()), tab.kept().Line)
}

func TestTheCardsMoveOnTheStudyBoardOfEveryGame(t *testing.T) {
	for _, rules := range game.AllRules() {
		t.Run(rules.Name(), func(t *testing.T) {
			deal := game.Deal{Rules: rules, Suits: 2}
			var moves []game.Move
			for len(moves) < 2 {
				deal.Number++
				moves = slices.DeleteFunc(deal.Board().Moves(), func(m game.Move) bool { return m == game.DealRow })
			}
			tab := open(t, "#deal="+deal.String())
			tab.reply = hasty(tab.reply)
			tab.play(moves[0]).act("analyse").change("decision", "0")
			assert.NotEmpty(t, tab.list("plans", "key"))

			other := moves[len(moves)-1]
			tab.press(strconv.Itoa((other.From+1)%10), strconv.Itoa((other.To+1)%10))
			assert.Equal(t, messagetest.Of("study.variation", "moves", 1), tab.field("decision-title"))
			assert.Contains(t, tab.speech(), tab.field("decision-text"))
			assert.Equal(t, moves[0].String(), tab.kept().Line)
			assert.Equal(t, []string{"1", "1"}, tab.reload().act("variations").list("variations", "move"))
		})
	}
}

func TestWinningOnTheStudyBoardChangesNoResult(t *testing.T) {
	win := solution(t, "1-5")
	tab := open(t, "#deal=1-5").act("deal", "deal", "new", "start").act("history")
	tab.reply = hasty(tab.reply)
	tab.act("close")
	figures := tab.figures("played", "won", "streak")
	tab.act("history").onRow(0, "review-game")
	tab.slowCoach = true
	tab.change("decision", "0").play(win...)
	assert.Equal(t, []string{"won", ""}, []string{tab.field("status"), tab.field("won")})

	tab.slowCoach = false
	tab = tab.reload()
	assert.Equal(t, []string{"2", strconv.Itoa(len(win))}, tab.act("variations").list("variations", "move"))
	assert.Equal(t, "won", tab.act("pick-variation=1").field("status"))
	assert.Equal(t, library.GivenUp, tab.kept().Result.Ending)
	assert.Equal(t, figures, tab.figures("played", "won", "streak"))
	assert.Len(t, tab.act("history").list("tries", "ref"), 1)
}

func TestStudyingAWonGameAddsNoGame(t *testing.T) {
	tab := open(t, "").win("1-5")
	before := *tab.kept()
	tab.act("analyse").act("deal", "deal").act("watch-coach").wait(3000).act("close")
	after := tab.kept()
	assert.Equal(t, []any{before.Result, before.Line, 0, 0, false}, []any{after.Result, after.Line, after.Undos, after.Hints, after.Assisted})
	assert.Equal(t, "yes", tab.field("won"))
	assert.Len(t, tab.act("history").list("tries", "ref"), 1)
}

func TestACardThatTheStudyBoardBringsToLightCostsAnUndo(t *testing.T) {
	tab := open(t, "#deal=1-5").act("deal", "analyse").change("decision", "0").act("deal")
	assert.Zero(t, tab.kept().Undos, "the game has shown that row")
	clock := tab.field("clock")
	assert.Equal(t, clock, tab.act("deal").wait(3000).field("clock"))
	assert.Equal(t, []int{1, 1, 1}, []int{tab.kept().Undos, tab.kept().Hints, tab.kept().Played})
	assert.NotEmpty(t, tab.field("graph-other"))

	assert.Empty(t, tab.act("take-over").field("analysis"))
	assert.Equal(t, "d.d", tab.kept().Line)
}

func TestWatchingTheCoachAssistsAnUnfinishedGameAndAsksFirst(t *testing.T) {
	tab := open(t, "#deal=1-5").act("deal", "analyse").act("close").reload().act("analyse")
	before := tab.table()
	assert.Equal(t, messagetest.Of("wrong.warning"), tab.act("watch-coach").wait(5000).message())
	assert.Equal(t, []string{before, ""}, []string{tab.act("cancel").table(), tab.field("assisted")})

	opening := game.Deal{Suits: 1, Number: 5}.Board()
	plans, _ := quickJudge().Play(opening)
	line := hint.Line(plans)
	tab.act("watch-coach", "watch-anyway").wait(2000)
	assert.Equal(t, masked(must(game.Replay(opening, line[:2])).Board()), tab.table())
	assert.NotEmpty(t, tab.field("assisted"))
	assert.Equal(t, strconv.Itoa(len(plans)), tab.field("graph-last"), "its graph lies beside the player's")
	assert.Equal(t, "2", tab.act("pause").wait(5000).field("moves"))
	assert.Equal(t, strconv.Itoa(len(plans[0].Moves)), tab.change("decision", "1").field("moves"))
	assert.Equal(t, strconv.Itoa(len(line)), tab.act("pace", "pace", "pause").wait(300_000).field("moves"))
	assert.Equal(t, []string{"d", ""}, []string{tab.kept().Line, string(tab.kept().Result.Ending)})
}

func TestEscapePutsCardsBackBeforeItClosesTheReview(t *testing.T) {
	tab := open(t, "#deal=1-5").act("deal", "analyse").press("1")
	require.NotEmpty(t, tab.held())
	assert.NotEmpty(t, tab.press("Escape").field("analysis"))
	assert.Empty(t, tab.press("Escape").field("analysis"))
}
