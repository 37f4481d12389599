package game

// A Move takes Count cards from the front of column From to column To, or is [DealRow].
type Move struct{ From, To, Count int }

// DealRow is the move that deals one stock card to each column, as far as the stock goes.
var DealRow = Move{From: -1, To: -1}

// An Outcome is what a move set off by itself.
type Outcome struct {
	Cleared []ClearedRun
	Turned  []TurnedCard
}

// A ClearedRun is a King-to-Ace run that left the table.
type ClearedRun struct {
	Column int
	Suit   Suit
}

// A TurnedCard is a face-down card that reached the front and turned up.
type TurnedCard struct {
	Column int
	Card   Card
}

// Play returns the board after a move, and what the move set off. If the rules
// forbid it, Play returns the board unchanged and a [*Refusal].
func (b Board) Play(m Move) (Board, Outcome, error) {
	if refusal := b.Check(m); refusal != nil {
		return b, Outcome{}, refusal
	}
	if m == DealRow {
		b.dealRow()
	} else {
		b.shift(m)
	}
	outcome := b.settle()
	return b, outcome, nil
}

// Moves returns every legal move, [DealRow] last.
func (b Board) Moves() []Move {
	var moves []Move
	for from := range b.Width() {
		pile := b.pile(from)
		for count, run := 1, b.Run(from); count <= run; count++ {
			for to := range b.Width() {
				if to != from && b.takes(to, pile[len(pile)-count]) {
					moves = append(moves, Move{from, to, count})
				}
			}
		}
	}
	if b.Check(DealRow) == nil {
		moves = append(moves, DealRow)
	}
	return moves
}

func (b *Board) takes(column int, card Card) bool {
	pile := b.pile(column)
	return len(pile) == 0 || card.GoesOn(pile[len(pile)-1])
}

func (b *Board) shift(m Move) {
	var held [RunLength]Card
	copy(held[:], b.pile(m.From)[b.Height(m.From)-m.Count:])
	b.drop(m.From, m.Count)
	b.put(m.To, held[:m.Count]...)
}

func (b *Board) dealRow() {
	var row [Columns]Card
	size := copy(row[:b.NextRowSize()], b.stockPile())
	b.cut(b.start(Columns), size)
	b.stock -= uint8(size)
	for column, card := range row[:size] {
		b.put(column, card)
	}
}

// endsInFullRun takes a column that has cards. It looks for the Ace first, which is far quicker.
func (b *Board) endsInFullRun(column int) bool {
	return b.cards[b.start(column+1)-1].Rank() == Ace && b.Run(column) == RunLength
}

// settle clears finished runs and turns up the cards that have reached the front.
func (b *Board) settle() (outcome Outcome) {
	for column := range Columns {
		for b.height[column] >= RunLength && b.endsInFullRun(column) {
			ace, _ := b.Front(column)
			outcome.Cleared = append(outcome.Cleared, ClearedRun{column, ace.Suit()})
			b.drop(column, RunLength)
		}
		if b.height[column] > 0 && b.faceDown[column] == b.height[column] {
			b.faceDown[column]--
			card, _ := b.Front(column)
			outcome.Turned = append(outcome.Turned, TurnedCard{column, card})
		}
	}
	return outcome
}
