package coach

import (
	"math/bits"
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// ShowsChances reports whether the player may be told the chances of a game with this
// opening, or anything worked out from them in points. Grades are always told.
func ShowsChances(opening game.Board) bool {
	cards := opening.Stock()
	for column := range opening.Width() {
		cards = append(cards, opening.Column(column)...)
	}
	var suits uint
	for _, card := range cards {
		suits |= 1 << card.Suit()
	}
	levels := game.Levels()
	level, _ := slices.BinarySearch(levels[:], bits.OnesCount(suits)) // three suits count as four
	return ShowsChancesAt(opening.Rules(), levels[min(level, len(levels)-1)])
}

// ShowsChancesAt is [ShowsChances] for a level. Where nothing is hidden, a chance is a proof and no estimate.
func ShowsChancesAt(rules game.Rules, suits int) bool {
	return hint.ShowsChances(rules, suits) || !rules.HidesCards()
}
