package table

import (
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/input"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
	"github.com/spinneret/spinneret/internal/solver"
)

// drop makes the move that a gesture asks for. A pile of mixed suits cannot move as one,
// but legal moves may carry it there piece by piece.
func (h *Hands) drop(m game.Move) {
	t, board := h.table, h.table.movable()
	if t.guided {
		t.Move(m)
		return
	}
	switch line := carryLine(board, m); {
	case line == nil && lacksRoom(board, m):
		h.refuse(message.Join(message.Refusal(board.Check(m)), message.New("carry.no-room")), m.From)
	case line == nil:
		t.Move(m)
	case t.library.Is(protocol.AutoCarry):
		t.PlayGroup(line)
	default:
		h.refuse(message.Refusal(board.Check(m)), m.From, view.Button(protocol.Carry, message.New("carry.offer", "moves", len(line))))
		h.offered = line
		t.out.Say(message.New("carry.can", "moves", len(line)))
		if t.library.Is(protocol.Letters) {
			t.out.Say(message.New("carry.key"))
		}
	}
}

// carryLine returns the legal moves that stand for the move of a mixed pile, or nil if there are none.
func carryLine(b game.Board, m game.Move) []game.Move {
	if !slices.Contains(input.MixedMoves(b), m) {
		return nil
	}
	return solver.Carry(b.View(), m)
}

// carries are the moves of mixed piles that can be made on a board. They are found when a gesture first asks.
type carries struct {
	board game.Board
	moves []game.Move
}

func (c *carries) on(b game.Board) []game.Move {
	if b != c.board {
		impossible := func(m game.Move) bool { return solver.Carry(b.View(), m) == nil }
		*c = carries{b, slices.DeleteFunc(input.MixedMoves(b), impossible)}
	}
	return c.moves
}

// lacksRoom reports whether a mixed pile belongs where it was dropped.
func lacksRoom(b game.Board, m game.Move) bool {
	front, occupied := b.Front(m.To)
	return m.Count > b.Run(m.From) && (!occupied || b.Column(m.From)[b.Height(m.From)-m.Count].GoesOn(front))
}

func (h *Hands) takeOffer() {
	if h.offered == nil {
		h.table.Notices.Tell(message.New("carry.none"))
	} else {
		h.table.PlayGroup(h.offered)
	}
}

// explainPile says why a pile that has been picked up lights no column, and where it could go.
func (h *Hands) explainPile(b game.Board, picked input.PickedUp) {
	refusal := b.CheckLift(picked.Cards.Column, picked.Cards.Count)
	if refusal != nil && !h.table.library.Is(protocol.AutoCarry) && h.Gesture().Sought == game.Unknown {
		h.table.Notices.Show(message.Join(message.Refusal(refusal), speakCarriable(picked.TakeCarried)))
	}
}
