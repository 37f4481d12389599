package value

import (
	"math"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/table"
)

// A column is what the features of the whole table need to know of one pile.
type column struct {
	cards, joined, near  cardSet // face up; continuing the card under them; in the front group
	frontCard, mate      cardSet // the front card, and the one that the front run would continue
	front, wants         rankSet // the front card, and what the front group goes on
	runsNeed, groupsNeed rankSet // what every run, and every group, goes on
	faceDown, height     uint8
	work                 uint8                // to empty it: its runs and face-down cards, with Kings counting more
	turning, turningLast bool                 // its front card is being turned; that is its only card
	layers               [peelDepth + 1]layer // from the front; the last is empty
}

type (
	rankSet = uint16 // has bit r for rank r; the bit above the King's stands for a gap
	cardSet = uint64 // has bit c for card c, which makes a rankSet for each suit
)

// A span is a run or a group: the piles that end at its foot and at its head.
type span struct{ foot, head *table.Top }

func (s span) length() int { return int(s.foot.Height-s.head.Height) + 1 }

// place returns the rank that a span goes on.
func (s span) place() rankSet { return 2 << s.head.Card.Rank() }

// describeColumn appends the features of a pile to fs, and sums it up.
func (e *Evaluator) describeColumn(fs []Feature, p table.Pile) ([]Feature, column) {
	top := e.store.Top(p)
	c := column{faceDown: top.FaceDown, height: top.Height, work: top.FaceDown}
	down := upTo(int(top.FaceDown), 5)
	switch {
	case p == table.Gap && !e.Blind.ToGaps:
		c.work = math.MaxUint8
		return append(fs, gapColumn), c
	case top.Card == game.Unknown:
		c.turning, c.turningLast = p != table.Gap, top.Height == 1
		c.work++
		return append(fs, turning+down), c
	}
	c.front, c.frontCard = 1<<top.Card.Rank(), 1<<top.Card
	groups, runs := 0, 0
	for foot := top; foot.Height > foot.FaceDown; groups++ {
		group, runsBefore := span{foot: foot}, runs
		var joints rankSet
		for inOrder := true; inOrder; runs++ {
			run := e.runFrom(foot, &c)
			group.head, foot = run.head, e.store.Top(run.head.Under)
			inOrder = run.head.Card.GoesOn(foot.Card)
			fs = e.describeRun(fs, run, runs, inOrder)
			c.runsNeed |= run.place()
			if runs == 0 {
				c.mate = 2 << run.head.Card
			}
			if inOrder {
				joints |= run.place()
			}
		}
		fs = e.describeGroup(fs, group, groups, runs-runsBefore)
		if groups < peelDepth {
			c.layers[groups] = layer{group.place(), joints, foot.Card.Rank()}
		}
		c.groupsNeed |= group.place()
		c.work += 3 * uint8(flag(group.head.Card.Rank() == game.King))
		if groups == 0 {
			c.near, c.wants = c.cards, group.place()
		}
	}
	c.work += uint8(runs)
	return append(fs,
		columnGroups+down*7+upTo(groups-1, 6),
		columnRuns+down*7+upTo(runs-1, 6),
		frontMate+upTo(int(e.census.unseenCards[top.Card-1]), 3),
	), c
}

// runFrom returns the run that has a given foot, and adds its cards to c.
func (e *Evaluator) runFrom(foot *table.Top, c *column) span {
	for head := foot; ; {
		c.cards |= 1 << head.Card
		under := e.store.Top(head.Under)
		if !head.Card.Continues(under.Card) && !(e.Blind.ToSuits && head.Card.GoesOn(under.Card)) {
			return span{foot, head}
		}
		c.joined |= 1 << head.Card
		head = under
	}
}

func (e *Evaluator) describeRun(fs []Feature, run span, depth int, offSuit bool) []Feature {
	head, length := run.head.Card, Feature(run.length()-1)
	rank := Feature(head.Rank())
	fs = append(fs, runDepth+(flag(e.census.level == 2)*4+upTo(depth, 3))*13+length)
	if length > 0 {
		fs = append(fs,
			runSpan+rank*(rank-1)/2+length,
			runSuit+upTo((e.census.missing[head.Suit()]+1)/2, 2)*13+length)
	}
	if head.Rank() != game.King {
		fs = append(fs, runMate+flag(offSuit)*3+upTo(int(e.census.visibleCards[head+1]), 2))
	}
	return fs
}

func (e *Evaluator) describeGroup(fs []Feature, group span, groupsInFront, runs int) []Feature {
	head, foot := group.head.Card.Rank(), group.foot.Card.Rank()
	depth, inFront := upTo(groupsInFront, 3), flag(groupsInFront == 0)
	fs = append(fs, groupFoot+depth*13+Feature(foot-1), groupRuns+depth*6+upTo(runs-1, 5))
	if head != game.King {
		fs = append(fs,
			headSupply+depth*7+upTo(e.census.supply(head)+3, 6),
			headUnseen+inFront*7+upTo(e.census.unseen[head+1], 6))
	}
	if foot != game.Ace {
		fs = append(fs,
			footDemand+depth*7+upTo(e.census.supply(foot-1)+3, 6),
			footUnseen+inFront*7+upTo(e.census.unseen[foot-1], 6))
	}
	under := e.store.Top(group.head.Under)
	switch {
	case under.Height == 0:
		return append(fs, onGround+depth*13+Feature(head-1))
	case under.Height == under.FaceDown:
		return append(fs, onFaceDown+upTo(int(under.FaceDown)-1, 4)*13+Feature(head-1))
	}
	fs = append(fs,
		onBreak+depth*13+Feature(head-1),
		breakStep+inFront*9+upTo(int(head)-int(under.Card.Rank())+4, 8))
	for ; under.Height > under.FaceDown; under = e.store.Top(under.Under) {
		if group.head.Card.GoesOn(under.Card) {
			return append(fs, selfBlocked+depth)
		}
	}
	return fs
}
