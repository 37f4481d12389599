package words

import (
	"slices"
	"strings"

	"github.com/spinneret/spinneret/game"
)

func rank(r game.Rank) string {
	return [...]string{
		"Ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "Jack", "Queen", "King",
	}[r-1]
}

func aRank(r game.Rank) string {
	if r == game.Ace || r == 8 {
		return "an " + rank(r)
	}
	return "a " + rank(r)
}

func suit(s game.Suit) string { return [...]string{"spades", "hearts", "diamonds", "clubs"}[s] }

// Card returns a card's name, such as "seven of hearts".
func Card(c game.Card) string {
	if c == game.Unknown {
		return "unknown card"
	}
	return rank(c.Rank()) + " of " + suit(c.Suit())
}

// Run names cards that move together, such as "nine to seven of spades".
func Run(cards []game.Card) string {
	if len(cards) == 1 {
		return Card(cards[0])
	}
	return rank(cards[0].Rank()) + " to " + Card(cards[len(cards)-1])
}

func front(b game.Board, index, count int) string {
	return Run(b.Column(index)[b.Height(index)-count:])
}

// Column reads a column out from its front, run by run. It never names a face-down card.
func Column(b game.Board, index int) string {
	var parts []string
	up := b.Column(index)[b.FaceDown(index):]
	for start, i := 0, 1; i <= len(up); i++ {
		if i == len(up) || !up[i].Continues(up[i-1]) {
			parts, start = append(parts, Run(up[start:i])), i
		}
	}
	slices.Reverse(parts)
	if down := b.FaceDown(index); down > 0 {
		parts = append(parts, number(down)+" face down")
	}
	if len(parts) == 0 {
		parts = []string{"empty"}
	}
	return capital(column(index)) + ": " + strings.Join(parts, ", on ") + "."
}

// CardInColumn names the card that is count cards from a column's front.
func CardInColumn(b game.Board, index, count int) string {
	name := capital(Card(b.Column(index)[b.Height(index)-count]))
	if count == 1 {
		return name + ", in front."
	}
	return name + ", under " + plural(count-1, "card") + "."
}

// Fronts reads out what can be moved in each column.
func Fronts(b game.Board) string {
	parts := make([]string, game.Columns)
	for index := range parts {
		parts[index] = number(index+1) + ": empty."
		if run := b.Run(index); run > 0 {
			parts[index] = number(index+1) + ": " + front(b, index, run) + "."
		}
	}
	return Join(parts...)
}

// Rows says, under the word "Deal", how much of the stock is left.
func Rows(left int) string {
	if left == 0 {
		return "None left"
	}
	return plural(left, "row") + " left"
}

func stock(b game.Board) string { return plural(b.RowsLeft(), "row") + " left in the stock." }

// Cleared says how many runs are cleared.
func Cleared(runs int) string { return number(runs) + " of " + number(game.Runs) + " runs cleared" }

// Table reads out the whole table in brief.
func Table(b game.Board) string {
	return Join(Fronts(b), stock(b), Cleared(b.Cleared())+".")
}

// Progress reads out the score and the moves.
func Progress(score, moves int) string {
	return "Score " + number(score) + " after " + plural(moves, "move") + "."
}
