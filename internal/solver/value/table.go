package value

import (
	"math"
	"math/bits"

	"github.com/spinneret/spinneret/game"
)

// describeTable appends the features that depend on several columns at once.
func (e *Evaluator) describeTable(fs []Feature, cs []*column) []Feature {
	all, gaps := merge(cs)
	if e.Blind.ToGaps {
		gaps = 0
	}
	hasGap := flag(gaps > 0)
	nearby := rankSet(all.near | all.near>>16 | all.near>>32 | all.near>>48)
	fs = append(fs,
		gapCount+Feature(e.rows)*5+upTo(gaps, 4),
		faceDown+upTo((int(all.faceDown)+1)/2, 22),
		cleared+upTo((game.Cards-int(all.height)-e.stock)/game.RunLength, 8),
		frontRanks+hasGap*11+count(all.front),
		nearRanks+hasGap*14+count(nearby),
		readyJoins+hasGap*4+upTo(bits.OnesCount64(all.mate&all.frontCard), 3),
		nextGap+hasGap*8+upTo(int(all.work)-1, 7),
	)
	fs = e.describeTactics(fs, cs, &all, gaps)
	return describeSuits(fs, all.cards, all.joined, all.near)
}

// merge sums up the columns as if they were one, and counts the gaps.
func merge(cs []*column) (all column, gaps int) {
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
		all.turningLast = all.turningLast || c.turningLast
		all.frontCard |= c.frontCard
		all.mate |= c.mate
		gaps += int(flag(c.height == 0))
	}
	return all, gaps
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
