package game

// MaxDealNumber is the highest deal number; the lowest is 1.
const MaxDealNumber = 1<<31 - 1

// Levels returns the counts of suits that a game can have, easiest first.
func Levels() [3]int { return [...]int{1, 2, 4} }

// A Deal names one shuffle for ever.
type Deal struct {
	Suits  int // 1, 2 or 4
	Number int // 1 to MaxDealNumber
}

// Valid reports whether the suits and the number are in range.
func (d Deal) Valid() bool {
	return setsOf(d.Suits) != nil && d.Number >= 1 && d.Number <= MaxDealNumber
}

// Board returns the deal's opening. It panics if the deal is not [Deal.Valid].
func (d Deal) Board() Board {
	if !d.Valid() {
		panic("game: there is no deal " + d.String())
	}
	deck := d.shuffled()
	draw := func() Card {
		card := deck[len(deck)-1]
		deck = deck[:len(deck)-1]
		return card
	}

	// This order makes the deals below 32,000 those of published surveys.
	rowOrder := [Columns]int{0, 4, 5, 1, 6, 7, 2, 8, 9, 3}
	var b Board
	const tallest = 6
	var piles [Columns][tallest]Card
	layOut := func(columns ...int) {
		for _, column := range columns {
			piles[column][b.height[column]] = draw()
			b.height[column]++
		}
	}
	for range 4 {
		layOut(rowOrder[:]...)
	}
	layOut(0, 1, 2, 3)
	b.faceDown = b.height
	layOut(rowOrder[:]...)
	for column := range piles {
		copy(b.pile(column), piles[column][:])
	}

	b.stock = StockRows * Columns
	for row := range StockRows {
		for _, column := range rowOrder {
			b.stockPile()[row*Columns+column] = draw()
		}
	}
	return b
}

func (d Deal) shuffled() []Card {
	deck := make([]Card, 0, Cards)
	for _, suit := range setsOf(d.Suits) {
		for rank := Ace; rank <= King; rank++ {
			deck = append(deck, NewCard(rank, suit))
		}
	}
	x := uint32(d.Number)
	for i := Cards - 1; i > 0; i-- {
		x = (x*214013 + 2531011) & (1<<31 - 1)
		j := int(x>>16) % (i + 1)
		deck[i], deck[j] = deck[j], deck[i]
	}
	return deck
}

// setsOf returns the suits of the eight sets before the shuffle, or nil if there is no such level.
func setsOf(suits int) []Suit {
	switch suits {
	case 1:
		return []Suit{Spades, Spades, Spades, Spades, Spades, Spades, Spades, Spades}
	case 2:
		return []Suit{Spades, Spades, Hearts, Hearts, Spades, Spades, Hearts, Hearts}
	case 4:
		return []Suit{Clubs, Spades, Hearts, Diamonds, Clubs, Spades, Hearts, Diamonds}
	}
	return nil
}
