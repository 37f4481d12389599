package phrase

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
)

// Move names a legal move, from the board before it: "seven of hearts from column 2 to 5".
func Move(before game.Board, m game.Move) message.Message {
	if m == game.DealRow {
		return message.New("move.deal")
	}
	return message.New("move.cards", "cards", Front(before, m.From, m.Count), "from", m.From+1, "to", m.To+1)
}

// Refusal says why a move is not allowed.
func Refusal(r *game.Refusal) message.Message {
	switch r.Reason {
	case game.NoSuchColumn:
		return message.New("refusal.no-column", "column", r.Column+1)
	case game.SameColumn:
		return message.New("refusal.same-column", "column", r.Column+1)
	case game.NothingToMove:
		return message.New("refusal.empty", "column", r.Column+1)
	case game.TooFewCards:
		return message.New("refusal.too-few", "column", r.Column+1)
	case game.NotFaceUp:
		return message.New("refusal.face-down")
	case game.SuitChanges:
		return message.New("refusal.suit-changes", "card", Card(r.Card))
	case game.OrderBreaks:
		return message.New("refusal.order-breaks", "card", Card(r.Card))
	case game.KingNeedsGap:
		return message.New("refusal.king")
	case game.NothingOnAce:
		return message.New("refusal.ace")
	case game.StockEmpty:
		return message.New("refusal.no-stock")
	case game.GapBeforeDeal:
		return message.New("refusal.gap", "column", r.Column+1)
	}
	return message.New("refusal.wrong-rank", "card", Card(r.Card), "needed", Rank(r.Card.Rank()+1), "found", Rank(r.Under.Rank()))
}
