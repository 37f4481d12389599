package game_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
)

func rules(name string) game.Rules {
	r, known := game.RulesNamed(name)
	if !known {
		panic("no game is named " + name)
	}
	return r
}

func TestEachGameHasItsSizes(t *testing.T) {
	type sizes struct {
		columns, cards, runs, stock, rows, hidden int
	}
	for name, want := range map[string]sizes{
		"":           {10, 104, 8, 50, 5, 94},
		"relaxed":    {10, 104, 8, 50, 5, 94},
		"spiderette": {7, 52, 4, 24, 4, 45},
		"wisp":       {7, 52, 4, 31, 5, 45},
		"simon":      {10, 52, 4, 0, 0, 0},
	} {
		r := rules(name)
		hidden := game.Deal{Rules: r, Suits: 2, Number: 1}.Board().Hidden()
		assert.Equal(t, want, sizes{r.Columns(), r.Cards(), r.Runs(), r.StockSize(), r.StockRows(), hidden}, r)
	}
}

func TestEveryGameAgreesWithItsOpening(t *testing.T) {
	for _, r := range game.AllRules() {
		assert.Equal(t, r, rules(r.Name()))
		assert.LessOrEqual(t, r.Columns(), game.Columns, r)
		for _, suits := range game.Levels() {
			b := game.Deal{Rules: r, Suits: suits, Number: 7}.Board()
			assert.Equal(t, []game.Rules{r, r}, []game.Rules{b.Rules(), b.View().Rules()})
			assert.Equal(t, []int{r.Columns(), r.Cards(), r.StockSize(), r.StockRows(), 0},
				[]int{b.Width(), len(cardsOf(b)), b.StockSize(), b.RowsLeft(), b.Cleared()}, r)
			assert.Equal(t, []bool{b.Hidden() > 0, b.RowsLeft() > 0}, []bool{r.HidesCards(), r.HasStock()}, r)
			assert.Len(t, slices.Compact(slices.Sorted(slices.Values(cardsOf(b)))), suits*game.RunLength, r)
		}
	}
	assert.Equal(t, game.Rules{}, game.AllRules()[0])
	_, known := game.RulesNamed("klondike")
	assert.False(t, known)
}

func TestRelaxedSpiderHasSpidersCards(t *testing.T) {
	spider, relaxed := must(game.ParseDeal("4-617")).Board(), must(game.ParseDeal("relaxed-4-617")).Board()
	assert.Equal(t, spider.String(), relaxed.String())
	assert.NotEqual(t, spider, relaxed)
}

func TestTheLastRowMayBeShort(t *testing.T) {
	b := must(game.ParseDeal("spiderette-4-24")).Board()
	var sizes []int
	for b.RowsLeft() > 0 {
		sizes = append(sizes, b.NextRowSize())
		next, _, err := b.Play(game.DealRow)
		require.NoError(t, err)
		b = next
	}
	assert.Equal(t, []int{7, 7, 7, 3}, sizes)
	assert.Equal(t, "KHTCJHKSQD/4C:6STSTD6D3D/5HAH:7DADKC8DAS/QC7S2S:8C4D8H7C/5D2CKD6C:ACQS8SJD/2DQHJS9C6H:9H3H4S9D/7H9S5S3CJCTH:5C3S4H2H", b.String())
	assert.Equal(t, game.StockEmpty, b.Check(game.DealRow).Reason)
}

func TestWhenAGapBlocksADeal(t *testing.T) {
	for _, c := range []struct{ name, before, after string }{
		{"wisp", "KS/KS/KS/KS/KS/KS/KS/AS2S3S", "KSAS/KS2S/KS3S/KS/KS/KS/KS"},
		{"wisp", "KSKS/KS/KS/KS/KS/KS//AS2S3S", ""}, // though no card would go there
		{"wisp", "KS/KS/KS/KS/KS/KS//AS2S3S", "KSAS/KS2S/KS3S/KS/KS/KS/"},
		{"spiderette", "///////AS2S3S", "AS/2S/3S////"},
		{"spider", "KSKS/KS/KS/KS/KS/KS/KS/KS/KS//ASASASASASASASASAS2S", ""},
		{"relaxed", "KSKS/KS/KS/KS/KS/KS/KS/KS/KS//ASASASASASASASASAS2S", "KSKSAS/KSAS/KSAS/KSAS/KSAS/KSAS/KSAS/KSAS/KSAS/2S"},
	} {
		b := must(rules(c.name).ParseFragment(c.before))
		after, _, err := b.Play(game.DealRow)
		if c.after == "" {
			assert.Equal(t, &game.Refusal{Reason: game.GapBeforeDeal, Column: b.Width() - 1}, err, c)
		} else if assert.NoError(t, err, c) {
			assert.Equal(t, c.after, after.String())
		}
	}
}

func TestANarrowTableHasNoEighthColumn(t *testing.T) {
	b := must(game.ParseDeal("wisp-1-1")).Board()
	assert.Equal(t, game.NoSuchColumn, b.Check(game.Move{From: 0, To: 7, Count: 1}).Reason)
}

func TestOneDeckIsWonWithFourRuns(t *testing.T) {
	opening := must(rules("wisp").ParsePosition("KSQSJSTS9S8S7S6S5S4S3S2S/AS/////"))
	assert.Equal(t, 3, opening.Cleared())
	end := must(game.Replay(opening, must(game.ParseMoves("2-1")))).Board()
	assert.True(t, end.Won())
	assert.Equal(t, 4, end.Cleared())
}
