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

// MayTell reports whether some chances of a game may be told. Where nothing is hidden, those are the ones that are proved.
func MayTell(opening game.Board, chances ...hint.Chance) bool {
	estimated := slices.ContainsFunc(chances, func(c hint.Chance) bool { return c > 0 && c < hint.Sure })
	return ShowsChances(opening) && (opening.Rules().HidesCards() || !estimated)
}
