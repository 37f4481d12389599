package play_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/solver/train"
)

func TestAGamesNetworkIsFetchedWhenItIsOpened(t *testing.T) {
	tab := open(t, "#deal=1-5")
	assert.Empty(t, effectsOf(protocol.FetchJudge(""), tab), "the first game's comes with the site")
	assert.Contains(t, tab.follow("#deal=wisp-2-617").effects, protocol.FetchJudge("wisp"))
	assert.Equal(t, "wisp", effectsOf(protocol.Ask(0, 0, "", ""), tab.act("hint"))[0].Args[3])
}

// allWords returns every text on the screen, and all that was last spoken.
func (t *tab) allWords() string {
	return fmt.Sprint(t.frame.Panel.Fields, t.frame.Panel.Lists, t.spoken)
}

// playCarelessly makes the first move that there is, or deals, some number of times.
func (t *tab) playCarelessly(board game.Board, moves int) {
	for n := 0; n < moves && len(board.Moves()) > 0; n++ {
		move := board.Moves()[0]
		if n%3 == 2 && board.Check(game.DealRow) == nil {
			move = game.DealRow
		}
		t.play(move)
		board, _, _ = board.Play(move)
	}
}

func TestEveryGameShowsItsChances(t *testing.T) {
	const figure = `[0-9]%[^}]|[0-9] points?\b` // but not a length in a style
	forEachGame(t, func(t *testing.T, rules game.Rules) {
		for _, suits := range []int{1, 4} {
			deal := game.Deal{Rules: rules, Suits: suits, Number: 24}
			tab := open(t, "#deal="+deal.String()).change("chance", "on")
			tab.playCarelessly(deal.Board(), 6)
			assert.NotEmpty(t, tab.wait(1000).field("chance-figure"), deal)
			assert.Positive(t, tab.player.Try().Hints, "the chance counts as a hint")
			assert.NotEmpty(t, tab.act("analyse").field("graph-line"), deal)
			assert.Equal(t, "done", tab.field("analysis"))
			assert.Regexp(t, figure, tab.allWords())
		}
	})
}

func TestAGameThatHidesNothingIsFinishedOnlyOnceItIsSorted(t *testing.T) {
	tab := open(t, "#deal=simon-2-3")
	assert.NotContains(t, tab.offers(), "finish")
	assert.Equal(t, "winnable", tab.act("verdict").field("verdict"))
	assert.NotContains(t, tab.offers(), "finish")
	assert.Equal(t, "0", tab.act("finish").field("moves"))
	assert.Empty(t, tab.field("assisted"))

	tab.follow("#position=KSQSJS9S/TS8S7S/6S5S4S3S2SAS///////&game=simon")
	assert.Contains(t, tab.offers(), "finish")
}

// withOwnJudge has a new browser's workers use a game's own networks.
func withOwnJudge(t *testing.T, rules game.Rules) *browser {
	b, judge := newBrowser(t), train.NewJudgeFor(rules)
	judge.Effort = 300
	b.reply = func(question string) string { return must(coach.Reply(question, judge, func() {})) }
	return b
}

func TestEveryGamesHintWinsAGentleDeal(t *testing.T) {
	forEachGame(t, func(t *testing.T, rules game.Rules) {
		tab := withOwnJudge(t, rules).open("").act("new").change("game", rules.Name()).change("kind", "gentle").act("start")
		assert.Empty(t, tab.followHints().field("assisted"))
	})
}

func TestEveryGameKnowsThatItIsStuck(t *testing.T) {
	// No card lies on its next rank up, and no front card has a host.
	stuck := map[int]string{
		7:  "2S4S6S8STSQSAS/3S/5S/7S/9S/JS/KS",
		10: "2S4S6S8STSQS2H4H6H8HTHQHJH9H7HAS/3S/5S/7S/9S/JS/KS/AH/3H/5HKH",
	}
	forEachGame(t, func(t *testing.T, rules game.Rules) {
		tab := withOwnJudge(t, rules).open("#position=" + stuck[rules.Columns()] + "&game=" + rules.Name())
		assert.Equal(t, rules, tab.rules())
		assert.Equal(t, "stuck", tab.field("status"))
	})
}

func TestMistakesBecomePuzzlesInEveryGameThatHidesCards(t *testing.T) {
	if testing.Short() {
		t.Skip("it reviews many games")
	}
	forEachGame(t, func(t *testing.T, rules game.Rules) {
		if !rules.HidesCards() {
			return // the full search's lines are longer than a puzzle's answer may be
		}
		tab := withOwnJudge(t, rules).open("")
		for number := 1; len(tab.act("puzzles").list("own-puzzles", "key")) == 0; number++ {
			require.Less(t, number, 20, "careless play should be found out")
			deal := game.Deal{Rules: rules, Suits: 2, Number: number}
			tab.act("close").follow("#deal="+deal.String()).playCarelessly(deal.Board(), 15)
			require.Equal(t, "done", tab.act("analyse").field("analysis"))
		}
		tab.act(protocol.OpenPuzzle.String() + "=" + tab.list("own-puzzles", "key")[0])
		assert.Equal(t, rules, tab.rules())
		assert.NotEmpty(t, tab.act(protocol.ShowAnswer.String()).field("hint"))
	})
}

func TestAGameWhoseNetworkCannotBeFetchedSaysSo(t *testing.T) {
	tab := open(t, "#deal=wisp-1-1")
	tab.slowCoach = true
	tab.act("hint")
	for range 3 {
		tab.do(protocol.WorkerFailed{Job: tab.questions[0].Job, Unfetched: true})
	}
	assert.Equal(t, messagetest.Of("coach.unfetched"), tab.field("message"))
	tab.slowCoach = false
	assert.NotEmpty(t, tab.act("hint").field("hint"), "once it is online again")
}
