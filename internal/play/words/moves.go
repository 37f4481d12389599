package words

import "github.com/spinneret/spinneret/game"

// Short answers to the player's input.
const (
	PutBack       = "Put back."
	TakesHeld     = "Takes the held cards."
	NothingToUndo = "There is nothing to undo."
	NothingToRedo = "There is nothing to redo."
	SoundOn       = "Sound on."
	SoundOff      = "Sound off."
)

// Move describes a legal move from the board before it.
func Move(before game.Board, m game.Move) string {
	if m == game.DealRow {
		return "deal a row"
	}
	return front(before, m.From, m.Count) + " from " + column(m.From) + " to " + number(m.To+1)
}

// Moved announces a move and what it set off.
func Moved(before game.Board, step game.Step) string {
	text := capital(Move(before, step.Move)) + "."
	if step.Move == game.DealRow {
		text = Join("Dealt a row.", Fronts(step.Board), stock(step.Board))
	}
	for _, run := range step.Outcome.Cleared {
		text = Join(text, "Cleared a run of "+suit(run.Suit)+" from "+column(run.Column)+".")
	}
	if len(step.Outcome.Cleared) > 0 {
		text = Join(text, Cleared(step.Board.Cleared())+".")
	}
	for _, turned := range step.Outcome.Turned {
		text = Join(text, "Turned up the "+Card(turned.Card)+" in "+column(turned.Column)+".")
	}
	if step.Move != game.DealRow && step.Board.Height(step.Move.From) == 0 {
		text = Join(text, capital(column(step.Move.From))+" is empty.")
	}
	return text
}

// Undid announces that a move was taken back.
func Undid(before game.Board, m game.Move) string { return "Undone: " + Move(before, m) + "." }

// Holding announces picked-up cards, the columns that take them all, and those that take some.
func Holding(b game.Board, index, count int, takeAll, takeSome []int) string {
	text := "Holding " + front(b, index, count) + "."
	if len(takeAll) > 0 {
		text = Join(text, "Fits "+columns(takeAll)+".")
	}
	if len(takeSome) > 0 {
		text = Join(text, "Part fits "+columns(takeSome)+".")
	}
	if len(takeAll)+len(takeSome) == 0 {
		text = Join(text, "Fits nowhere.")
	}
	return text
}

// Nowhere says that no column takes a card.
func Nowhere(card game.Card) string {
	if card.Rank() == game.King {
		return kingRule
	}
	return "The " + Card(card) + " needs " + aRank(card.Rank()+1) + " or an empty column."
}

const kingRule = "A King goes only to an empty column."

// Refusal says why a move is not allowed.
func Refusal(r *game.Refusal) string {
	switch r.Reason {
	case game.NotFaceUp:
		return "That card is face down. Move the cards on it to turn it up."
	case game.SuitChanges:
		return "The suit changes at the " + Card(r.Card) + ". Only one suit moves together."
	case game.OrderBreaks:
		return "The order breaks at the " + Card(r.Card) + ". Only a run moves together."
	case game.KingNeedsGap:
		return kingRule
	case game.NothingOnAce:
		return "Nothing goes on an Ace."
	case game.WrongRank:
		return "The " + Card(r.Card) + " goes on " + aRank(r.Card.Rank()+1) + ", not on " + aRank(r.Under.Rank()) + "."
	case game.StockEmpty:
		return "The stock is empty: there are no more rows to deal."
	case game.GapBeforeDeal:
		return capital(column(r.Column)) + " is empty. Fill every column before you deal."
	case game.NothingToMove:
		return capital(column(r.Column)) + " is empty."
	default:
		return capital(r.Error()) + "."
	}
}
