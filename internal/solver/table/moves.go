package table

import (
	"math/bits"

	"github.com/spinneret/spinneret/game"
)

// A Move is a [game.Move] in three bytes.
type Move struct{ From, To, Count uint8 }

// Deal is the move that deals a row.
var Deal = Move{}

// Game returns the move in the terms of package game.
func (m Move) Game() game.Move {
	if m == Deal {
		return game.DealRow
	}
	return game.Move{From: int(m.From), To: int(m.To), Count: int(m.Count)}
}

// MoveOf returns a move of package game in the terms of this one.
func MoveOf(m game.Move) Move {
	if m == game.DealRow {
		return Deal
	}
	return Move{uint8(m.From), uint8(m.To), uint8(m.Count)}
}

// GameMoves returns a line in the terms of package game.
func GameMoves(line []Move) []game.Move {
	moves := make([]game.Move, len(line))
	for i, m := range line {
		moves[i] = m.Game()
	}
	return moves
}

// fronts holds, for each rank, the set of columns whose front card has it.
type fronts struct {
	byRank [game.King + 2]uint16
	gaps   uint16
}

func (s *Store) fronts(pos *Position) (f fronts) {
	for column, p := range &pos.Piles {
		if p == Gap {
			f.gaps |= 1 << column
		} else {
			f.byRank[s.tops[p].Card.Rank()] |= 1 << column
		}
	}
	f.gaps &= 1<<s.width - 1
	return f
}

func first(columns uint16) uint8 { return uint8(bits.TrailingZeros16(columns)) }

// AllMoves appends every legal move to moves.
func (s *Store) AllMoves(moves []Move, pos *Position) []Move {
	f := s.fronts(pos)
	for from, p := range &pos.Piles {
		top := &s.tops[p]
		for count := top.Run; count > 0; count-- {
			for to := f.byRank[top.Card.Rank()+game.Rank(count)] | f.gaps; to != 0; to &= to - 1 {
				moves = append(moves, Move{uint8(from), first(to), count})
			}
		}
	}
	if s.CanDeal(pos) {
		moves = append(moves, Deal)
	}
	return moves
}

// UsefulMoves appends the moves between columns that are usually worth trying.
// It uses only the first gap, and splits a run only to make a longer one, or to
// fill a gap that nothing else can fill before a deal. A search of these moves
// alone proves nothing.
func (s *Store) UsefulMoves(moves []Move, pos *Position) []Move {
	f := s.fronts(pos)
	filled := false
	for from, p := range &pos.Piles {
		top := &s.tops[p]
		for count := top.Run; count > 0; count-- {
			for to := f.byRank[top.Card.Rank()+game.Rank(count)]; to != 0; to &= to - 1 {
				if worthMoving(top, count, &s.tops[pos.Piles[first(to)]]) {
					moves = append(moves, Move{uint8(from), first(to), count})
				}
			}
		}
		if f.gaps != 0 && top.Run > 0 && top.UnderRun != Gap {
			moves = append(moves, Move{uint8(from), first(f.gaps), top.Run})
			filled = true
		}
	}
	if f.gaps != 0 && pos.Rows > 0 && !filled {
		return s.splitsIntoGap(moves, pos, first(f.gaps))
	}
	return moves
}

// worthMoving reports whether count cards are a whole run, or make a longer one where they go.
func worthMoving(from *Top, count uint8, onto *Top) bool {
	return count == from.Run || onto.Card.Suit() == from.Card.Suit() && onto.Run+count > from.Run
}

func (s *Store) splitsIntoGap(moves []Move, pos *Position, gap uint8) []Move {
	for from, p := range &pos.Piles {
		if s.tops[p].Run > 1 {
			moves = append(moves, Move{uint8(from), gap, 1})
		}
	}
	return moves
}
