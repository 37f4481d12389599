package message

import (
	"github.com/spinneret/spinneret/game"
)

// Move names a legal move, from the board before it: "seven of hearts from column 2 to 5".
func Move(before game.Board, m game.Move) Message {
	if m == game.DealRow {
		return New("move.deal")
	}
	return New("move.cards", "cards", Front(before, m.From, m.Count), "from", m.From+1, "to", m.To+1)
}

// Refusal says why a move is not allowed.
func Refusal(r *game.Refusal) Message {
	switch r.Reason {
	case game.NoSuchColumn:
		return New("refusal.no-column", "column", r.Column+1)
	case game.SameColumn:
		return New("refusal.same-column", "column", r.Column+1)
	case game.NothingToMove:
		return New("refusal.empty", "column", r.Column+1)
	case game.TooFewCards:
		return New("refusal.too-few", "column", r.Column+1)
	case game.NotFaceUp:
		return New("refusal.face-down")
	case game.SuitChanges:
		return New("refusal.suit-changes", "card", Card(r.Card))
	case game.OrderBreaks:
		return New("refusal.order-breaks", "card", Card(r.Card))
	case game.KingNeedsGap:
		return New("refusal.king")
	case game.NothingOnAce:
		return New("refusal.ace")
	case game.StockEmpty:
		return New("refusal.no-stock")
	case game.GapBeforeDeal:
		return New("refusal.gap", "column", r.Column+1)
	}
	return New("refusal.wrong-rank", "card", Card(r.Card), "needed", Rank(r.Card.Rank()+1), "found", Rank(r.Under.Rank()))
}
