package value

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/table"
)

const suits = int(game.Clubs) + 1

// Cards counts the copies of each card, indexed by the card.
type Cards [suits << 4]uint8

// Unseen returns the cards that are face down or in the stock.
func Unseen(v game.View) (c Cards) {
	for suit := game.Spades; suit <= game.Clubs; suit++ {
		for rank := game.Ace; rank <= game.King; rank++ {
			card := game.NewCard(rank, suit)
			c[card] = uint8(v.Unseen(card))
		}
	}
	return c
}

// Total returns the number of cards.
func (c *Cards) Total() (total int) {
	for _, copies := range c {
		total += int(copies)
	}
	return total
}

// OfRank returns how many of the cards have a rank, and the commonest of those.
func (c *Cards) OfRank(rank game.Rank) (commonest game.Card, copies int) {
	for i := range suits {
		card := game.NewCard(rank, game.Suit((i+int(rank))%suits)) // no suit wins every tie
		copies += int(c[card])
		if c[card] > c[commonest] {
			commonest = card
		}
	}
	return commonest, copies
}

// DrawRow takes out a row of cards, chosen at random by a seed.
func (c *Cards) DrawRow(size int, seed uint64) []game.Card {
	row, total := make([]game.Card, size), uint64(c.Total())
	for i := range row {
		seed = table.Scramble(seed + 1)
		card := game.Unknown
		for skip := int(seed % total); skip >= 0; skip -= int(c[card]) {
			card++
		}
		row[i] = card
		c[card]--
		total--
	}
	return row
}
