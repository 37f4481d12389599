package game

import "slices"

// MaxDealNumber is the highest deal number; the lowest is 1.
const MaxDealNumber = 1<<31 - 1

// Levels returns the counts of suits that a game can have, easiest first.
func Levels() [3]int { return [...]int{1, 2, 4} }

func isLevel(suits int) bool {
	levels := Levels()
	return slices.Contains(levels[:], suits)
}

// A Deal names one shuffle for ever.
type Deal struct {
	Suits  int   // 1, 2 or 4
	Number int   // 1 to MaxDealNumber
	Rules  Rules // Spider, if left out
}

// Valid reports whether the suits and the number are in range.
func (d Deal) Valid() bool { return isLevel(d.Suits) && d.Number >= 1 && d.Number <= MaxDealNumber }

// Board returns the deal's opening. It panics if the deal is not [Deal.Valid].
func (d Deal) Board() Board {
	if !d.Valid() {
		panic("game: there is no deal " + d.String())
	}
	v := d.Rules.variant()
	deck := d.shuffled()
	draw := func() Card {
		card := deck[len(deck)-1]
		deck = deck[:len(deck)-1]
		return card
	}

	b := Board{rules: d.Rules}
	for _, columns := range v.rows {
		for _, column := range columns {
			b.put(column-1, draw())
		}
	}
	for column, height := range b.height {
		if height > 0 && !v.allFaceUp {
			b.faceDown[column] = height - 1
		}
	}

	b.stock = uint8(len(deck))
	for cards := range slices.Chunk(b.stockPile(), len(v.order)) {
		for _, column := range v.order {
			if column <= len(cards) {
				cards[column-1] = draw()
			}
		}
	}
	return b
}

func (d Deal) shuffled() []Card {
	deck := d.Rules.variant().pack.cards(d.Suits)
	x := uint32(d.Number)
	for i := len(deck) - 1; i > 0; i-- {
		x = (x*214013 + 2531011) & (1<<31 - 1)
		j := int(x>>16) % (i + 1)
		deck[i], deck[j] = deck[j], deck[i]
	}
	return deck
}

// A pack is the cards of a game, in their order before the shuffle.
type pack struct {
	decks  int
	suits  [5][4]Suit // of a deck's four sets, by level
	byRank bool       // all Aces come first, and not a whole set
}

var (
	oneDeck = pack{decks: 1, byRank: true, suits: [...][4]Suit{
		1: {Spades, Spades, Spades, Spades},
		2: {Spades, Hearts, Hearts, Spades},
		4: {Clubs, Diamonds, Hearts, Spades},
	}}
	twoDecks = pack{decks: 2, suits: [...][4]Suit{
		1: {Spades, Spades, Spades, Spades},
		2: {Spades, Spades, Hearts, Hearts},
		4: {Clubs, Spades, Hearts, Diamonds},
	}}
)

func (p *pack) cards(level int) []Card {
	sets := slices.Repeat(p.suits[level][:], p.decks)
	cards := make([]Card, len(sets)*RunLength)
	for i := range cards {
		set, rank := i/RunLength, i%RunLength
		if p.byRank {
			set, rank = i%len(sets), i/len(sets)
		}
		cards[i] = NewCard(Ace+Rank(rank), sets[set])
	}
	return cards
}
