package value

import (
	"math/bits"

	"github.com/spinneret/spinneret/game"
)

// peelDepth is how many of a column's groups a [forecast] may take off.
const peelDepth = 4

// A layer is a group, as far as moving it goes.
type layer struct {
	place  rankSet   // what it goes on
	joints rankSet   // what its other runs go on, while it moves piece by piece
	covers game.Rank // the face-up card behind it, or 0
}

// A forecast is a rough account of what the next moves could do: it moves every
// front group that has a place, first come first served, until none has.
type forecast struct {
	fronts             [16]uint8 // by rank
	front, reach       rankSet   // the ranks that are in front at the end, and that ever were
	wants              rankSet   // what the groups that are left in front go on
	gaps               int
	turns, made, moved int // cards turned, gaps made, groups moved
}

func (f *forecast) play(cs []*column, all *column, gaps int) {
	f.front, f.reach, f.wants, f.gaps = all.front, all.front, all.wants, gaps
	if f.wants&f.front == 0 {
		return
	}
	for _, c := range cs {
		f.fronts[bits.TrailingZeros16(c.front)&15]++
	}
	var peeled [game.Columns]uint8
	for before := -1; before < f.moved && f.wants&f.front != 0; {
		before, f.wants = f.moved, 0
		for i, c := range cs {
			for l := &c.layers[peeled[i]]; l.place&f.front != 0 && int(count(l.joints&^f.front)) < 1<<f.gaps; l = &c.layers[peeled[i]] {
				f.move(l, c)
				peeled[i]++
			}
			f.wants |= c.layers[peeled[i]].place
		}
	}
}

func (f *forecast) move(l *layer, from *column) {
	f.moved++
	host := bits.TrailingZeros16(l.place) & 15
	f.fronts[host]--
	if f.fronts[host] == 0 {
		f.front &^= l.place
	}
	switch {
	case l.covers != 0:
		f.fronts[l.covers&15]++
		f.front |= 1 << l.covers
		f.reach |= f.front
	case from.faceDown > 0:
		f.turns++
	default:
		f.made++
		f.gaps++
	}
}

// describeTactics appends the features that come from a forecast.
func (e *Evaluator) describeTactics(fs []Feature, cs []*column, all *column, gapsNow int) []Feature {
	var f forecast
	f.play(cs, all, gapsNow)
	var byRuns, byGroups [2][16]uint8 // columns, by whether they hide cards and by the ranks that they lack
	for _, c := range cs {
		hides, counts := flag(c.faceDown > 0), uint8(flag(c.front != 0))
		byRuns[hides][count(c.runsNeed&^f.reach)&15] += counts
		byGroups[hides][count(c.groupsNeed&^f.reach)&15] += counts
	}
	gaps := upTo(f.gaps, 2)
	nearness := func(lacking *[16]uint8) Feature {
		return gaps*16 + Feature(min(lacking[0], 3)*4+min(lacking[1], 3))
	}
	fs = append(fs,
		soonTurned+(upTo(gapsNow, 2)*3+upTo(f.made, 2))*4+upTo(f.turns, 3),
		soonMoved+gaps*8+upTo(f.moved, 7),
		soonInFront+gaps*11+count(f.front),
		turnByRuns+nearness(&byRuns[1]), gapByRuns+nearness(&byRuns[0]),
		turnByGroups+nearness(&byGroups[1]), gapByGroups+nearness(&byGroups[0]),
	)
	if all.turning {
		fs = append(fs,
			luckyGuest+(flag(all.turningLast)*3+gaps)*12+e.luck(f.reach>>1),
			luckyHost+gaps*12+e.luck(f.wants))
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
