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

	reach, wanted, free := all.front, uint16(0), 0
	for _, c := range columns {
		wanted |= c.runWants
		if c.runWants&all.front != 0 {
			reach |= c.second
			free++
		}
	}
	var lack [2][16]uint8
	turned := false
	for _, c := range columns {
		lack[flag(c.faceDown > 0)][bits.OnesCount16(c.runNeeds&^reach)&15] += uint8(flag(c.needs != 0))
		turned = turned || c.needs == 0 && c.height > 0
	}
	g := upTo(gaps, 2)
	fs = append(fs,
		xTurn+g*16+upTo(int(lack[1][0]), 3)*4+upTo(int(lack[1][1]), 3),
		xGap+g*12+upTo(int(lack[0][0]), 2)*4+upTo(int(lack[0][1]), 3),
		xGap2+g*5+upTo(int(lack[0][2]), 4),
		xRanks+min(g, 1)*6+upTo(bits.OnesCount16(reach&^all.front), 5),
		xFree+g*5+upTo(free, 4),
	)
	if turned {
		fs = append(fs, xLuck+g*12+e.luck(reach), xHost+g*6+e.luck((wanted&^reach)<<1&0x7fff)/2)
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
