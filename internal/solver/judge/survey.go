package judge

import (
	"math/bits"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/value"
)

const suits = int(game.Clubs) + 1

// A survey is what the columns of one position come to together.
type survey struct {
	facts
	footDepths, headDepths overlap
	onHidden, onNothing    tally // the heads of columns that are one group
	front                  hosts
	gaps, hidden, rows     int
	turning                Feature // 1 if a card is, and 2 if it is its column's last

	unseen      *value.Cards
	unseenRanks [16]int
	unseenTotal int
	odds        [16]Feature // of a rank among the unseen cards: 0 for none, up to 4
	runsLeft    [suits]int
	missing     [suits]int // ranks of which no card is visible
	level       Feature    // 0, 1 or 2, for one suit in play, two, or more

	soon forecast
}

// An overlap is the union of the columns' sets, from which any one can be left out.
type overlap struct{ once, twice depthSet }

func (o *overlap) add(d depthSet) {
	o.twice |= o.once & d
	o.once |= d
}

func (o *overlap) without(d depthSet) depthSet { return o.twice | o.once&^d }

// hosts are the cards that are free to be built on.
type hosts struct {
	count tally
	ranks rankSet
}

func (h *hosts) has(rank game.Rank) bool { return h.ranks>>(rank&15)&1 != 0 }

func (h *hosts) add(rank game.Rank) {
	h.count += one(rank)
	h.ranks |= 1 << (rank & 15)
}

func (h *hosts) take(rank game.Rank) {
	h.count -= one(rank)
	h.ranks &^= rankSet(bit(h.count.of(rank) == 0)) << (rank & 15)
}

// gapsToMove returns the gaps that a group needs to park its runs in on its way.
func (h *hosts) gapsToMove(g group) int { return bits.Len(uint(bits.OnesCount16(g.joints &^ h.ranks))) }

func (s *survey) take(piles []*pile, rows int, unseen *value.Cards) {
	*s = survey{rows: min(rows, game.StockRows), unseen: unseen}
	for _, p := range piles {
		s.add(&p.facts)
		s.footDepths.add(p.footDepths)
		s.headDepths.add(p.headDepths)
		s.hidden += p.hidden
		switch {
		case p.groupCount > 1:
		case p.groupCount == 1 && p.hidden > 0:
			s.onHidden += p.heads[0]
		case p.groupCount == 1:
			s.onNothing += p.heads[0]
		case p.hidden > 0:
			s.turning = max(s.turning, 1+bit(p.hidden == 1))
		default:
			s.gaps++
		}
	}
	s.front = hosts{s.feet[0], rankSet(s.footDepths.once)}
	s.countCards()
	s.soon.play(piles, s.front, s.gaps)
}

func (s *survey) countCards() {
	u := s.unseen
	for rank := game.Ace; rank <= game.King; rank++ {
		s.unseenRanks[rank] = int(u[rank] + u[16+rank] + u[32+rank] + u[48+rank])
		s.unseenTotal += s.unseenRanks[rank]
	}
	for rank := game.Ace; rank <= game.King; rank++ {
		// The steps are at 0.6, 1 and 1.4 times an even share.
		share, all := 5*game.RunLength*s.unseenRanks[rank], s.unseenTotal
		s.odds[rank] = bit(share > 0) + bit(share > 3*all) + bit(share > 5*all) + bit(share > 7*all)
	}
	inPlay := 0
	for suit := range suits {
		s.runsLeft[suit] = int(uint8(s.aces>>(8*suit)) + u[game.NewCard(game.Ace, game.Suit(suit))])
		s.missing[suit] = game.RunLength - ranksIn(s.within[3], suit)
		inPlay += min(s.runsLeft[suit], 1)
	}
	s.level = part(inPlay-1, 2)
}

func ranksIn(cards cardSet, suit int) int {
	return bits.OnesCount16(rankSet(cards >> (16 * suit & 63)))
}

// A forecast is a rough account of what the next moves could do: it moves every
// front group that has a host, first come first served, until none has.
type forecast struct {
	reach        hosts   // those in front now, and one of each other rank that comes to the front
	wanted       rankSet // what the groups that are left in front go on
	made, turned int     // gaps and cards
	moved        [game.Columns]uint8
}

func (f *forecast) play(piles []*pile, free hosts, gaps int) {
	f.reach = free
	for again := true; again; {
		again, f.wanted = false, 0
		for i, p := range piles {
			for at := int(f.moved[i]); at < min(p.groupCount, keptGroups-1); at++ {
				g := p.groups[at]
				if !free.has(g.head+1) || free.gapsToMove(g) > gaps+f.made {
					f.wanted |= 2 << g.head
					break
				}
				free.take(g.head + 1)
				f.moved[i]++
				f.uncover(p, at+1, &free)
				again = true
			}
		}
	}
}

// uncover counts what comes to the front once so many groups have left a pile.
func (f *forecast) uncover(p *pile, gone int, free *hosts) {
	switch {
	case gone < p.groupCount:
		foot := p.groups[gone].foot
		free.add(foot)
		if !f.reach.has(foot) {
			f.reach.add(foot)
		}
	case p.hidden > 0:
		f.turned++
	default:
		f.made++
	}
}

// dig says what it takes to move every group off a pile: the gaps that are
// lacking at the worst moment, and those that stay filled, as one part of 5*4.
func (p *pile) dig(free hosts, gaps int) Feature {
	filled, most := 0, 0
	for i, g := range p.groups[:min(p.groupCount, keptGroups)] {
		if i > 0 {
			free.add(g.foot)
		}
		parking := free.gapsToMove(g)
		if free.has(g.head + 1) {
			free.take(g.head + 1)
		} else {
			filled++
		}
		most = max(most, filled+parking)
	}
	beyond := max(p.groupCount-keptGroups, 0)
	return part(most+beyond-gaps+1, 4)*4 + part(filled+beyond, 3)
}
