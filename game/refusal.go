package game

import "strconv"

// A Reason names the rule that forbids a move.
type Reason uint8

// The reasons for a refusal. Each says which fields of the [Refusal] it sets besides Column.
const (
	NoSuchColumn  Reason = iota + 1
	SameColumn           // the cards would not go anywhere
	NothingToMove        // the column is empty, or the count is below one
	TooFewCards          // the column is shorter than the count
	NotFaceUp            // a card to be moved is face down, or Unknown
	SuitChanges          // Card lies on Under, in order but of another suit
	OrderBreaks          // Card lies on Under, which is not one rank higher
	KingNeedsGap         // Card is a King, and the column's front card is Under
	NothingOnAce         // Card would go on Under, an Ace
	WrongRank            // Card would go on Under, which is not one rank higher
	StockEmpty           // there is no row to deal
	GapBeforeDeal        // Column is the first empty one
)

// A Refusal says why a move is not legal.
type Refusal struct {
	Reason      Reason
	Column      int // where the trouble is; -1 for the stock
	Card, Under Card
}

// Check returns why a move is not legal, or nil if it is.
func (b Board) Check(m Move) *Refusal {
	if m == DealRow {
		return b.checkDeal()
	}
	if refusal := b.CheckLift(m.From, m.Count); refusal != nil {
		return refusal
	}
	if m.To < 0 || m.To >= b.Width() {
		return &Refusal{Reason: NoSuchColumn, Column: m.To}
	}
	if m.To == m.From {
		return &Refusal{Reason: SameColumn, Column: m.To}
	}
	card := b.pile(m.From)[b.Height(m.From)-m.Count]
	if b.takes(m.To, card) {
		return nil
	}
	under, _ := b.Front(m.To)
	reason := WrongRank
	if card.Rank() == King {
		reason = KingNeedsGap
	} else if under.Rank() == Ace {
		reason = NothingOnAce
	}
	return &Refusal{reason, m.To, card, under}
}

// CheckLift returns why the front count cards of a column cannot be picked up
// together, or nil if they can.
func (b Board) CheckLift(column, count int) *Refusal {
	refuse := func(reason Reason) *Refusal { return &Refusal{Reason: reason, Column: column} }
	switch {
	case column < 0 || column >= b.Width():
		return refuse(NoSuchColumn)
	case count < 1 || b.Height(column) == 0:
		return refuse(NothingToMove)
	case count > b.Height(column):
		return refuse(TooFewCards)
	}
	row := b.Height(column) - count
	held := b.pile(column)[row:]
	if row < b.FaceDown(column) || held[0] == Unknown {
		return refuse(NotFaceUp)
	}
	for i, card := range held[1:] {
		switch under := held[i]; {
		case !card.GoesOn(under):
			return &Refusal{OrderBreaks, column, card, under}
		case !card.Continues(under):
			return &Refusal{SuitChanges, column, card, under}
		}
	}
	return nil
}

func (b *Board) checkDeal() *Refusal {
	if b.stock == 0 {
		return &Refusal{Reason: StockEmpty, Column: -1}
	}
	if !b.rules.GapBlocksDeal(b.start(Columns)) {
		return nil
	}
	for column, height := range b.height[:b.Width()] {
		if height == 0 {
			return &Refusal{Reason: GapBeforeDeal, Column: column}
		}
	}
	return nil
}

// Error puts the refusal in terms of the notation, for logs and tools.
func (r *Refusal) Error() string {
	column := "column " + strconv.Itoa(r.Column+1)
	card, under := r.Card.String(), r.Under.String()
	switch r.Reason {
	case NoSuchColumn:
		return "there is no " + column
	case SameColumn:
		return "the cards are already in " + column
	case NothingToMove:
		return "there is nothing to move in " + column
	case TooFewCards:
		return column + " does not hold that many cards"
	case NotFaceUp:
		return "that takes a hidden card from " + column
	case SuitChanges:
		return "the suit changes at " + card + " in " + column
	case OrderBreaks:
		return card + " is not one rank below " + under + " in " + column
	case KingNeedsGap:
		return card + " goes only to an empty column, and " + column + " ends in " + under
	case NothingOnAce:
		return "nothing goes on " + under + " in " + column
	case StockEmpty:
		return "the stock is empty"
	case GapBeforeDeal:
		return "no row can be dealt while " + column + " is empty"
	default:
		return card + " does not go on " + under + " in " + column
	}
}
