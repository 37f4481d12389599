package hint

import (
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
)

// A Fault is a way in which the player's table is worse than the better plan's.
type Fault uint8

// The faults. Each says which fields of its [Reason] it sets.
const (
	NoFault       Fault = iota
	GotStuck            // made no progress, and now none can be made; the better plan turns a card in Column, unless that is -1
	DealtOnRun          // dealt, where the better plan clears the run of Card
	MissedRun           // the better plan clears the run of Card, and the player's moves clear none
	DealtEarly          // dealt, where the better plan turns a card in Column
	KingInGap           // put Card, a King, into Column, and has no gap left
	SpentGap            // filled the gap at Column, which the better plan leaves, and has fewer gaps
	MissedGap           // the better plan empties Column, and has more gaps
	BrokeRun            // took Card off Under, the next of its suit; the better plan does not
	MissedJoin          // the better plan puts Card on Under, the next of its suit, and has Count more such cards
	LeftDisorder        // the better plan moves Card off Under in Column, where it is out of order, and has Count fewer such cards
	BuriedRank          // covered Card, and has no front card of its rank and no gap; the better plan has such a card
	MixedSuits          // put Card on Under, of another suit; the better plan has Count fewer such cards
	MissedRank          // the better plan uncovers Card in Column, and the player has no front card of its rank and no gap
	MissedOpening       // the better plan turns the last hidden card of Column, and the player's moves no column's last
	Faults              // the number of faults
)

var faultNames = [Faults]string{
	"none", "got-stuck", "dealt-on-run", "missed-run", "dealt-early", "king-in-gap", "spent-gap", "missed-gap",
	"broke-run", "missed-join", "left-disorder", "buried-rank", "mixed-suits", "missed-rank", "missed-opening",
}

// String returns a name such as king-in-gap.
func (f Fault) String() string { return faultNames[f] }

// Decisive reports whether a fault says it all, so that a lesser one would only distract.
func (f Fault) Decisive() bool { return f == GotStuck || f == DealtOnRun || f == MissedRun }

// A Place is where a card lies. Row 0 is the buried end, and is also the place of a gap.
type Place struct{ Column, Row int }

// A Reason is one thing that the better plan's table has, and the player's lacks.
type Reason struct {
	Fault       Fault
	Card, Under game.Card
	Column      int
	Count       int
	Marks       []Place // the cards that it is about, on the table before the decision

	weight int
}

// What each difference weighs. Only their order matters, and how many of a kind outweigh one of another.
const (
	stuckWeight    = 2000
	runWeight      = 1000
	earlyWeight    = 500
	gapWeight      = 45
	disorderWeight = 16
	openingWeight  = 15
	joinWeight     = 14
	buriedWeight   = 12
	mixWeight      = 8
	rankWeight     = 6
)

// Reasons compares the tables that two lines lead to from a view, each up to its first
// progress and before any deal. The weightiest comes first. With none, it was a close judgement.
func Reasons(v game.View, played, better []game.Move) (reasons []Reason) {
	if len(better) == 0 {
		return nil
	}
	c := contrast{before: endingOf(v, nil), yours: endingOf(v, played), better: endingOf(v, better)}
	for _, r := range []Reason{c.stuck(), c.run(), c.earlyDeal(), c.gaps(), c.joins(), c.disorder(), c.opening(), c.freeRank(), c.mixing()} {
		if r.Fault != NoFault {
			reasons = append(reasons, r)
		}
	}
	slices.SortStableFunc(reasons, func(a, b Reason) int { return b.weight - a.weight })
	return reasons
}

// A contrast holds the table before a decision, and the two after it. Each of its
// comparisons returns the zero Reason if it has nothing to say.
type contrast struct{ before, yours, better *ending }

func (c contrast) marks(pieces ...piece) (places []Place) {
	for _, p := range pieces {
		places = append(places, c.before.place[p.id])
	}
	return places
}

func (c contrast) stuck() Reason {
	if c.yours.dealt || Progressed(c.before.board, c.yours.board) || !solver.Stuck(c.yours.board.View()) {
		return Reason{}
	}
	if c.better.turned < 0 {
		return Reason{Fault: GotStuck, Column: -1, weight: stuckWeight}
	}
	return Reason{Fault: GotStuck, Column: c.better.turned, Marks: c.turnedMark(), weight: stuckWeight}
}

func (c contrast) run() Reason {
	if len(c.better.cleared) == 0 || len(c.yours.cleared) > 0 {
		return Reason{}
	}
	r := Reason{Fault: MissedRun, Card: c.better.cleared[0].card, Marks: c.marks(c.better.cleared...), weight: runWeight}
	if c.yours.dealt {
		r.Fault = DealtOnRun
	}
	return r
}

func (c contrast) earlyDeal() Reason {
	if !c.yours.dealt || c.better.turned < 0 || len(c.better.cleared) > 0 {
		return Reason{}
	}
	return Reason{Fault: DealtEarly, Column: c.better.turned, Marks: c.turnedMark(), weight: earlyWeight}
}

