package judge

import (
	"math/bits"

	"github.com/spinneret/spinneret/game"
)

func (s *survey) stage() Feature { return (s.level*6+Feature(s.rows))*4 + part(s.gaps, 3) }

// describeColumn appends how a column stands to the others.
func (s *survey) describeColumn(fs []Feature, p *pile, column int) []Feature {
	fs = append(fs, columnStage+s.stage())
	if p.groupCount == 0 {
		return fs
	}
	feet, heads := s.footDepths.without(p.footDepths), s.headDepths.without(p.headDepths)
	for i, g := range p.groups[:min(p.groupCount, nearGroups)] {
		depth, guest := Feature(i), Feature(5)
		if g.foot != game.Ace {
			guest = heads.nearest(g.foot - 1)
		}
		fs = append(fs,
			groupHost+(depth*8+s.hostFor(g.head, i == 0, feet))*3+part(bits.OnesCount16(g.joints&^s.front.ranks), 2),
			groupGuest+(depth*6+guest)*5+s.odds[(g.foot-1)&15])
		if g.head != game.King {
			spare := s.unseenRanks[g.head&15] - s.unseenRanks[(g.head+1)&15]
			fs = append(fs, groupSupply+(depth*5+s.odds[(g.head+1)&15])*5+part(spare+2, 4))
		}
	}
	if p.deepHosts != 0 {
		anywhere := rankSet(feet | feet>>16 | feet>>32 | feet>>48)
		near, none := bits.OnesCount16(p.deepHosts&s.soon.reach.ranks), bits.OnesCount16(p.deepHosts&^anywhere)
		fs = append(fs, deepGroups+part(near, 3)*4+part(none, 3))
	}
	fs = s.describeRuns(fs, p)
	hidden := part(p.hidden, 2)
	return append(fs,
		digNow+hidden*20+p.dig(s.front, s.gaps),
		digSoon+hidden*20+p.dig(s.soon.reach, s.gaps+s.soon.made),
		groupsLeft+min(hidden, 1)*4+part(p.groupCount-int(s.soon.moved[column]), 3))
}

// hostFor says how near a host is: 0 in front, 1 in front but wanted by others,
// 2 in reach, 3 to 5 ever deeper in the other columns, 6 in none, and 7 for a King.
func (s *survey) hostFor(head game.Rank, inFront bool, feet depthSet) Feature {
	switch {
	case head == game.King:
		return 7
	case s.front.has(head + 1):
		rivals := s.heads[0].of(head) - int(bit(inFront))
		return bit(rivals >= s.front.count.of(head+1))
	case s.soon.reach.has(head + 1):
		return 2
	}
	return 2 + feet.nearest(head+1)
}

func (s *survey) describeRuns(fs []Feature, p *pile) []Feature {
	for _, r := range p.runs[:min(p.runCount, nearRuns)] {
		place, extra := Feature(r.place), uint(r.head-r.foot)
		fs = append(fs,
			runMate+(place*2+bit(r.leads))*11+s.find(r.head+1, &s.runFeet),
			runFollower+(place*2+bit(extra > 1))*11+s.find(r.foot-1, &s.runHeads))
		if extra > 0 {
			fs = append(fs, runSuit+part(s.missing[r.head.Suit()&3], 3)*4+Feature(bits.Len(extra)-1))
		}
	}
	if p.deepMates != 0 {
		fs = append(fs, deepMates+part(bits.OnesCount64(p.deepMates&s.runFeet[1]), 3))
	}
	return fs
}

// find says where a card is, as one part of 11: the nearest place that has it, or
// 4, and whether a copy is unseen; or 10 past either end of a suit.
func (s *survey) find(card game.Card, places *[4]cardSet) Feature {
	if card.Rank()-1 >= game.King {
		return 10
	}
	card &= 63
	found := places[0]>>card&1 + places[1]>>card&1 + places[2]>>card&1 + places[3]>>card&1
	return Feature(4-found)*2 + bit(s.unseen[card] > 0)
}

func (s *survey) describeRank(fs []Feature, rank game.Rank) []Feature {
	return append(fs,
		rankStage+Feature(s.rows)*4+part(s.gaps, 3),
		rankName+s.turning*13+Feature(rank-1),
		rankHosts+byDepth(&s.feet, rank+1),
		rankHeads+byDepth(&s.heads, rank),
		rankPrizes+(part(s.onHidden.of(rank), 2)*3+part(s.onNothing.of(rank), 2))*2+bit(s.soon.reach.has(rank+1)),
		rankOdds+s.odds[rank&15]*5+s.odds[(rank+1)&15])
}

func byDepth(t *[3]tally, rank game.Rank) Feature {
	return (part(t[0].of(rank), 3)*3+part(t[1].of(rank), 2))*4 + part(t[2].of(rank), 3)
}

func (s *survey) describeSuit(fs []Feature, suit int) []Feature {
	missing := s.missing[suit]
	fs = append(fs,
		suitStage+s.level*6+Feature(s.rows),
		suitMissing+part(s.runsLeft[suit]-1, 2)*8+part(missing, 7),
		suitLinks+part(missing, 3)*13+Feature(ranksIn(s.joined, suit)))
	for depth, cards := range s.within[:3] {
		fs = append(fs, suitNear+(Feature(depth)*2+bit(missing == 0))*14+Feature(ranksIn(cards, suit)))
	}
	return fs
}

func (s *survey) describeTable(fs []Feature) []Feature {
	runs, shortfall := 0, 0
	for _, left := range s.runsLeft {
		runs += left
	}
	for rank := game.Ace; rank < game.King; rank++ {
		shortfall += max(s.unseenRanks[rank+1]-s.unseenRanks[rank], 0)
	}
	hasGap := bit(s.gaps > 0)
	fs = append(fs,
		tableStage+s.stage(),
		tableHidden+Feature(s.rows)*16+part((s.hidden+2)/3, 15),
		tableRuns+part(runs, 8)*5+part(s.gaps, 4),
		tableFronts+hasGap*11+Feature(bits.OnesCount16(s.front.ranks)),
		tableReach+hasGap*14+Feature(bits.OnesCount16(s.soon.reach.ranks)),
		tableForecast+(part(s.gaps, 2)*3+part(s.soon.made, 2))*4+part(s.soon.turned, 3),
		tableShortfall+part(shortfall, 19))
	if s.turning == 0 {
		return fs
	}
	gaps := part(s.gaps+s.soon.made, 2)
	return append(fs,
		luckyGuest+((s.turning-1)*3+gaps)*12+s.luck(s.soon.reach.ranks>>1),
		luckyHost+gaps*12+s.luck(s.soon.wanted))
}

// luck returns the chance, in twelfths, that an unseen card has one of some ranks.
func (s *survey) luck(ranks rankSet) Feature {
	lucky := 0
	for ; ranks != 0; ranks &= ranks - 1 {
		lucky += s.unseenRanks[bits.TrailingZeros16(ranks)&15]
	}
	return Feature(12 * lucky / (s.unseenTotal + 1))
}
