package train

import (
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/table"
	"github.com/spinneret/spinneret/internal/solver/value"
)

// glancedRows is how many other rows a dealt one is measured against.
const glancedRows = 24

// meet returns the scene that follows a goal, with the cards that a seed draws.
func (r *rehearsal) meet(g *hint.Goal, unseen value.Cards, seed uint64) scene {
	s := scene{*g.Position(), unseen}
	if g.Moment == value.Dealing {
		r.store.DealRow(&s.pos, s.unseen.DrawRow(len(r.store.NextRow(&s.pos)), seed))
	}
	for i := range s.pos.Piles {
		if r.store.Turning(s.pos.Piles[i]) {
			seed++
			r.store.Reveal(&s.pos.Piles[i], s.unseen.DrawRow(1, seed)[0])
		}
	}
	return s
}

// luck returns how much better the scene that came of a goal looks than the mean of
// those that could have. Its expectation is zero, so taking it off a target
// removes noise and nothing else.
func (r *rehearsal) luck(g *hint.Goal, unseen value.Cards, came *scene, seed uint64) float64 {
	var mean float64
	switch total := unseen.Total(); {
	case g.Moment == value.Dealing:
		for range glancedRows {
			seed = table.Scramble(^seed)
			other := r.meet(g, unseen, seed)
			mean += r.glance(&other) / glancedRows
		}
	case total-came.unseen.Total() == 1:
		column := slices.IndexFunc(g.Position().Piles[:], r.store.Turning)
		turned := r.store.Top(came.pos.Piles[column]).Card
		for rank := game.Ace; rank <= game.King; rank++ {
			card, copies := drawSuit(&unseen, rank, table.Scramble(^seed+uint64(rank)))
			if copies == 0 {
				continue
			}
			if rank == turned.Rank() {
				card = turned
			}
			other := scene{*g.Position(), unseen}
			other.unseen[card]--
			r.store.Reveal(&other.pos.Piles[column], card)
			mean += r.glance(&other) * float64(copies) / float64(total)
		}
	default:
		return 0
	}
	return r.glance(came) - mean
}

// drawSuit returns one of the unseen cards of a rank, and how many there are.
func drawSuit(unseen *value.Cards, rank game.Rank, draw uint64) (card game.Card, copies int) {
	_, copies = unseen.OfRank(rank)
	if copies == 0 {
		return game.Unknown, 0
	}
	skip := int(draw % uint64(copies))
	for suit := game.Spades; skip >= 0; suit++ {
		card = game.NewCard(rank, suit)
		skip -= int(unseen[card])
	}
	return card, copies
}

// glance returns the judge's chance for a scene, without a search.
func (r *rehearsal) glance(s *scene) float64 {
	return chance(r.judge.Score(&s.pos, &s.unseen, value.PlayingOn))
}
