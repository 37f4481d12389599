package game

import (
	"slices"
	"strings"
)

// Rules says which game of the Spider family is played: how wide the table is,
// how many decks it has, how it is laid out, and whether a gap blocks a deal.
// Rules are comparable, and the zero value is Spider.
type Rules struct{ index uint8 }

// A variant is one game of the family. None may pass [Columns] or [Cards].
type variant struct {
	name  string
	pack  pack
	order row   // in which a row of the stock is drawn; it covers every column
	rows  []row // of the opening; the cards that are left over are the stock

	allFaceUp     bool // or else only the front cards are
	dealsOntoGaps bool
}

// A row lists the columns, from 1, that get a card each.
type row []int

// These make Spider's deals below 32,000 those of published surveys.
var (
	spiderOrder = row{1, 5, 6, 2, 7, 8, 3, 9, 10, 4}
	spiderRows  = []row{spiderOrder, spiderOrder, spiderOrder, spiderOrder, span(1, 4), spiderOrder}
)

// variants is the only place that knows one game from another.
var variants = [...]variant{
	{name: "spider", pack: twoDecks, order: spiderOrder, rows: spiderRows},
	{name: "relaxed", pack: twoDecks, order: spiderOrder, rows: spiderRows, dealsOntoGaps: true},
	{name: "spiderette", pack: oneDeck, order: span(1, 7),
		rows: []row{span(2, 7), span(3, 7), span(4, 7), span(5, 7), span(6, 7), span(7, 7), span(1, 7)}},
	{name: "wisp", pack: oneDeck, order: span(1, 7), rows: []row{span(1, 7), span(1, 7), span(1, 7)}},
	{name: "simon", pack: oneDeck, order: span(1, 10), allFaceUp: true,
		rows: []row{span(1, 9), span(1, 8), span(1, 7), span(1, 6), span(1, 5), span(1, 4), span(1, 3), span(1, 10)}},
}

func span(first, last int) (columns row) {
	for column := first; column <= last; column++ {
		columns = append(columns, column)
	}
	return columns
}

// AllRules returns every game of the family, Spider first.
func AllRules() []Rules {
	all := make([]Rules, len(variants))
	for i := range all {
		all[i] = Rules{uint8(i)}
	}
	return all
}

// RulesNamed returns the game that has a [Rules.Name], in either case, and
// false if there is none. The notation gives Spider no name, so "" is Spider too.
func RulesNamed(name string) (Rules, bool) {
	if name == "" {
		return Rules{}, true
	}
	i := slices.IndexFunc(variants[:], func(v variant) bool { return strings.EqualFold(v.name, name) })
	return Rules{uint8(max(i, 0))}, i >= 0
}

func (r Rules) variant() *variant { return &variants[r.index] }

// Name returns one lower-case word for the game, such as spider or wisp.
func (r Rules) Name() string { return r.variant().name }

// String returns [Rules.Name].
func (r Rules) String() string { return r.Name() }

// Prefix returns what the notation puts before a count of suits: the name and a
// dash, as in wisp-2-617, but nothing for Spider.
func (r Rules) Prefix() string {
	if r == (Rules{}) {
		return ""
	}
	return r.Name() + "-"
}

// Columns returns the width of the table, which is at most [Columns].
func (r Rules) Columns() int { return len(r.variant().order) }

// Decks returns the number of 52-card decks.
func (r Rules) Decks() int { return r.variant().pack.decks }

// Runs returns the number of runs to clear for a win, which is at most [Runs].
func (r Rules) Runs() int { return r.Decks() * len(suitLetters) }

// Cards returns the number of cards in a deal, which is at most [Cards].
func (r Rules) Cards() int { return r.Runs() * RunLength }

// StockSize returns the number of cards in the stock at the start.
func (r Rules) StockSize() int {
	size := r.Cards()
	for _, columns := range r.variant().rows {
		size -= len(columns)
	}
	return size
}

// StockRows returns the number of rows in the stock at the start. The last may be short.
func (r Rules) StockRows() int { return r.rowsOf(r.StockSize()) }

func (r Rules) rowsOf(cards int) int { return (cards + r.Columns() - 1) / r.Columns() }

// HasStock reports whether the game has rows to deal.
func (r Rules) HasStock() bool { return r.StockSize() > 0 }

// HidesCards reports whether a deal has any card face down or in the stock.
func (r Rules) HidesCards() bool { return !r.variant().allFaceUp || r.HasStock() }

// DealsOntoGaps reports whether a row may always be dealt, even with a column empty.
func (r Rules) DealsOntoGaps() bool { return r.variant().dealsOntoGaps }

// GapBlocksDeal reports whether an empty column forbids a deal while so many
// cards are in the columns. It never does when they are too few to fill the gaps.
func (r Rules) GapBlocksDeal(cards int) bool { return !r.DealsOntoGaps() && cards >= r.Columns() }
