package coach

import (
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/train"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOfflineABlunderIsFoundTriedAgainAndMetAsAPuzzle(t *testing.T) {
	t.Parallel()
	harness.SkipIfShort(t)
	deal, played, number := harness.PlantBlunder(t)
	before := played.Step(number - 1).Board
	answer := train.NewJudge().Best(before.View()).Moves
	p := harness.OpenOffline(t, harness.Tablet, "#deal="+deal.String())
	p.Rush(played.Moves()...)

	p.Act("analyse")
	p.WaitFor(`[data-analysis="done"]`)
	require.Equal(t, 1, p.Count("[data-mistake]"))
	assert.Equal(t, strconv.Itoa(number), p.Attribute("[data-mistake]", "data-mistake"))
	assert.Contains(t, p.Text("[data-mistake]"), "blunder")
	assert.Regexp(t, `new cards (raised|lowered) that chance .* your choices.* The coach (wins|does not win) this deal`, p.Text("[data-analysis]"))
	assert.False(t, p.Shows("[data-assisted]"))
	p.Axe()

	graph := p.Box("[data-graph]")
	p.Tap(harness.Finger, harness.Point{X: graph.Right - 2, Y: graph.Centre().Y})
	p.WaitText("[data-analysis]", messagetest.Of("review.end", "moves", played.Played()))
	p.Run(`document.querySelector("[data-graph] input").focus()`)
	p.Press("Home")
	p.Game = game.New(deal.Board())
	p.Agree()

	p.Click(`[data-mistake]`)
	p.Click(`[data-action="try-again"]`)
	p.Game = game.New(before)
	p.Agree()
	p.Press("Space")
	p.WaitText("[data-message]", "There is a better way")
	p.Click(harness.Offer("show-answer"))
	p.WaitFor("[data-board] [data-goal] path")
	p.Click(harness.Offer("play-plan"))
	p.WaitText("[data-message]", "That is the way")
	p.Click(harness.Offer("back-to-review"))
	p.WaitFor(`[data-analysis="done"]`)
	p.Click(harness.Offer("close"))

	p.Game = played
	p.Reopen()
	p.Act("puzzles")
	p.Click(`[data-list="own-puzzles"] > button`)
	p.Game = game.New(before)
	p.Agree()
	p.Play(harness.ByFinger, answer[:len(answer)-1]...)
	harness.ByFinger(p, answer[len(answer)-1]) // the card that it turns is not the game's
	p.WaitText("[data-message]", "Well played")
	p.Click(harness.Offer("next-puzzle"))
	p.WaitFor(`[data-list="own-puzzles"] > [data-solved]`)

	list, err := hint.ParsePuzzles(train.Puzzles)
	require.NoError(t, err)
	p.Click(`[data-list="puzzles-easy"] > button`)
	p.Game = game.New(list[0].Opening)
	p.Agree()
	p.Play(harness.ByFinger, list[0].Answer...)
	p.WaitText("[data-message]", "Well played")
}

func TestAReviewIsCancelledAndItsWorkersEnd(t *testing.T) {
	t.Parallel()
	p := watchWorkers(harness.NewVisitor(t, harness.Desktop)).Open("#deal=2-5&moves=d")
	p.AskHint()
	p.Run(`() => { window.held = []; window.earlier = workers.length }`)
	p.Act("analyse")
	p.WaitFor(`[data-analysis="running"]`)
	p.Click(`[data-action="stop-analysis"]`)
	p.WaitFor(`[data-analysis="stopped"]`)
	p.Click(harness.Offer("close"))
	p.Wait(`workers.length > earlier && workers.slice(earlier).every((worker) => worker.ended)`)
}

func TestAPlansGoalIsMarkedOnItsCard(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Tablet, "#deal=2-5")
	p.AskHint()
	v := p.Game.Board().View()
	plan := hint.Explain(v, train.NewJudge().Advise(v, hint.Plan{})[0].Moves)
	require.Equal(t, hint.TurnsCard, plan.Goal)
	p.Settle()
	mark, card := p.Box("[data-goal] path"), p.Box(harness.CardAt(plan.Column, plan.Row))
	assert.InDelta(t, card.Top, mark.Top, 6)
	assert.InDelta(t, card.Centre().X, mark.Centre().X, 2)
	assert.Equal(t, 1, p.Count("[data-board] [data-arrow]"))
}

func TestTheTableDoesNotWaitForTheWeightsAndAHintOutlastsASlowDownload(t *testing.T) {
	t.Parallel()
	p := watchWorkers(harness.NewVisitor(t, harness.Desktop))
	arrive := make(chan struct{})
	p.Server.Intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		if strings.Contains(r.URL.Path, "weights") {
			select {
			case <-arrive:
			case <-r.Context().Done():
			}
		}
		return false
	})
	p.Open("#deal=2-5")
	p.PlayMoves(harness.ByKeys, "d")
	p.Press("h")
	p.WaitText("[data-message]", messagetest.Of("hint.thinking"))
	p.WaitForClock(6) // longer than a silent worker is given
	close(arrive)
	p.WaitFor("[data-board][data-hint]")
	assert.False(t, harness.Eval[bool](p.Page, `workers.some((worker) => worker.ended)`))
}

func TestTheLessonsPageMarksThoseThatAreDone(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Phone, "#lesson=turn")
	p.Press("3", "6")
	p.Click(harness.Offer("next-lesson"))
	p.WaitText("[data-task]", "Lesson 2 of 8")
	p.WaitSaved()
	p.Visit(p.Server.URL + "lessons/")
	p.WaitFor(`[data-lesson-done="turn"]`)
	assert.False(t, p.Shows(`[data-lesson-done="run"]`))
	p.Visit(p.Server.URL)
	p.WaitText("[data-task]", "Lesson 2 of 8")
}