func (c contrast) turnedMark() []Place {
	return []Place{{c.better.turned, c.better.board.FaceDown(c.better.turned)}}
}

func (c contrast) gaps() Reason {
	more := c.better.gaps() - c.yours.gaps()
	if king := c.kingInGap(); king.Fault != NoFault {
		return king
	}
	if more <= 0 || c.yours.dealt { // a deal fills every gap, so the deal is the fault
		return Reason{}
	}
	var r Reason
	for column := range c.before.board.Width() {
		was, yours := c.before.piles[column], c.yours.piles[column]
		switch {
		case len(c.better.piles[column]) > 0 || len(yours) == 0:
		case len(was) > 0:
			return Reason{Fault: MissedGap, Column: column, Marks: c.marks(was...), weight: more * gapWeight}
		default:
			r = Reason{Fault: SpentGap, Column: column, Card: yours[0].card, Marks: c.marks(yours[0]), weight: more * gapWeight}
		}
	}
	return r
}

// kingInGap finds a King that took the player's last gap, where the better plan gives fewer columns to Kings.
func (c contrast) kingInGap() Reason {
	if c.yours.gaps() > 0 || c.better.groundKings() >= c.yours.groundKings() {
		return Reason{}
	}
	for column, pile := range c.yours.piles {
		if len(pile) == 0 || pile[0].card.Rank() != game.King {
			continue
		}
		king := pile[0]
		if c.before.place[king.id].Row > 0 && c.better.place[king.id].Row > 0 {
			return Reason{Fault: KingInGap, Card: king.card, Column: column, Marks: c.marks(king), weight: gapWeight}
		}
	}
	return Reason{}
}

// joins names the join that is part of the longest run, and one that the player broke before any other.
func (c contrast) joins() (r Reason) {
	more := c.better.count(inSuit) - c.yours.count(inSuit)
	if more <= 0 || len(c.better.cleared) > len(c.yours.cleared) {
		return r
	}
	best := 0
	for p, under := range c.better.pairs(inSuit) {
		if c.better.copies(p, under) <= c.yours.copies(p, under) || c.yours.lies(p) == inSuit {
			continue
		}
		fault, merit := MissedJoin, c.better.runAround(p)
		if c.before.lies(p) == inSuit && c.before.copies(p, under) > c.yours.copies(p, under) {
			fault, merit, under = BrokeRun, merit+game.RunLength, c.before.under(p)
		}
		if merit > best {
			best = merit
			r = Reason{Fault: fault, Card: p.card, Under: under.card, Count: more, Marks: c.marks(p, under), weight: more * joinWeight}
		}
	}
	return r
}

func (c contrast) disorder() Reason {
	fewer := c.yours.count(outOfOrder) - c.better.count(outOfOrder)
	if fewer <= 0 {
		return Reason{}
	}
	for p, under := range c.yours.pairs(outOfOrder) {
		inOrder := c.better.lies(p) == inSuit || c.better.lies(p) == offSuit
		if inOrder && c.better.copies(p, under) < c.yours.copies(p, under) {
			return Reason{Fault: LeftDisorder, Column: c.before.place[p.id].Column, Card: p.card, Under: under.card, Count: fewer, Marks: c.marks(p, under), weight: fewer * disorderWeight}
		}
	}
	return Reason{}
}

func (c contrast) opening() Reason {
	if c.yours.dealt || !c.better.opensColumn() || c.yours.opensColumn() {
		return Reason{}
	}
	return Reason{Fault: MissedOpening, Column: c.better.turned, Marks: c.turnedMark(), weight: openingWeight}
}

// freeRank finds a rank that takes cards on the better table, and not on the player's.
func (c contrast) freeRank() (r Reason) {
	if c.yours.dealt || c.better.dealt || c.yours.gaps() > 0 {
		return r
	}
	for _, pile := range c.better.piles {
		if len(pile) == 0 {
			continue
		}
		front := pile[len(pile)-1]
		switch rank := front.card.Rank(); {
		case rank <= game.Ace || c.yours.hasFree(rank):
		case c.before.isFront(front):
			return Reason{Fault: BuriedRank, Card: front.card, Marks: c.marks(front), weight: buriedWeight}
		default:
			r = Reason{Fault: MissedRank, Column: c.before.place[front.id].Column, Card: front.card, Marks: c.marks(front), weight: rankWeight}
		}
	}
	return r
}

func (c contrast) mixing() Reason {
	fewer := c.yours.count(offSuit) - c.better.count(offSuit)
	if fewer <= 0 {
		return Reason{}
	}
	for p, under := range c.yours.pairs(offSuit) {
		if c.before.lies(p) != offSuit && c.better.lies(p) != offSuit && c.yours.copies(p, under) > c.before.copies(p, under) {
			return Reason{Fault: MixedSuits, Card: p.card, Under: under.card, Count: fewer, Marks: c.marks(p, under), weight: fewer * mixWeight}
		}
	}
	return Reason{}
}
