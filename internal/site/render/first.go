package render

import (
	"cmp"
	_ "embed"
	"fmt"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/protocol/markup"
	"github.com/spinneret/spinneret/internal/site/source"
)

// firstDeals has a line for each game and level: a deal, and the moves by which the hint won it. "solve first-deals"
// writes it, so a build searches for nothing. Hints keep to such moves, so the deal stays Gentle when the hint changes.
//
//go:embed first-deals.txt
var firstDeals string

// firstGame returns the game that the player's page shows a newcomer.
func firstGame(site *source.Settings) markup.First {
	for row := range strings.Lines(firstDeals) {
		name, promise, _ := strings.Cut(strings.TrimSpace(row), " ")
		deal, _ := game.ParseDeal(name)
		if deal.Rules == site.Game && deal.Suits == cmp.Or(site.Level, game.Levels()[0]) {
			return markup.FirstGame(deal, promise)
		}
	}
	panic(`render: a game has no first deal; run "solve first-deals"`)
}

// sizeStyles sizes the table for that game. The page's policy forbids a style attribute.
func sizeStyles(first markup.First) string {
	return fmt.Sprintf(".player{--columns:%d;--runs:%d}", first.Width, first.Runs)
}
