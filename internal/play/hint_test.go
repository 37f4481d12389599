package play_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/lesson"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// stood is long enough for the coach to think about a position unasked.
const stood = 1000

func (t *tab) kept() *library.Try { return t.stored().Find(t.mark) }

// arrows returns the move of each arrow on the table.
func (t *tab) arrows() []string {
	return slices.DeleteFunc(t.list("plan-sketch", "move"), func(move string) bool { return move == "" })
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
	plans, _ := quickJudge().Play(game.Deal{Suits: 2, Number: 6}.Board())
	tab, g := open(t, "#deal=2-6"), game.New(game.Deal{Suits: 2, Number: 6}.Board())
	turns := regexp.MustCompile(`turns? up a card in column (\d+)`)
	for _, plan := range plans[:20] {
		var stated []string
		for _, m := range plan.Moves {
			if g.Played()%7 == 6 {
				tab = tab.reload()
			}
			require.Equal(t, m.String(), tab.press("h").field("hint"), "the hints are the fair player's game, also across a reload")
			assert.Equal(t, plan.Moves[len(plan.Moves)-1] == game.DealRow, tab.field("stock-mark") != "")
			if m != game.DealRow {
				assert.Equal(t, []string{m.String()}, tab.arrows())
			}
			next, _, _ := g.Board().Play(m)
			assert.Equal(t, m != game.DealRow && hint.Progressed(g.Board(), next), strings.Contains(tab.message(), "This "), "it is credited with a later move's work: %s", tab.message())
			assert.LessOrEqual(t, strings.Count(tab.message(), "."), 2, "the move, and one sentence")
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

func TestTheNextMoveOfAPlanWaitsToBeAskedFor(t *testing.T) {
	g, plan := atLongPlan(t, "2-5")
	tab := open(t, "#deal=2-5").play(g.Moves()...).press("h")
	assert.Contains(t, tab.speech(), tab.message())

	tab.slowCoach = true
	tab.play(plan.Moves[0])
	assert.Empty(t, tab.arrows())
	assert.Empty(t, tab.field("hint"))
	assert.Equal(t, []string{"play-hint", "show-plan", "play-plan"}, tab.offers())
	assert.Equal(t, plan.Moves[1].String(), tab.press("h").field("hint"), "the rest of the plan needs no worker")
	assert.Equal(t, 1, tab.kept().Hints, "one plan is one hint")
	assert.Empty(t, tab.press("u").list("plan-sketch", "kind"))
}

func TestAPlanIsShownStepByStepAndEndsWhereThePlayerWas(t *testing.T) {
	g, plan := atLongPlan(t, "2-5")
	tab := open(t, "#deal=2-5").play(g.Moves()...).press("h")
	words, before, board := tab.message(), *tab.kept(), plan.From
	tab.act("show-plan")
	for i, step := range hint.Explain(g.Board().View(), plan.Moves).Steps {
		require.Equal(t, board.String(), tab.table(), "no card is turned up")
		assert.Equal(t, []string{step.Net.String()}, tab.arrows())
		assert.Contains(t, tab.speech(), "Step "+strconv.Itoa(i+1)+": ")
		for _, m := range step.Moves {
			board, _, _ = board.Play(m)
		}
		tab.act("step")
	}
	assert.Equal(t, []string{masked(g.Board()), words}, []string{tab.table(), tab.message()})

	assert.NotEqual(t, masked(g.Board()), tab.act("show-plan").wait(3000).table())
	assert.Equal(t, masked(g.Board()), tab.wait(60_000).table(), "it also plays by itself")
	assert.Equal(t, []any{before.Line, before.Undos, before.Hints}, []any{tab.kept().Line, tab.kept().Undos, tab.kept().Hints})
	assert.Equal(t, strconv.Itoa(g.Played()+1), tab.act("show-plan", "step", "play-hint").field("moves"))
}

func TestInAnAssistedGameTheHintKeepsToTheKnownWin(t *testing.T) {
	tab := open(t, "#deal=2-5")
	win := solution(t, "2-5")
	fair := tab.reply
	tab.reply = func(question string) string {
		if strings.HasPrefix(question, string(coach.AskSolve)) && must(coach.ParseQuestion(question)).Opening.Hidden() > 0 {
			return coach.Answer{Verdict: solver.Won, Line: win}.String()
		}
		return fair(question)
	}
	tab.act("verdict").act("show", "step", "step", "take-over")
	for played := 2; played < len(win); played++ {
		if played == 20 {
			tab = tab.reload()
		}
		require.Equal(t, win[played].String(), tab.press("h", "h").field("hint"), "move %d", played)
		tab.press("p")
	}
	assert.Equal(t, "won", tab.field("status"))
}

func TestALessonThatNamesItsMovesOffersNoCarry(t *testing.T) {
	for name, c := range map[string]struct {
		first    string
		from, to int
	}{"suit": {"3-4", 4, 7}, "re-sort": {"", 3, 5}} {
		tab := open(t, "#lesson="+name).moves(c.first).change("auto-carry", "on")
		before := tab.table()
		tab.drag(tab.grip(c.from, 2), tab.felt(c.to)).press("y")
		assert.Equal(t, before, tab.table(), name)
		assert.NotContains(t, tab.offers(), "carry", name)

		free := open(t, "#position="+lesson.From(name)[0].Position).moves(c.first)
		assert.Contains(t, free.drag(free.grip(c.from, 2), free.felt(c.to)).offers(), "carry", name)
	}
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
