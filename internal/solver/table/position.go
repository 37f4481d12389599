package table

import (
	"slices"

	"github.com/spinneret/spinneret/game"
)

// A Position is a board, in terms of the piles of one [Store].
type Position struct {
	Piles [game.Columns]Pile // those past [Store.Width] stay empty, and are no gaps
	Rows  uint8              // left in the stock
}

// Won reports whether no card is left.
func (pos *Position) Won() bool { return *pos == Position{} }

// Gaps returns the number of empty columns.
func (s *Store) Gaps(pos *Position) int {
	gaps := s.width - len(pos.Piles)
	for _, p := range &pos.Piles {
		if p == Gap {
			gaps++
		}
	}
	return gaps
}

// ordered reports whether the order of a position's columns matters, which it
// does only while known cards wait to be dealt on them.
func (s *Store) ordered(pos *Position) bool { return pos.Rows > 0 && s.stockKnown }

// Same reports whether two positions are equal, but for an order of their columns
// that makes no difference to play.
func (s *Store) Same(a, b *Position) bool {
	if *a == *b || s.ordered(a) {
		return *a == *b
	}
	x, y := *a, *b
	slices.Sort(x.Piles[:])
	slices.Sort(y.Piles[:])
	return x == y
}

// Hash returns two digests of a position. The key tells it from any other position
// that would play differently. The skeleton covers only the cards that do not
// lie on the next rank up, so moves that can be taken back leave it unchanged.
func (s *Store) Hash(pos *Position) (key, skeleton uint64) {
	step := uint64(1)
	if s.ordered(pos) {
		step = 0x9e3779b97f4a7c15
	}
	key = uint64(pos.Rows)
	for _, p := range &pos.Piles {
		top := &s.tops[p]
		key = key*step + top.key
		skeleton = skeleton*step + uint64(top.skeleton)
	}
	return key, skeleton
}

// StockSize returns the number of cards in the stock.
func (s *Store) StockSize(pos *Position) int {
	dealt := (s.rows - int(pos.Rows)) * s.width
	return max(len(s.stock)-dealt, 0)
}

// NextRow returns the cards of the next deal. The caller must not change them.
func (s *Store) NextRow(pos *Position) []game.Card {
	left := s.stock[len(s.stock)-s.StockSize(pos):]
	return left[:min(len(left), s.width)]
}

// Cards returns the number of cards in the columns.
func (s *Store) Cards(pos *Position) int {
	cards := 0
	for _, p := range &pos.Piles {
		cards += int(s.tops[p].Height)
	}
	return cards
}

// CanDeal reports whether a row may be dealt.
func (s *Store) CanDeal(pos *Position) bool {
	return pos.Rows > 0 && (s.Gaps(pos) == 0 || !s.rules.GapBlocksDeal(s.Cards(pos)))
}

// Legal reports whether a move may be played.
func (s *Store) Legal(pos *Position, m Move) bool {
	if m == Deal {
		return s.CanDeal(pos)
	}
	from, to := &s.tops[pos.Piles[m.From]], &s.tops[pos.Piles[m.To]]
	return m.From != m.To && m.Count <= from.Run &&
		(to.Height == 0 || to.Card.Rank() == from.Card.Rank()+game.Rank(m.Count))
}

// Events are what a move set off by itself.
type Events uint8

// The events.
const (
	Turned Events = 1 << iota
	Cleared
)

// Play changes a position by a legal move, or by a step of a [Carry].
func (s *Store) Play(pos *Position, m Move) Events {
	if m == Deal {
		return s.DealRow(pos, s.NextRow(pos))
	}
	from, to := pos.Piles[m.From], pos.Piles[m.To]
	var cards [game.RunLength]game.Card
	for i := range m.Count {
		cards[i], from = s.tops[from].Card, s.tops[from].Under
	}
	for i := m.Count; i > 0; i-- {
		to = s.push(to, cards[i-1], true)
	}
	pos.Piles[m.From], pos.Piles[m.To] = from, to
	switch {
	case s.unsettled:
		return s.settleAll(pos)
	case s.tops[from].faceUp() && s.tops[to].Run < game.RunLength:
		return 0
	}
	return s.settle(&pos.Piles[m.From]) | s.settle(&pos.Piles[m.To])
}

// DealRow deals the given cards, whatever the stock holds.
func (s *Store) DealRow(pos *Position, row []game.Card) Events {
	pos.Rows--
	for column, card := range row {
		pos.Piles[column] = s.push(pos.Piles[column], card, true)
	}
	return s.settleAll(pos)
}

func (s *Store) settleAll(pos *Position) (events Events) {
	for column := range pos.Piles {
		events |= s.settle(&pos.Piles[column])
	}
	return events
}

// Turning reports whether a pile's front card has turned up but is not known yet.
func (s *Store) Turning(p Pile) bool { return p != Gap && s.tops[p].Card == game.Unknown }

// Reveal says which card a [Store.Turning] pile has turned up.
func (s *Store) Reveal(p *Pile, card game.Card) { *p = s.push(s.tops[*p].Under, card, true) }

// settle clears a finished run, and turns up a card that has reached the front.
func (s *Store) settle(p *Pile) (events Events) {
	for s.tops[*p].Run == game.RunLength {
		*p = s.tops[*p].UnderRun
		events |= Cleared
	}
	if top := &s.tops[*p]; *p != Gap && !top.faceUp() {
		*p = s.push(top.Under, top.Card, true)
		events |= Turned
	}
	return events
}
