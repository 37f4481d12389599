// Package phrase has the messages about cards and moves that the player and the guide share.
package phrase

import (
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
)

// Rank names a rank. A pattern may ask for it with an article, as {rank_indefinite}.
func Rank(r game.Rank) message.Message { return message.New("card.rank", "rank", int(r)) }

// Suit names a suit.
func Suit(s game.Suit) message.Message {
	return message.New("card.suit", "suit", [...]string{"spades", "hearts", "diamonds", "clubs"}[s])
}

// Card names a card, such as "seven of hearts".
func Card(c game.Card) message.Message {
	if c == game.Unknown {
		return message.New("card.unknown")
	}
	return message.New("card.name", "rank", Rank(c.Rank()), "suit", Suit(c.Suit()))
}

// Run names cards that move together, such as "nine to seven of spades".
func Run(cards []game.Card) message.Message {
	first, last := cards[0], cards[len(cards)-1]
	if len(cards) == 1 {
		return Card(first)
	}
	return message.New("card.run", "high", Rank(first.Rank()), "low", Rank(last.Rank()), "suit", Suit(last.Suit()))
}

// Front names the front count cards of a column.
func Front(b game.Board, column, count int) message.Message {
	return Run(b.Column(column)[b.Height(column)-count:])
}

// Column reads a column out from its front, run by run. It never names a face-down card.
func Column(b game.Board, column int) message.Message {
	var pile message.Message
	lay := func(cards message.Message) {
		if !pile.Empty() {
			cards = message.New("column.on", "front", cards, "behind", pile)
		}
		pile = cards
	}
	if down := b.FaceDown(column); down > 0 {
		lay(message.New("column.face-down", "count", down))
	}
	up := b.Column(column)[b.FaceDown(column):]
	for start, i := 0, 1; i <= len(up); i++ {
		if i == len(up) || !up[i].Continues(up[i-1]) {
			lay(Run(up[start:i]))
			start = i
		}
	}
	if pile.Empty() {
		return message.New("column.empty", "column", column+1)
	}
	return message.New("column.holds", "column", column+1, "cards", pile)
}

// SameColumn reports whether a column lies alike on two boards, so that [Column] has nothing new to say.
func SameColumn(a, b game.Board, column int) bool {
	return a.FaceDown(column) == b.FaceDown(column) && slices.Equal(a.Column(column), b.Column(column))
}

// Game returns what players call a game of the family.
func Game(rules game.Rules) message.Message { return message.Named("game.name." + rules.Name()) }

// Level names a count of suits.
func Level(suits int) message.Message { return message.New("game.level", "suits", suits) }
