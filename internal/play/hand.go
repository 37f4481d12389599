package play

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/words"
)

// A hand is the cards that are picked up: the front count of a column.
type hand struct {
	column, count int
	// loose is set when the player named a column and not a card, and so meant
	// whichever part of its run fits where they drop it.
	loose bool
	// byColumn stays set when they go on to choose a count.
	byColumn bool
}

func (h hand) holding() bool { return h.count > 0 }

func (h hand) moveTo(column int) game.Move {
	return game.Move{From: h.column, To: column, Count: h.count}
}

// fit returns the move that dropping the hand on a column means, and whether it is legal.
func (h hand) fit(b game.Board, column int) (game.Move, bool) {
	for m := h.moveTo(column); m.Count > 0; m.Count-- {
		if b.Check(m) == nil {
			return m, true
		}
		if !h.loose {
			break
		}
	}
	return h.moveTo(column), false
}

// wholeRun returns the hand that naming a column picks up.
func wholeRun(b game.Board, column int) hand { return hand{column, b.Run(column), true, true} }

// lift takes cards in hand, or says why not.
func (p *Player) lift(h hand) bool {
	if refusal := p.game.Board().CheckLift(h.column, h.count); refusal != nil {
		p.refuse(refusal)
		return false
	}
	p.release()
	p.hand = h
	p.notice.clearRefusal()
	return true
}

// pickUp lifts cards and says where they could go.
func (p *Player) pickUp(h hand) {
	if !p.lift(h) {
		return
	}
	board := p.game.Board()
	var takeAll, takeSome []int
	for column := range game.Columns {
		if m, fits := h.fit(board, column); fits && m.Count == h.count {
			takeAll = append(takeAll, column)
		} else if fits {
			takeSome = append(takeSome, column)
		}
	}
	p.say(words.Holding(board, h.column, h.count, takeAll, takeSome))
}

// release lets go of the held cards, which glide home.
func (p *Player) release() {
	if p.hand.holding() {
		p.pieces.raise(p.hand.column, p.game.Board().Height(p.hand.column)-p.hand.count)
	}
	p.hand = hand{}
}

func (p *Player) putBack() {
	if p.hand.holding() {
		p.say(words.PutBack)
	}
	p.press = press{}
	p.release()
}

func (p *Player) dropOn(column int) {
	if column == p.hand.column {
		p.putBack()
		return
	}
	m, _ := p.hand.fit(p.game.Board(), column)
	p.move(m)
}

// sendToBest moves cards to the column that suits them best.
func (p *Player) sendToBest(h hand) {
	if !p.lift(h) {
		return
	}
	board := p.game.Board()
	if m, found := bestMove(board, h); found {
		p.move(m)
	} else {
		p.decline(words.Nowhere(board.Column(h.column)[board.Height(h.column)-h.count]), -1)
	}
}

// bestMove prefers the cards' own suit, and the longer run among those; then
// another suit; and an empty column last. Ties go to the next column to the
// right, so that sending a card again walks it through its equal choices.
func bestMove(b game.Board, h hand) (best game.Move, found bool) {
	const emptyColumn, otherSuit, ownSuit = 1, 2, 3
	card := b.Column(h.column)[b.Height(h.column)-h.count]
	bestWorth := 0
	for step := 1; step < game.Columns; step++ {
		m := h.moveTo((h.column + step) % game.Columns)
		if b.Check(m) != nil {
			continue
		}
		worth := emptyColumn
		if front, occupied := b.Front(m.To); card.Continues(front) {
			worth = ownSuit + b.Run(m.To)
		} else if occupied {
			worth = otherSuit
		}
		if worth > bestWorth {
			best, bestWorth = m, worth
		}
	}
	return best, bestWorth > 0
}
