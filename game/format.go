package game

import "strconv"

// String returns the deal's notation, such as 4-14934 or wisp-2-617.
func (d Deal) String() string {
	return d.Rules.Prefix() + strconv.Itoa(d.Suits) + "-" + strconv.Itoa(d.Number)
}

// String returns the move's notation, such as 3-10x4, or d for [DealRow].
func (m Move) String() string { return string(m.append(nil)) }

func (m Move) append(text []byte) []byte {
	if m == DealRow {
		return append(text, 'd')
	}
	text = strconv.AppendInt(text, int64(m.From+1), 10)
	text = strconv.AppendInt(append(text, '-'), int64(m.To+1), 10)
	if m.Count != 1 {
		text = strconv.AppendInt(append(text, 'x'), int64(m.Count), 10)
	}
	return text
}

// FormatMoves returns the notation of a line of moves, such as 3-10x4.d.1-2.
func FormatMoves(moves []Move) string {
	text := make([]byte, 0, 6*len(moves))
	for i, m := range moves {
		if i > 0 {
			text = append(text, '.')
		}
		text = m.append(text)
	}
	return string(text)
}

// String returns the position's notation, which does not name its game.
func (b Board) String() string {
	text := make([]byte, 0, 2*(Cards+Columns))
	for column := range b.Width() {
		if column > 0 {
			text = append(text, '/')
		}
		pile, down := b.pile(column), b.faceDown[column]
		if down > 0 {
			text = append(appendCards(text, pile[:down]), ':')
		}
		text = appendCards(text, pile[down:])
	}
	if b.stock > 0 {
		text = appendCards(append(text, '/'), b.stockPile())
	}
	return string(text)
}

func appendCards(text []byte, cards []Card) []byte {
	for _, card := range cards {
		text = append(text, card.String()...)
	}
	return text
}
