package value

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/table"
)

// A census counts the cards of a position. No move changes it until a card is
// seen or a run cleared, so it serves a whole search.
type census struct {
	level                     Feature            // 0, 1 or 2, for one suit in play, two, or more
	unseen                    [game.King + 2]int // by rank
	unseenTotal               int
	unseenCards, visibleCards Cards
	missing                   [suits]int // ranks of which no card is visible
}

func takeCensus(store *table.Store, pos *table.Position, unseen *Cards) census {
	c := census{unseenCards: *unseen, unseenTotal: unseen.Total()}
	for _, p := range &pos.Piles {
		for top := store.Top(p); top.Height > top.FaceDown; top = store.Top(top.Under) {
			c.visibleCards[top.Card]++
		}
	}
	inPlay := 0
	for suit := game.Spades; suit <= game.Clubs; suit++ {
		for rank := game.Ace; rank <= game.King; rank++ {
			card := game.NewCard(rank, suit)
			c.unseen[rank] += int(unseen[card])
			c.missing[suit] += int(flag(c.visibleCards[card] == 0))
		}
		ace := game.NewCard(game.Ace, suit)
		inPlay += int(flag(c.visibleCards[ace]+unseen[ace] > 0))
	}
	c.level = upTo(inPlay-1, 2)
	return c
}

// Level returns 0, 1 or 2, for one suit still in play, two, or more.
func Level(v game.View) int {
	var store table.Store
	pos, unseen := store.Load(v.Board()), Unseen(v)
	return int(takeCensus(&store, &pos, &unseen).level)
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
