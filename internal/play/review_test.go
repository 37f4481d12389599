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
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/train"
)

// blundered returns a game that deals at once where that is a mistake, and then follows the hint for some plans.
func blundered(t *testing.T, plans int) (game.Deal, *game.Game) {
	judge := quickJudge()
	for number := 1; ; number++ {
		require.Less(t, number, 50)
		deal := game.Deal{Suits: 2, Number: number}
		best := judge.Best(deal.Board().View())
		if hint.GradeOf(best.Chance, judge.After(deal.Board().View(), best, []game.Move{game.DealRow})) < hint.Mistake {
			continue
		}
		g := must(game.Replay(deal.Board(), []game.Move{game.DealRow}))
		for range plans {
			for _, m := range judge.Best(g.Board().View()).Moves {
				must(g.Play(m))
			}
		}
		return deal, g
	}
}

func openBlundered(t *testing.T, plans int) (*tab, *game.Game) {
	deal, g := blundered(t, plans)
	return open(t, "#deal="+deal.String()).play(g.Moves()...), g
}

func gradingAsks(t *tab) []ask {
	return slices.DeleteFunc(asksOf(t), func(a ask) bool { return !strings.HasPrefix(a.Question, string(coach.Review)) })
}

func TestAReviewGradesAsTheSolverDoesAndAddsUp(t *testing.T) {
	tab, g := openBlundered(t, 11)
	want := slices.Collect(quickJudge().Review(g, 1))
	require.Equal(t, "done", tab.act("analyse").field("analysis"))
	titles := tab.list("decisions", "title")
	require.Len(t, titles, len(want))
	for i, d := range want {
		assert.Regexp(t, `^Moves? `+strconv.Itoa(d.First)+`\b.*: `+d.Grade.String(), titles[i])
		assert.Contains(t, tab.list("decisions", "text")[i], strconv.Itoa(d.Played.Percent())+"%")
	}
	assert.Equal(t, []string{"1"}, tab.list("mistakes", "move"))
	assert.Equal(t, []string{"deal"}, tab.list("graph-marks", "kind")[:1])

	sum := hint.Summarize(want)
	start, end, loss := sum.Start.Percent(), sum.End.Percent(), int(sum.Loss+5)/10
	luck := messagetest.Of("review.good-luck", "luck", end-start+loss, "loss", loss)
	if end-start+loss < 0 {
		luck = messagetest.Of("review.bad-luck", "luck", start-loss-end, "loss", loss)
	}
	_, wins := quickJudge().Play(g.Opening())
	assert.Equal(t, messagetest.Of("review.course", "start", start, "end", end)+" "+luck+" "+messagetest.Of("review.coach", "wins", wins), tab.field("analysis-summary"))
	assert.Contains(t, tab.speech(), luck)

	kept := tab.kept()
	assert.Equal(t, []int{int(sum.Loss), 1}, []int{kept.ChanceLost, kept.Hints}, "an unfinished game's review is a hint")
	assert.False(t, kept.Assisted)

	for _, index := range []int{3, 0, len(want)} {
		before := g.Played()
		if index < len(want) {
			before = want[index].First - 1
		}
		assert.Equal(t, masked(g.Step(before).Board), tab.change("decision", strconv.Itoa(index)).table())
	}
	assert.Equal(t, masked(g.Board()), tab.act("pick-decision=0", "close").table(), "the game stays where it was")
}

func TestAReviewFillsInCanBeCancelledAndGoesOn(t *testing.T) {
	tab, _ := openBlundered(t, 16)
	tab.slowCoach = true
	asked := gradingAsks(tab.act("analyse"))
	require.Equal(t, "running", tab.field("analysis"))
	tab.answer(asked[1].Lane)
	assert.Empty(t, tab.list("decisions", "key"), "a later batch waits for the first")
	tab.answer(asked[0].Lane)
	graded := len(tab.list("decisions", "key"))
	assert.Equal(t, messagetest.Of("review.progress", "done", graded, "all", 17), tab.field("analysis-progress"))

	assert.Equal(t, "stopped", tab.act("stop-analysis").field("analysis"))
	for _, left := range tab.questions {
		assert.True(t, left == nil || strings.HasPrefix(left.Question, string(coach.AskChoices)))
	}
	assert.Len(t, tab.list("decisions", "key"), graded)
	assert.Empty(t, tab.kept().Review)
	tab.slowCoach = false
	assert.Equal(t, "done", tab.act("go-on-analysing").field("analysis"))
}

