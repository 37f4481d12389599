package value

import "github.com/spinneret/spinneret/game"

const suits = int(game.Clubs) + 1

// A census counts the cards of a view. No move changes it until a card is seen
// or a run cleared, so it serves a whole search.
type census struct {
	level        Feature            // 0, 1 or 2, for one suit in play, two, or more
	unseen       [game.King + 2]int // by rank
	unseenTotal  int
	unseenCards  [suits << 4]uint8 // by card
	visibleCards [suits << 4]uint8
	missing      [suits]int // ranks of which no card is visible
}

func takeCensus(v game.View) (c census) {
	b := v.Board()
	for column := range game.Columns {
		for _, card := range b.Column(column)[b.FaceDown(column):] {
			c.visibleCards[card]++
		}
	}
	inPlay := 0
	for suit := game.Spades; suit <= game.Clubs; suit++ {
		for rank := game.Ace; rank <= game.King; rank++ {
			card := game.NewCard(rank, suit)
			c.unseenCards[card] = uint8(v.Unseen(card))
			c.unseen[rank] += v.Unseen(card)
			c.unseenTotal += v.Unseen(card)
			if c.visibleCards[card] == 0 {
				c.missing[suit]++
			}
		}
		if ace := game.NewCard(game.Ace, suit); c.visibleCards[ace]+c.unseenCards[ace] > 0 {
			inPlay++
		}
	}
	c.level = upTo(inPlay-1, 2)
	return c
}

// supply returns by how many the visible cards one rank up outnumber those of a rank.
func (c *census) supply(rank game.Rank) int { return c.unseen[rank] - c.unseen[rank+1] }

// shortfall returns how many visible cards cannot all lie on the next rank up.
func (c *census) shortfall() (cards int) {
	for rank := game.Ace; rank < game.King; rank++ {
		cards += max(-c.supply(rank), 0)
	}
	return cards
}
