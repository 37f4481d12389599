package game

// A View is a board as a player sees it. It does not hold where any hidden card
// is, so code that is given only views cannot peek. Views are comparable.
type View struct {
	board  Board
	unseen [len(suitLetters)][RunLength]uint8
}

// View returns what a player can see of the board.
func (b Board) View() View {
	v := View{board: b}
	for column := range Columns {
		v.hide(v.board.pile(column)[:b.faceDown[column]])
	}
	v.hide(v.board.stockPile())
	return v
}

func (v *View) hide(cards []Card) {
	for i, card := range cards {
		if card != Unknown {
			v.unseen[card.Suit()][card.Rank()-1]++
			cards[i] = Unknown
		}
	}
}

// Rules returns the game that the view belongs to.
func (v View) Rules() Rules { return v.board.rules }

// Board returns the board with [Unknown] for every face-down card and stock card.
func (v View) Board() Board { return v.board }

// Unseen returns how many copies of a known card are face down or in the
// stock, which a player can work out by counting.
func (v View) Unseen(card Card) int { return int(v.unseen[card.Suit()][card.Rank()-1]) }
