package play_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/protocol"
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

func TestOnlyChancesThatComeTrueAreShown(t *testing.T) {
	const figure = `[0-9]%[^}]|[0-9] points?\b` // but not a length in a style
	forEachGame(t, func(t *testing.T, rules game.Rules) {
		deal := game.Deal{Rules: rules, Suits: 4, Number: 24}
		shown := coach.ShowsChancesAt(rules, deal.Suits)
		assert.Equal(t, shown, coach.ShowsChances(deal.Board()))

		tab := open(t, "#deal="+deal.String()).change("chance", "on")
		tab.playCarelessly(deal.Board(), 6)
		assert.Equal(t, shown, tab.wait(1000).field("chance-figure") != "")
		assert.Equal(t, shown, tab.player.Try().Hints > 0, "only a chance that is shown counts as a hint")
		assert.Equal(t, shown, tab.act("analyse").field("graph-line") != "")
		assert.Equal(t, "done", tab.field("analysis"))
		if shown {
			assert.Regexp(t, figure, tab.allWords())
			return
		}
		assert.NotRegexp(t, figure, tab.allWords())
		for _, action := range []string{"hint", "read-table", "puzzles", "stats"} {
			assert.NotRegexp(t, figure, tab.act("close", action).allWords(), action)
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
