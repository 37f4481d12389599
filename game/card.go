package game

// A Suit is one of the four suits.
type Suit uint8

// The suits, in the order in which the levels add them.
const (
	Spades Suit = iota
	Hearts
	Diamonds
	Clubs
)

// A Rank runs from [Ace], 1, to [King], 13.
type Rank uint8

// The ranks that are not plain numbers.
const (
	Ace   Rank = 1
	Jack  Rank = 11
	Queen Rank = 12
	King  Rank = 13
)

const (
	suitLetters = "SHDC"
	rankLetters = "A23456789TJQK"
)

// String returns the suit's letter: S, H, D or C.
func (s Suit) String() string { return suitLetters[s : s+1] }

// String returns the rank's letter, one of A23456789TJQK.
func (r Rank) String() string { return rankLetters[r-1 : r] }

// A Card is a rank and a suit, or [Unknown].
type Card uint8

// Unknown stands for a card whose face is not known: a hidden one in a [View],
// or ?? in a fragment. It cannot be moved, and no card goes on it.
const Unknown Card = 0

// NewCard returns the card of a rank and a suit.
func NewCard(rank Rank, suit Suit) Card { return Card(suit)<<4 | Card(rank) }

// Rank returns the card's rank, which is 0 for [Unknown].
func (c Card) Rank() Rank { return Rank(c & 15) }

// Suit returns the suit of a known card.
func (c Card) Suit() Suit { return Suit(c >> 4) }

// GoesOn reports whether c may be put on other: one rank higher, of any suit.
func (c Card) GoesOn(other Card) bool { return c != Unknown && c.Rank()+1 == other.Rank() }

// Continues reports whether c, lying on other, moves together with it.
func (c Card) Continues(other Card) bool { return c.GoesOn(other) && c.Suit() == other.Suit() }

// notations has every card's notation, a suit at a time, so that String need not allocate.
const notations = "" +
	"AS2S3S4S5S6S7S8S9STSJSQSKS" +
	"AH2H3H4H5H6H7H8H9HTHJHQHKH" +
	"AD2D3D4D5D6D7D8D9DTDJDQDKD" +
	"AC2C3C4C5C6C7C8C9CTCJCQCKC"

// String returns the card's notation, such as TS, or ?? for [Unknown].
func (c Card) String() string {
	if c == Unknown {
		return "??"
	}
	at := 2 * (len(rankLetters)*int(c.Suit()) + int(c.Rank()) - 1)
	return notations[at : at+2]
}
