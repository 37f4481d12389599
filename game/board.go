package game

import "slices"

// The sizes of Spider. No game has more columns, runs or cards, so arrays of
// these sizes serve them all; [Rules] gives each game's own.
const (
	Columns   = 10               // columns on the table, and cards in a row of the stock
	RunLength = 13               // cards in a run from King to Ace
	Runs      = 8                // runs to clear for a win
	Cards     = Runs * RunLength // cards in a deal
	StockRows = 5                // rows in the stock at the start
)

// A Board is a position: the columns and the stock, under some [Rules]. Boards
// are values, and two are equal under == when they have the same rules and the
// same cards in the same places. The zero Board is an empty table, which is a
// won game of Spider.
type Board struct {
	cards    [Cards]Card // the columns one after another, then the stock, then zeros
	height   [Columns]uint8
	faceDown [Columns]uint8
	stock    uint8
	absent   uint8 // columns that a fragment leaves out
	rules    Rules
}

// Rules returns the game that the board belongs to.
func (b Board) Rules() Rules { return b.rules }

// Width returns the number of columns: [Rules.Columns], except in a fragment.
func (b Board) Width() int { return b.rules.Columns() - int(b.absent) }

// Height returns the number of cards in a column.
func (b Board) Height(column int) int { return int(b.height[column]) }

// FaceDown returns how many of a column's cards are face down.
func (b Board) FaceDown(column int) int { return int(b.faceDown[column]) }

// Column returns a copy of a column's cards, from the buried one to the front
// one. The first [Board.FaceDown] of them are face down.
func (b Board) Column(column int) []Card { return slices.Clone(b.pile(column)) }

// Front returns a column's front card, and false if the column is empty.
func (b Board) Front(column int) (Card, bool) {
	pile := b.pile(column)
	if len(pile) == 0 {
		return Unknown, false
	}
	return pile[len(pile)-1], true
}

// Run returns how many cards at the front of a column can move together.
func (b Board) Run(column int) int {
	up := b.pile(column)[b.faceDown[column]:]
	if len(up) == 0 || up[len(up)-1] == Unknown {
		return 0
	}
	run := 1
	for run < len(up) && up[len(up)-run].Continues(up[len(up)-run-1]) {
		run++
	}
	return run
}

// Stock returns a copy of the undealt cards in rows as wide as the table, the
// next row first. The first card of a row goes to the first column, and the last
// row may be short.
func (b Board) Stock() []Card { return slices.Clone(b.stockPile()) }

// RowsLeft returns the number of rows in the stock.
func (b Board) RowsLeft() int { return b.rules.rowsOf(int(b.stock)) }

// StockSize returns the number of cards in the stock.
func (b Board) StockSize() int { return int(b.stock) }

// NextRowSize returns how many columns, from the left, get a card at the next deal.
func (b Board) NextRowSize() int { return min(int(b.stock), b.rules.Columns()) }

// Hidden returns the number of cards that a player cannot see: those that lie
// face down and those in the stock.
func (b Board) Hidden() int {
	hidden := int(b.stock)
	for _, down := range b.faceDown {
		hidden += int(down)
	}
	return hidden
}

// Cleared returns the number of runs that have left the table. Sets missing
// from a practice position count as cleared.
func (b Board) Cleared() int { return (b.rules.Cards() - b.size()) / RunLength }

// Won reports whether every run is cleared.
func (b Board) Won() bool { return b.size() == 0 }

// start returns where a column begins in b.cards; the stock begins at start(Columns).
func (b *Board) start(column int) int {
	start := 0
	for _, height := range b.height[:column] {
		start += int(height)
	}
	return start
}

func (b *Board) size() int { return b.start(Columns) + int(b.stock) }

func (b *Board) pile(column int) []Card { return b.cards[b.start(column):][:b.height[column]] }

func (b *Board) stockPile() []Card { return b.cards[b.start(Columns):][:b.stock] }

// put adds cards to the front of a column.
func (b *Board) put(column int, cards ...Card) {
	at := b.start(column + 1)
	copy(b.cards[at+len(cards):], b.cards[at:])
	copy(b.cards[at:], cards)
	b.height[column] += uint8(len(cards))
}

// drop removes the front cards of a column.
func (b *Board) drop(column, count int) {
	b.cut(b.start(column+1)-count, count)
	b.height[column] -= uint8(count)
}

func (b *Board) cut(at, count int) {
	copy(b.cards[at:], b.cards[at+count:])
	clear(b.cards[Cards-count:])
}
