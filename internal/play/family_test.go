package play_test

import (
	"strconv"
	"testing"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func forEachGame(t *testing.T, test func(*testing.T, game.Rules)) {
	for _, rules := range game.AllRules() {
		t.Run(rules.Name(), func(t *testing.T) { test(t, rules) })
	}
}

// winnable returns a game's first one-suit deal that the solver wins, and its line.
func winnable(rules game.Rules) (game.Deal, []game.Move) {
	for deal := (game.Deal{Rules: rules, Suits: 1, Number: 1}); ; deal.Number++ {
		if result := solver.Solve(deal.Board(), solver.Budget{Work: solver.WorkPerSecond}); result.Verdict == solver.Won {
			return deal, result.Line
		}
	}
}

func TestEveryGameIsPlayedSavedAndWon(t *testing.T) {
	forEachGame(t, func(t *testing.T, rules game.Rules) {
		deal, line := winnable(rules)
		tab := open(t, "#deal="+deal.String())
		require.Equal(t, masked(deal.Board()), tab.table())
		assert.Len(t, tab.list("runs", "key"), rules.Runs())
		assert.Len(t, tab.columnsWith("absent"), game.Columns-rules.Columns())

		half := len(line) / 2
		tab = tab.play(line[:half]...).reload()
		require.Equal(t, masked(must(game.Replay(deal.Board(), line[:half])).Board()), tab.table())
		assert.Equal(t, "winnable", tab.act("verdict").field("verdict"))

		tab = tab.play(line[half:]...).reload()
		assert.Equal(t, "won", tab.field("status"))
		assert.Equal(t, rules.Cards(), tab.count("cleared"))
	})
}

func TestEveryRowIsDrawnWhereTheRulesDealIt(t *testing.T) {
	forEachGame(t, func(t *testing.T, rules game.Rules) {
		g := game.New(game.Deal{Rules: rules, Suits: 4, Number: 24}.Board())
		tab := open(t, "#deal="+rules.Prefix()+"4-24")
		for range rules.StockRows() {
			must(g.Play(game.DealRow))
			require.Equal(t, masked(g.Board()), tab.act("deal").table())
		}
		assert.Equal(t, "0", tab.field("stock"))
	})
}

func TestTheCursorKeepsToTheGamesColumns(t *testing.T) {
	forEachGame(t, func(t *testing.T, rules game.Rules) {
		last := "tab-" + strconv.Itoa(rules.Columns())
		tab := open(t, "#deal=1-5").press("End").follow("#deal=" + rules.Prefix() + "1-5")
		assert.Equal(t, "0", tab.field(last))
		assert.Equal(t, "0", tab.press("ArrowRight").field("tab-1"))
		assert.Equal(t, "0", tab.press("ArrowLeft").field(last))
		tab.do(protocol.ColumnFocused{Column: rules.Columns()})
		assert.Equal(t, "0", tab.field(last))
		assert.Equal(t, rules.Columns() == 10, len(tab.press("0").held()) > 0)
	})
}

func TestALinkNamesItsGame(t *testing.T) {
	forEachGame(t, func(t *testing.T, rules game.Rules) {
		tab := open(t, "#new="+rules.Prefix()+"2")
		assert.Equal(t, game.Deal{Rules: rules, Suits: 2, Number: tab.player.Try().Deal.Number}, tab.player.Try().Deal)

		board := game.Deal{Rules: rules, Suits: 2, Number: 9}.Board()
		tab = tab.follow("#position="+board.String()+"&game="+rules.Name()).act("hint", "close").act("play-hint").reload()
		assert.Equal(t, "1", tab.field("moves"))
		shared := tab.act("share").field("copied")
		assert.Equal(t, masked(board), open(t, shared[len(address):]).table())
	})
}
