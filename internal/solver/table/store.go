// Package table is the board that the searches use: small enough to copy for
// every move, and made without allocating.
//
// A move changes two columns and leaves the others alone, so a search meets the
// same columns again and again. A [Store] keeps each distinct column once and
// names it by a number, a [Pile]; a [Position] is such a number for each column.
// Whatever a search wants to know about a column, it works out once and files
// under that number.
//
// Package game has the last word on the rules: tests hold this package to it.
package table

import (
	"slices"

	"github.com/spinneret/spinneret/game"
)

// A Pile names the contents of a column within one [Store]. Equal contents
// have equal numbers, and a pile's number is above that of the pile under it.
type Pile int32

// Gap is the empty column.
const Gap Pile = 0

// Top describes a pile by its front card and the pile under that card.
type Top struct {
	Under    Pile // without the front card
	UnderRun Pile // without the front run
	Card     game.Card
	Height   uint8
	FaceDown uint8
	Run      uint8 // cards that can move together

	skeleton       uint32
	key            uint64
	child, sibling Pile // lists the piles that are one card higher
}

func (t *Top) faceUp() bool { return t.Height > t.FaceDown }

// A Store holds the piles and the stock of one search.
type Store struct {
	tops, spare []Top
	ground      [1 << 8]Pile // heads the lists of one-card piles, by card

	rules      game.Rules
	width      int
	stock      []game.Card // as it was loaded
	rows       int         // of that stock
	stockKnown bool

	// A practice position may open with a finished run, which any move clears.
	unsettled bool
}

// Load empties the store, and returns a board as a position in it.
func (s *Store) Load(b game.Board) Position {
	s.empty()
	s.rules, s.width, s.unsettled = b.Rules(), b.Width(), false
	s.stock, s.rows = b.Stock(), b.RowsLeft()
	s.stockKnown = slices.ContainsFunc(s.stock, func(card game.Card) bool { return card != game.Unknown })
	pos := Position{Rows: uint8(s.rows)}
	for column := range s.width {
		for row, card := range b.Column(column) {
			pos.Piles[column] = s.push(pos.Piles[column], card, row >= b.FaceDown(column))
		}
		s.unsettled = s.unsettled || b.Run(column) == game.RunLength
	}
	return pos
}

// Width returns the number of columns.
func (s *Store) Width() int { return s.width }

func (s *Store) empty() {
	s.tops = append(s.tops[:0], Top{})
	clear(s.ground[:])
}

// Compact forgets every pile that the given positions do not use, and renumbers
// those that they do. Hashes stay as they were.
func (s *Store) Compact(positions []*Position) {
	old := s.tops
	s.tops, s.spare = s.spare, old
	s.empty()
	for _, pos := range positions {
		for column, p := range pos.Piles {
			pos.Piles[column] = s.copyPile(old, p)
		}
	}
}

func (s *Store) copyPile(old []Top, p Pile) Pile {
	if p == Gap {
		return Gap
	}
	return s.push(s.copyPile(old, old[p].Under), old[p].Card, old[p].faceUp())
}

// Len returns the number of piles in the store.
func (s *Store) Len() int { return len(s.tops) }

// Top describes a pile. The caller must not change it.
func (s *Store) Top(p Pile) *Top { return &s.tops[p] }

// push returns the pile that is p with one more card.
func (s *Store) push(p Pile, card game.Card, faceUp bool) Pile {
	list := &s.tops[p].child
	if p == Gap {
		list = &s.ground[card]
	}
	for known := *list; known != Gap; known = s.tops[known].sibling {
		if top := &s.tops[known]; top.Card == card && top.faceUp() == faceUp {
			return known
		}
	}
	top, added := s.describe(p, card, faceUp), Pile(len(s.tops))
	top.sibling, *list = *list, added
	s.tops = append(s.tops, top)
	return added
}

func (s *Store) describe(p Pile, card game.Card, faceUp bool) Top {
	under := &s.tops[p]
	top := Top{Under: p, UnderRun: p, Card: card, Height: under.Height + 1, FaceDown: under.FaceDown}
	switch {
	case !faceUp:
		top.FaceDown++
	case under.faceUp() && card.Continues(under.Card):
		top.Run, top.UnderRun = under.Run+1, under.UnderRun
	case card != game.Unknown:
		top.Run = 1
	}
	placed := uint64(card) | uint64(top.Height)<<8 | uint64(top.FaceDown)<<16
	top.key = Scramble(under.key + placed)
	top.skeleton = under.skeleton
	if !card.GoesOn(under.Card) {
		top.skeleton += uint32(Scramble(placed))
	}
	return top
}

// Scramble maps a number to a well-mixed one: the finaliser of SplitMix64.
func Scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
