package value

import (
	"math/bits"

	"github.com/spinneret/spinneret/game"
)

// describeTable appends the features that depend on several columns at once.
func (e *Evaluator) describeTable(fs []Feature, columns *[game.Columns]*column) []Feature {
	var all column
	gaps := 0
	for _, c := range columns {
		all.cards |= c.cards
		all.joined |= c.joined
		all.front |= c.front
		all.faceDown += c.faceDown
		all.height += c.height
		gaps += int(flag(c.height == 0))
	}
	if e.Blind.ToGaps {
		gaps = 0
	}

	movable := 0
	var lacking [2][16]uint8 // columns, by whether they hide cards and by the ranks that they lack
	for _, c := range columns {
		movable += int(flag(c.wants&all.front != 0))
		lacking[flag(c.faceDown > 0)][bits.OnesCount16(c.needs&^all.front)&15] += uint8(flag(c.needs != 0))
	}

	hasGap := flag(gaps > 0)
	fs = append(fs,
		gapCount+Feature(e.rows)*5+upTo(gaps, 4),
		faceDown+upTo((int(all.faceDown)+1)/2, 22),
		cleared+upTo((game.Cards-int(all.height)-e.rows*game.Columns)/game.RunLength, 8),
		frontRanks+hasGap*11+Feature(bits.OnesCount16(all.front)),
		luck+hasGap*12+e.luck(all.front),
		mobile+upTo(gaps, 2)*6+upTo(movable, 5),
		nearTurn+upTo(int(lacking[1][0]), 3)*5+upTo(int(lacking[1][1]), 4),
		nearGap+upTo(int(lacking[0][0]), 3)*5+upTo(int(lacking[0][1]), 4),
	)
	for ; all.cards != 0; all.cards, all.joined = all.cards>>16, all.joined>>16 {
		if visible := bits.OnesCount16(uint16(all.cards)); visible > 0 {
			fs = append(fs, suitLinks+upTo(game.RunLength-visible, 3)*13+Feature(bits.OnesCount16(uint16(all.joined))))
		}
	}
	return fs
}

// luck returns the chance, in twelfths, that an unseen card goes on one of the front ranks.
func (e *Evaluator) luck(front uint16) Feature {
	lucky := 0
	for ; front != 0; front &= front - 1 {
		lucky += e.census.unseen[bits.TrailingZeros16(front)-1]
	}
	return Feature(uint32(12*lucky) / uint32(e.census.unseenTotal+1))
}
