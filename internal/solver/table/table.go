package table

import "github.com/spinneret/spinneret/game"

// A Table is a position, in terms of the piles of one [Store].
type Table struct {
	Piles [game.Columns]Pile
	Rows  uint8 // left in the stock
}

// Won reports whether no card is left.
func (t *Table) Won() bool { return *t == Table{} }

// Gaps returns the number of empty columns.
func (t *Table) Gaps() int {
	gaps := 0
	for _, p := range &t.Piles {
		if p == Gap {
			gaps++
		}
	}
	return gaps
}

// ordered reports whether the order of a table's columns matters, which it
// does only while known cards wait to be dealt on them.
func (s *Store) ordered(t *Table) bool { return t.Rows > 0 && s.stock[0][0] != game.Unknown }

// Same reports whether two tables are equal, but for an order of their columns
// that makes no difference to play.
func (s *Store) Same(a, b *Table) bool {
	if *a == *b || s.ordered(a) {
		return *a == *b
	}
	return a.sorted() == b.sorted()
}

// sorted puts the columns in order, by insertion: package slices would add kilobytes to the player.
func (t *Table) sorted() Table {
	s := *t
	for i := range s.Piles {
		for j := i; j > 0 && s.Piles[j] < s.Piles[j-1]; j-- {
			s.Piles[j], s.Piles[j-1] = s.Piles[j-1], s.Piles[j]
		}
	}
	return s
}

// Hash returns two digests of a table. The key tells it from any other table
// that would play differently. The skeleton covers only the cards that do not
// lie on the next rank up, so moves that can be taken back leave it unchanged.
func (s *Store) Hash(t *Table) (key, skeleton uint64) {
	step := uint64(1)
	if s.ordered(t) {
		step = 0x9e3779b97f4a7c15
	}
	key = uint64(t.Rows)
	for _, p := range &t.Piles {
		top := &s.tops[p]
		key = key*step + top.key
		skeleton = skeleton*step + uint64(top.skeleton)
	}
	return key, skeleton
}

// Cards returns the number of cards in the columns.
func (s *Store) Cards(t *Table) int {
	cards := 0
	for _, p := range &t.Piles {
		cards += int(s.tops[p].Height)
	}
	return cards
}

// CanDeal reports whether a row may be dealt.
func (s *Store) CanDeal(t *Table) bool {
	return t.Rows > 0 && (t.Gaps() == 0 || s.Cards(t) < game.Columns)
}

// Legal reports whether a move may be played.
func (s *Store) Legal(t *Table, m Move) bool {
	if m == Deal {
		return s.CanDeal(t)
	}
	from, to := &s.tops[t.Piles[m.From]], &s.tops[t.Piles[m.To]]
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

// Play changes a table by a legal move, or by a step of a [Carry].
func (s *Store) Play(t *Table, m Move) Events {
	if m == Deal {
		return s.DealRow(t, s.stock[t.Rows-1])
	}
	from, to := t.Piles[m.From], t.Piles[m.To]
	var cards [game.RunLength]game.Card
	for i := range m.Count {
		cards[i], from = s.tops[from].Card, s.tops[from].Under
	}
	for i := m.Count; i > 0; i-- {
		to = s.push(to, cards[i-1], true)
	}
	t.Piles[m.From], t.Piles[m.To] = from, to
	switch {
	case s.unsettled:
		return s.settleAll(t)
	case s.tops[from].faceUp() && s.tops[to].Run < game.RunLength:
		return 0
	}
	return s.settle(&t.Piles[m.From]) | s.settle(&t.Piles[m.To])
}

// DealRow deals the given cards, whatever the stock holds.
func (s *Store) DealRow(t *Table, row [game.Columns]game.Card) Events {
	t.Rows--
	for column, card := range row {
		t.Piles[column] = s.push(t.Piles[column], card, true)
	}
	return s.settleAll(t)
}

func (s *Store) settleAll(t *Table) (events Events) {
	for column := range t.Piles {
		events |= s.settle(&t.Piles[column])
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
