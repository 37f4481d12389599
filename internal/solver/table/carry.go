package table

import (
	"slices"

	"github.com/spinneret/spinneret/game"
)

// A Carry takes cards that are in order, of any suits, from one column to
// another. It stands for a series of moves, which park its runs on the way, on
// other columns and in gaps, and leave those as they were. A search of carries
// sees in one step what takes a search of moves up to dozens.
type Carry struct {
	Move
	Back  uint8 // in a swap, the cards of the other column that take their place
	Moves uint8 // about how many it stands for
}

// A seam is where cards lie on the next rank up of another suit.
type seam struct {
	column, count, moves uint8     // of the carry that lifts those cards
	head, under          game.Card // on either side of it
}

// Carries appends the carries that are usually worth trying, with at most
// spareGaps gaps to park in. It skips what [Store.UsefulMoves] skips.
func (s *Store) Carries(carries []Carry, pos *Position, spareGaps int) []Carry {
	f, gaps := s.fronts(pos), s.Gaps(pos)
	// A leg is the runs from one that has a card to park on up to the next. Each
	// gap that is free for parking doubles the runs that a leg may have.
	legOntoCard, legIntoGap := 1<<min(gaps, spareGaps), 1<<min(max(gaps-1, 0), spareGaps)
	filled := false
	seams := make([]seam, 0, 32)
	for column, p := range &pos.Piles {
		from := uint8(column)
		var count, passed uint8 // cards and runs in front of foot
		leg, longestLeg := 0, 0
		for foot := &s.tops[p]; foot.Run > 0 && leg < legOntoCard; passed++ {
			leg++
			longestLeg = max(longestLeg, leg)
			moves, fitsGap := 2*passed+1, gaps > 0 && longestLeg <= legIntoGap
			for part := foot.Run; part > 0; part-- {
				for to := f.byRank[foot.Card.Rank()+game.Rank(part)]; to != 0; to &= to - 1 {
					if worthMoving(foot, part, &s.tops[pos.Piles[first(to)]]) {
						carries = append(carries, Carry{Move{from, first(to), count + part}, 0, moves})
					}
				}
			}
			count += foot.Run
			if fitsGap && foot.UnderRun != Gap {
				carries, filled = append(carries, Carry{Move{from, first(f.gaps), count}, 0, moves}), true
			}
			head := foot.Card + game.Card(foot.Run) - 1
			foot = &s.tops[foot.UnderRun]
			if !head.GoesOn(foot.Card) {
				break
			}
			if fitsGap && spareGaps > 0 {
				this := seam{from, count, moves, head, foot.Card}
				carries, seams = this.swaps(carries, seams), append(seams, this)
			}
			if f.byRank[foot.Card.Rank()] != 0 {
				leg = 0
			}
		}
	}
	if gaps > 0 && pos.Rows > 0 && !filled {
		for _, m := range s.splitsIntoGap(nil, pos, first(f.gaps)) {
			carries = append(carries, Carry{m, 0, 1})
		}
	}
	return carries
}

// swaps appends the exchanges with other seams that join a suit.
func (a seam) swaps(carries []Carry, others []seam) []Carry {
	for _, b := range others {
		if a.head.Continues(b.under) || b.head.Continues(a.under) {
			carries = append(carries, Carry{Move{a.column, b.column, a.count}, b.count, a.moves + 2*b.moves})
		}
	}
	return carries
}

// Steps appends what [Store.Play] makes a carry with: its own move, or the three of a swap.
func (c Carry) Steps(steps []Move, pos *Position) []Move {
	if c.Back == 0 {
		return append(steps, c.Move)
	}
	gap := uint8(slices.Index(pos.Piles[:], Gap))
	return append(steps, Move{c.To, gap, c.Back}, c.Move, Move{gap, c.From, c.Back})
}

// Expand returns the legal moves that the steps of carries stand for. If parking
// some cards has to finish a run, the moves stop there.
func (s *Store) Expand(pos Position, steps []Move) (line []Move) {
	for _, step := range steps {
		before := len(line)
		var ok bool
		line, ok = s.Route(line, &pos, step)
		if !ok {
			line, _ = s.route(line, &pos, step, true)
		}
		for i, m := range line[before:] {
			events := s.Play(&pos, m)
			if events&Cleared != 0 {
				return line[:before+i+1]
			}
		}
	}
	return line
}
