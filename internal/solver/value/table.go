package value

import (
	"math"
	"math/bits"

	"github.com/spinneret/spinneret/game"
)

type columns = [game.Columns]*column

// describeTable appends the features that depend on several columns at once.
func (e *Evaluator) describeTable(fs []Feature, cs *columns) []Feature {
	all, gaps := merge(cs)
	if e.Blind.ToGaps {
		gaps = 0
	}
	hasGap := flag(gaps > 0)
	nearby := rankSet(all.near | all.near>>16 | all.near>>32 | all.near>>48)
	fs = append(fs,
		gapCount+Feature(e.rows)*5+upTo(gaps, 4),
		faceDown+upTo((int(all.faceDown)+1)/2, 22),
		cleared+upTo((game.Cards-int(all.height)-e.rows*game.Columns)/game.RunLength, 8),
		frontRanks+hasGap*11+count(all.front),
		nearRanks+hasGap*14+count(nearby),
		nextGap+hasGap*8+upTo(int(all.work)-1, 7),
	)
	fs = e.describeTactics(fs, cs, &all, upTo(gaps, 2))
	return describeSuits(fs, all.cards, all.joined, all.near)
}

// merge sums up the columns as if they were one, and counts the gaps.
func merge(cs *columns) (all column, gaps int) {
	all.work = math.MaxUint8
	for _, c := range cs {
		all.cards |= c.cards
		all.joined |= c.joined
		all.near |= c.near
		all.front |= c.front
		all.wants |= c.wants
		all.faceDown += c.faceDown
		all.height += c.height
		all.work = min(all.work, c.work)
		all.turning = all.turning || c.turning
		gaps += int(flag(c.height == 0))
	}
	return all, gaps
}

// describeTactics appends a rough account of what the next few moves could do.
func (e *Evaluator) describeTactics(fs []Feature, cs *columns, all *column, gaps Feature) []Feature {
	reach, free := all.front, 0
	for _, c := range cs {
		canMove := flag(c.wants&all.front != 0)
		reach |= c.second * rankSet(canMove)
		free += int(canMove)
	}
	var byRuns, byGroups [2][16]uint8 // columns, by whether they hide cards and by the ranks that they lack
	for _, c := range cs {
		hides, counts := flag(c.faceDown > 0), uint8(flag(c.front != 0))
		byRuns[hides][count(c.runsNeed&^reach)&15] += counts
		byGroups[hides][count(c.groupsNeed&^reach)&15] += counts
	}
	nearness := func(lacking *[16]uint8) Feature {
		return gaps*16 + Feature(min(lacking[0], 3)*4+min(lacking[1], 3))
	}
	fs = append(fs,
		freeRuns+gaps*5+upTo(free, 4),
		turnByRuns+nearness(&byRuns[1]), gapByRuns+nearness(&byRuns[0]),
		turnByGroups+nearness(&byGroups[1]), gapByGroups+nearness(&byGroups[0]),
	)
	if all.turning {
		fs = append(fs, luckyGuest+gaps*12+e.luck(reach>>1), luckyHost+gaps*12+e.luck(all.wants&^reach))
	}
	return fs
}

// luck returns the chance, in twelfths, that an unseen card has one of some ranks.
func (e *Evaluator) luck(ranks rankSet) Feature {
	lucky := 0
	for ; ranks != 0; ranks &= ranks - 1 {
		lucky += e.census.unseen[bits.TrailingZeros16(ranks)]
	}
	return Feature(uint32(12*lucky) / uint32(e.census.unseenTotal+1))
}

// describeSuits appends how near each suit is to a whole run.
func describeSuits(fs []Feature, cards, joined, near cardSet) []Feature {
	for ; cards != 0; cards, joined, near = cards>>16, joined>>16, near>>16 {
		visible := count(rankSet(cards))
		if visible > 0 {
			fs = append(fs, suitLinks+min(game.RunLength-visible, 3)*13+count(rankSet(joined)))
		}
		if visible == game.RunLength {
			fs = append(fs, suitNear+count(rankSet(near)))
		}
	}
	return fs
}

func count(ranks rankSet) Feature { return Feature(bits.OnesCount16(ranks)) }
