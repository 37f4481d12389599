package judge

import (
	"math/bits"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/table"
)

// How much of a column is looked at piece by piece. What lies further back is only counted.
const (
	nearGroups = 4 // are told of their hosts and guests
	keptGroups = 6 // may be moved in a forecast
	nearRuns   = 6
)

type (
	rankSet = uint16 // has bit r for rank r
	cardSet = uint64 // has bit c for card c, which makes a rankSet for each suit
)

// A tally holds a count of four bits for each rank.
type tally uint64

func one(rank game.Rank) tally { return 1 << (4 * rank & 63) }

func (t tally) of(rank game.Rank) int { return int(t >> (4 * rank & 63) & 15) }

// A depthSet holds a rankSet for each depth from 0 to 3, which stands for all that are deeper.
type depthSet uint64

// nearest returns the least depth that has a rank, or 4.
func (d depthSet) nearest(rank game.Rank) Feature {
	return Feature(bits.TrailingZeros64(uint64(d)>>(rank&15)&0x0001_0001_0001_0001) / 16)
}

type group struct {
	head, foot game.Rank
	joints     rankSet // what its inner runs park on while it moves
}

type run struct {
	head, foot game.Card
	place      uint8
	leads      bool // its head is that of its group
}

// The facts of the columns add up to those of the table.
type facts struct {
	feet, heads       [3]tally   // of groups, by depth
	runFeet, runHeads [4]cardSet // by place, each with those before it
	within            [4]cardSet // the cards, by depth, each with those before it
	joined            cardSet    // cards that continue the one under them
	aces              uint32     // a byte for each suit
}

// A pile is what is known of a column without a look at the others.
type pile struct {
	facts
	footDepths, headDepths depthSet
	groups                 [keptGroups]group // from the front
	runs                   [nearRuns]run
	groupCount, runCount   int
	hidden                 int     // counts a card that is turning
	deepHosts              rankSet // what the groups past nearGroups go on
	deepMates              cardSet // what the runs past nearRuns continue
}

// read fills in a blank pile, and appends its features.
func (p *pile) read(fs []Feature, store *table.Store, at table.Pile) []Feature {
	top := store.Top(at)
	p.hidden = int(top.FaceDown)
	if store.Turning(at) {
		p.hidden++
	}
	for top.Run > 0 {
		fs, top = p.readGroup(fs, store, top)
	}
	for i := 1; i < len(p.within); i++ {
		p.within[i] |= p.within[i-1]
		p.runFeet[i] |= p.runFeet[i-1]
		p.runHeads[i] |= p.runHeads[i-1]
	}
	return append(fs,
		pileShape+part(p.hidden, 5)*8+part(p.groupCount, 7),
		pileRuns+bit(p.hidden > 0)*12+part(p.runCount, 11))
}

// readGroup reads the group whose foot is a pile's front card, and returns the pile under it.
func (p *pile) readGroup(fs []Feature, store *table.Store, top *table.Top) ([]Feature, *table.Top) {
	g := group{foot: top.Card.Rank()}
	for {
		under := store.Top(top.UnderRun)
		r := run{foot: top.Card, head: top.Card + game.Card(top.Run) - 1}
		r.leads = under.Run == 0 || !r.head.GoesOn(under.Card)
		fs = p.addRun(fs, r)
		g.head, top = r.head.Rank(), under
		if r.leads {
			break
		}
		g.joints |= 2 << g.head
	}
	depth, base := part(p.groupCount, 3), 1+bit(p.hidden > 0)
	if top.Run > 0 {
		base = 0
		fs = append(fs, groupStep+min(depth, 2)*9+part(int(top.Card.Rank())-int(g.head)+4, 8))
	}
	for under := top; under.Run > 0; under = store.Top(under.Under) {
		if under.Card.Rank() == g.head+1 {
			fs = append(fs, groupBuries+depth)
			break
		}
	}
	p.addGroup(g)
	return append(fs,
		groupHead+(depth*3+base)*13+Feature(g.head-1),
		groupFoot+depth*13+Feature(g.foot-1),
		groupJoints+depth*6+part(bits.OnesCount16(g.joints), 5),
	), top
}

func (p *pile) addGroup(g group) {
	n := p.groupCount
	p.feet[min(n, 2)] += one(g.foot)
	p.heads[min(n, 2)] += one(g.head)
	p.footDepths |= 1 << (16*min(n, 3) + int(g.foot))
	p.headDepths |= 1 << (16*min(n, 3) + int(g.head))
	if n < keptGroups {
		p.groups[n] = g
	}
	if n >= nearGroups && g.head != game.King {
		p.deepHosts |= 2 << g.head
	}
	p.groupCount++
}

func (p *pile) addRun(fs []Feature, r run) []Feature {
	if p.runCount > 0 {
		r.place = uint8(1 + min(p.groupCount, 2))
	}
	cards := cardSet(2)<<r.head - cardSet(1)<<r.foot
	p.within[min(p.groupCount, 3)] |= cards
	p.joined |= cards &^ (1 << r.head)
	p.runFeet[r.place] |= 1 << r.foot
	p.runHeads[r.place] |= 1 << r.head
	if r.foot.Rank() == game.Ace {
		p.aces += 1 << (8 * r.foot.Suit())
	}
	if p.runCount < nearRuns {
		p.runs[p.runCount] = r
	} else {
		p.deepMates |= 2 << r.head
	}
	p.runCount++
	rank, extra := Feature(r.head.Rank()), Feature(r.head-r.foot)
	return append(fs, runLength+Feature(r.place)*13+extra, runSpan+rank*(rank-1)/2+extra)
}

func (f *facts) add(other *facts) {
	for i := range f.feet {
		f.feet[i] += other.feet[i]
		f.heads[i] += other.heads[i]
	}
	for i := range f.within {
		f.runFeet[i] |= other.runFeet[i]
		f.runHeads[i] |= other.runHeads[i]
		f.within[i] |= other.within[i]
	}
	f.joined |= other.joined
	f.aces += other.aces
}
