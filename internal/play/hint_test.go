package play_test

import (
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// stood is long enough for the coach to think about a position unasked.
const stood = 1000

func (t *tab) kept() *library.Try { return t.stored().Find(t.mark) }

func (t *tab) arrows() []string {
	return slices.DeleteFunc(t.list("plan-sketch", "number"), func(number string) bool { return number == "★" })
}

// atLongPlan returns a game of the hint's where its next plan first has three steps or more.
func atLongPlan(t *testing.T, deal string) (*game.Game, hint.Plan) {
	g, judge := game.New(must(game.ParseDeal(deal)).Board()), quickJudge()
	for {
		plan := judge.Best(g.Board().View())
		require.NotEmpty(t, plan.Moves)
		if a := hint.Explain(g.Board().View(), plan.Moves); len(a.Steps) >= 3 && a.Goal == hint.TurnsCard {
			return g, plan
		}
		for _, m := range plan.Moves {
			must(g.Play(m))
		}
	}
}

func TestHintsKeepOneGoalMarkItAndReachIt(t *testing.T) {
	plans, _ := quickJudge().Play(game.Deal{Suits: 2, Number: 5}.Board())
	tab, g := open(t, "#deal=2-5"), game.New(game.Deal{Suits: 2, Number: 5}.Board())
	turns := regexp.MustCompile(`turns up a card in column (\d+)`)
	for _, plan := range plans[:20] {
		var stated []string
		for _, m := range plan.Moves {
			if g.Played()%7 == 6 {
				tab = tab.reload()
			}
			require.Equal(t, m.String(), tab.press("h").field("hint"), "the hints are the fair player's game, also across a reload")
			assert.Equal(t, plan.Moves[len(plan.Moves)-1] == game.DealRow, tab.field("stock-mark") != "")
			if goal := turns.FindStringSubmatch(tab.message()); goal != nil {
				stated = append(stated, goal[1])
				assert.Equal(t, []string{"turn", goal[1]}, []string{tab.list("plan-sketch", "kind")[0], tab.list("plan-sketch", "column")[0]})
			}
			tab.press("p")
			must(g.Play(m))
		}
		if last := g.Step(g.Played()); len(stated) > 0 {
			assert.Equal(t, slices.Repeat([]string{strconv.Itoa(last.Outcome.Turned[0].Column + 1)}, len(plan.Moves)), stated)
		} else {
			assert.True(t, last.Move == game.DealRow || len(last.Outcome.Cleared) > 0, "a card turned that no hint named")
		}
	}
}

func TestAPlanIsDrawnSpokenAndStaysWhileItIsFollowed(t *testing.T) {
	g, plan := atLongPlan(t, "2-5")
	steps := min(len(hint.Explain(g.Board().View(), plan.Moves).Steps), coach.DrawnSteps)
	tab := open(t, "#deal=2-5").play(g.Moves()...).press("h")
	assert.Equal(t, []string{"1", "2", "3", "4"}[:steps], tab.arrows())
	assert.Contains(t, tab.speech(), tab.message())
	assert.Contains(t, tab.speech(), "Step "+strconv.Itoa(steps)+": ")

	tab.slowCoach = true
	assert.Contains(t, tab.play(plan.Moves[0]).speech(), "Next: ")
	assert.NotEmpty(t, tab.arrows())
	assert.Equal(t, []string{"play-plan"}, tab.offers())
	assert.Equal(t, plan.Moves[1].String(), tab.press("h").field("hint"), "the rest of the plan needs no worker")
	assert.Equal(t, 1, tab.kept().Hints, "one plan is one hint")
	assert.Empty(t, tab.press("u").list("plan-sketch", "kind"))
}

func TestOneUndoTakesBackAPlayedPlan(t *testing.T) {
	g, plan := atLongPlan(t, "2-5")
	tab := open(t, "#deal=2-5").play(g.Moves()...).act("hint").act("play-plan")
	assert.Equal(t, strconv.Itoa(g.Played()+len(plan.Moves)), tab.field("moves"))
	assert.Equal(t, masked(g.Board()), tab.act("undo").table())
}

func TestTheOptionThatThePlayerTakesBecomesThePlan(t *testing.T) {
	judge, board := quickJudge(), game.Deal{Suits: 2, Number: 5}.Board()
	plans := judge.Advise(board.View(), hint.Plan{})
	for len(plans) < 2 || len(plans[1].Moves) < 2 {
		require.NotEmpty(t, plans)
		board = must(game.Replay(board, plans[0].Moves)).Board()
		plans = judge.Advise(board.View(), hint.Plan{})
	}
	tab := open(t, "#position="+board.String()).press("h").press("h").press("p")
	tab.slowCoach = true
	assert.Equal(t, plans[1].Moves[1].String(), tab.press("h").field("hint"))
}

func TestTheCoachThinksWhileThePlayerDoes(t *testing.T) {
	tab := open(t, "#deal=2-5").act("deal").wait(stood)
	assert.Empty(t, tab.field("hint"))
	assert.Zero(t, tab.kept().Hints)
	tab.slowCoach = true
	assert.NotEmpty(t, tab.press("h").field("hint"))

	assert.Equal(t, messagetest.Of("hint.thinking"), tab.act("deal", "hint").message())
	tab.slowCoach = false
	assert.NotEmpty(t, tab.do().field("hint"))
}

func TestAskingTheCoachDoesNotTakeOverAShownWin(t *testing.T) {
	for _, action := range []string{"hint", "play-hint", "play-plan", "verdict", "analyse"} {
		tab := open(t, "#deal=1-5").act("verdict").act("show").wait(2000).act(action).wait(5000)
		assert.Equal(t, []string{"yes", "2"}, []string{tab.field("playback"), tab.field("moves")}, action)
		assert.Equal(t, "0", tab.act("close", "stop").field("moves"), action)
	}
}

func TestTheChanceBesideTheScoreCountsAsOneHint(t *testing.T) {
	tab := open(t, "#deal=2-5").act("deal").wait(stood)
	assert.Empty(t, tab.field("chance-figure"))
	g := must(game.Replay(game.Deal{Suits: 2, Number: 5}.Board(), []game.Move{game.DealRow}))
	for range 2 {
		assert.Equal(t, strconv.Itoa(quickJudge().Chance(g.Board().View()).Percent())+"%", tab.change("chance", "on").wait(stood).field("chance-figure"))
		tab.act("deal")
		must(g.Play(game.DealRow))
	}
	assert.Contains(t, tab.wait(stood).press("t").speech(), "Chance of winning: "+tab.field("chance-figure"))
	assert.Equal(t, 1, tab.kept().Hints)
	assert.Empty(t, tab.field("assisted"))
}

func TestAGentleGameKeepsItsPromiseWhateverBecomesOfTheHint(t *testing.T) {
	tab := open(t, "").act("new").change("level", "1").change("kind", "gentle").act("start")
	changed := quickJudge()
	changed.Effort = 10
	tab.reply = func(question string) string { return must(coach.Reply(question, changed, func() {})) }
	won := tab.reload().followHints().kept()
	assert.Equal(t, won.Promise, won.Line)
}

func TestAGentleGameWithoutItsLineIsCheckedOnce(t *testing.T) {
	win := solution(t, "1-5")
	for name, c := range map[string]struct {
		answer coach.Answer
		played string
		said   string
	}{
		"kept":       {coach.Answer{Yes: true, Line: win}, win[0].String(), ""},
		"from start": {coach.Answer{Yes: true, Line: win}, "d", messagetest.Of("gentle.from-start")},
		"broken":     {coach.Answer{}, "d", messagetest.Of("gentle.broken")},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBrowser(t)
			b.reply = func(string) string { return c.answer.String() }
			try := library.Try{ID: 7, Attempt: 7, Kind: library.Gentle, Deal: game.Deal{Suits: 1, Number: 5}, Line: c.played, Played: 1}
			tab := b.start("", try.Bookmark())
			if c.said == "" {
				assert.NotContains(t, tab.message(), "hints have changed")
				assert.Equal(t, game.FormatMoves(win), tab.act("deal").kept().Promise)
			} else {
				assert.Equal(t, c.said, tab.message())
			}
			assert.Empty(t, effectsOf(protocol.Ask(0, 0, "", ""), tab.act("deal").reload()))
		})
	}
}
