package table

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/input"
)

// speakHolding announces picked-up cards, and where they could go.
func speakHolding(b game.Board, picked input.PickedUp) message.Message {
	said := []message.Message{message.New("held.cards", "cards", speakPile(b, picked.Cards))}
	if columns := picked.TakeAll; len(columns) > 0 {
		said = append(said, message.New("held.fits", "count", len(columns), "columns", columnNumbers(columns)))
	}
	if columns := picked.TakeSome; len(columns) > 0 {
		said = append(said, message.New("held.part-fits", "count", len(columns), "columns", columnNumbers(columns)))
	}
	if len(picked.TakeCarried) > 0 {
		said = append(said, speakCarriable(picked.TakeCarried))
	}
	if len(said) == 1 {
		said = append(said, message.New("held.fits-nowhere"))
	}
	return message.Join(said...)
}

func speakPile(b game.Board, cards input.Cards) message.Message {
	if cards.Count <= b.Run(cards.Column) {
		return message.Front(b, cards.Column, cards.Count)
	}
	hindmost := b.Column(cards.Column)[b.Height(cards.Column)-cards.Count]
	return message.New("carry.pile", "card", message.Card(hindmost), "count", cards.Count-1)
}

// speakCarriable names the columns that a mixed pile could be carried to.
func speakCarriable(columns []int) message.Message {
	return message.New("carry.columns", "count", len(columns), "columns", columnNumbers(columns))
}

// speakHomes counts the cards that a card goes on, and says where each face-up one lies.
func speakHomes(v game.View, card game.Card) (count, places message.Message) {
	if card.Rank() == game.King {
		return message.New("refusal.king"), places
	}
	b, faceUp, unseen := v.Board(), 0, 0
	for column := range b.Width() {
		cards := b.Column(column)
		for row, other := range cards {
			if card.GoesOn(other) {
				faceUp++
				places = message.Join(places, message.New("find.place", "card", message.Card(other), "column", column+1, "under", len(cards)-1-row))
			}
		}
	}
	for suit := game.Spades; suit <= game.Clubs; suit++ {
		unseen += v.Unseen(game.NewCard(card.Rank()+1, suit))
	}
	return message.New("find.count", "card", message.Card(card), "needed", message.Rank(card.Rank()+1), "seen", faceUp, "unseen", unseen), places
}
