package input

import (
	"slices"

	"github.com/spinneret/spinneret/game"
)

// Cards are the front Count cards of a column.
type Cards struct {
	Column, Count int
	// loose is set when the player named a column and not a card, and so meant
	// whichever part of its pile fits where they drop it.
	loose bool
	// byColumn stays set when they go on to choose a count.
	byColumn bool
}

// wholeRun returns the cards that naming a column picks up.
func wholeRun(b game.Board, column int) Cards { return Cards{column, b.Run(column), true, true} }

// Any reports whether there is a card at all.
func (c Cards) Any() bool { return c.Count > 0 }

// MoveTo returns the move of all the cards to a column.
func (c Cards) MoveTo(column int) game.Move {
	return game.Move{From: c.Column, To: column, Count: c.Count}
}

// hindmost returns the card that the others lie on, or Unknown if there is none or it is face down.
func (c Cards) hindmost(b game.Board) game.Card {
	row := b.Height(c.Column) - c.Count
	if !c.Any() || row < b.FaceDown(c.Column) {
		return game.Unknown
	}
	return b.Column(c.Column)[row]
}

// pile returns how many cards at the front of a column are face up and in order, of any suits.
func pile(b game.Board, column int) int {
	cards := b.Column(column)[b.FaceDown(column):]
	count := min(len(cards), 1)
	for count < len(cards) && cards[len(cards)-count].GoesOn(cards[len(cards)-count-1]) {
		count++
	}
	return count
}

// MixedMoves returns the moves that only a change of suit forbids: those of a pile in order to a column that it fits.
func MixedMoves(b game.Board) (moves []game.Move) {
	for from := range b.Width() {
		for count := b.Run(from) + 1; count <= pile(b, from); count++ {
			cards := Cards{Column: from, Count: count}
			for to := range b.Width() {
				if front, occupied := b.Front(to); to != from && (!occupied || cards.hindmost(b).GoesOn(front)) {
					moves = append(moves, cards.MoveTo(to))
				}
			}
		}
	}
	return moves
}

func (s Surface) canCarry(m game.Move) bool { return slices.Contains(s.Carries, m) }

// A way is how cards could get to a column.
type way uint8

const (
	noWay way = iota
	direct
	carried
)

// fit returns the move that dropping the cards on a column means, and how it could be made.
func (c Cards) fit(s Surface, column int) (game.Move, way) {
	b := s.Board
	fewest, most := c.Count, c.Count
	if c.loose {
		fewest, most = 1, pile(b, c.Column)
	}
	m := c.MoveTo(column)
	for m.Count = c.Count; m.Count >= max(fewest, 1); m.Count-- {
		if b.Check(m) == nil {
			return m, direct
		}
	}
	for m.Count = c.Count; m.Count <= most; m.Count++ {
		if s.canCarry(m) {
			return m, carried
		}
	}
	return c.MoveTo(column), noWay
}

// checkLift returns why the cards cannot be held. A mixed pile can, if there is anywhere to carry it.
func (c Cards) checkLift(s Surface) *game.Refusal {
	for column := range s.Board.Width() {
		if s.canCarry(c.MoveTo(column)) {
			return nil
		}
	}
	return s.Board.CheckLift(c.Column, c.Count)
}

// resized returns the next more or fewer cards that can be held, or else as many as now.
func (c Cards) resized(s Surface, by int) Cards {
	c.loose = false
	next := c
	for next.Count += by; next.Any() && next.Count <= pile(s.Board, c.Column); next.Count += by {
		if next.checkLift(s) == nil {
			return next
		}
	}
	return c
}

// best prefers the cards' own suit, and the longer run among those; then
// another suit; and an empty column last. Ties go to the next column to the
// right, so that sending a card again walks it through its equal choices.
func (c Cards) best(s Surface) (best game.Move, found bool) {
	const emptyColumn, otherSuit, ownSuit = 1, 2, 3
	b := s.Board
	card := c.hindmost(b)
	bestWorth := 0
	for step := 1; step < b.Width(); step++ {
		m := c.MoveTo((c.Column + step) % b.Width())
		if b.Check(m) != nil && !s.canCarry(m) {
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