func TestAReviewWhoseWorkerDiesSaysSo(t *testing.T) {
	tab, _ := openBlundered(t, 2)
	tab.slowCoach = true
	tab.act("analyse").wait(60_000)
	assert.Equal(t, []string{"stopped", messagetest.Of("coach.failed")}, []string{tab.field("analysis"), tab.field("analysis-progress")})
}

func TestAReviewIsKeptAndOnlyWhatChangedIsGradedAgain(t *testing.T) {
	tab, g := openBlundered(t, 7)
	summary := tab.act("analyse").field("analysis-summary")
	tab = tab.reload()
	assert.Empty(t, gradingAsks(tab.act("analyse")))
	assert.Equal(t, summary, tab.field("analysis-summary"))

	next := quickJudge().Best(g.Board().View()).Moves
	asked := gradingAsks(tab.act("close").play(next...).act("analyse"))
	require.Len(t, asked, 1)
	assert.Equal(t, next, must(coach.ParseQuestion(asked[0].Question)).Moves)
}

func TestAWonGameIsReviewedWithoutAHint(t *testing.T) {
	tab := open(t, "").win("1-5").act("analyse")
	assert.Contains(t, tab.field("analysis-summary"), "to 100%.")
	assert.Len(t, slices.DeleteFunc(tab.list("graph-marks", "kind"), func(kind string) bool { return kind != "run" }), game.Runs)
	assert.Zero(t, tab.kept().Hints)
	assert.Equal(t, messagetest.Of("review.no-moves"), tab.follow("#deal=1-4").act("analyse").message())
}

func TestAMistakeIsTriedAgainAndThenMetAsAPuzzle(t *testing.T) {
	tab, g := openBlundered(t, 3)
	answer := quickJudge().Best(g.Opening().View()).Moves
	tab.act("analyse").act("try-again")
	require.Equal(t, masked(g.Opening()), tab.table())
	assert.Contains(t, tab.act("deal").message(), "There is a better way")
	assert.Contains(t, tab.act("way-back").play(answer...).message(), "Well played")

	tab = tab.reload()
	assert.Equal(t, []string{"1"}, tab.act("back-to-review").list("mistakes", "move"))
	assert.Equal(t, masked(g.Board()), tab.act("close").table())

	own := tab.act("puzzles").list("own-puzzles", "key")
	require.Equal(t, []string{""}, tab.list("own-puzzles", "solved"))
	assert.Contains(t, tab.act("open-puzzle="+own[0]).play(answer...).message(), "Well played")
	assert.Equal(t, []string{"yes"}, tab.act("next-puzzle").list("own-puzzles", "solved"))
	assert.Equal(t, masked(g.Board()), tab.act("close", "leave").table())
}

func TestAReviewThatEndsDuringASecondTryIsKeptWithItsGame(t *testing.T) {
	tab, _ := openBlundered(t, 12)
	tab.slowCoach = true
	mark := tab.mark
	tab.answer(gradingAsks(tab.act("analyse"))[0].Lane)
	tab.act("pick-decision=0", "try-again")
	tab.slowCoach = false
	assert.Empty(t, tab.do().act("deal").kept().Review)
	assert.Len(t, strings.Split(tab.stored().Find(mark).Review, ";"), 1+13)
}

func TestPuzzlesAreSolvedInTurnButNotByTheirAnswer(t *testing.T) {
	list := must(hint.ParsePuzzles(train.Puzzles))
	tab := open(t, "").act("puzzles")
	assert.Equal(t, messagetest.Of("puzzle.unfetched"), tab.do(protocol.PuzzlesFetched{}).field("note"))
	require.NotEmpty(t, effectsOf(protocol.FetchPuzzles(), tab.act("close", "puzzles")))
	keys := tab.do(protocol.PuzzlesFetched{Text: train.Puzzles}).list("puzzles-easy", "key")

	tab.act("open-puzzle=" + keys[0])
	require.Equal(t, masked(list[0].Opening), tab.table())
	assert.Equal(t, "Easy puzzle 1", tab.field("task-title"))
	tab.play(quickJudge().Best(list[0].Opening.View()).Moves...)

	require.Equal(t, masked(list[1].Opening), tab.act("next-puzzle").table())
	assert.NotEmpty(t, tab.act("show-answer").list("plan-sketch", "kind"))
	assert.Contains(t, tab.act("play-plan").message(), "That is the way")
	assert.Equal(t, []string{"yes", ""}, tab.reload().act("puzzles").do(protocol.PuzzlesFetched{Text: train.Puzzles}).list("puzzles-easy", "solved")[:2])
}
