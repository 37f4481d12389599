package solver

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/table"
)

// Carry returns the fewest legal moves that take the front m.Count cards of
// column m.From to column m.To, by parking them on free cards and in gaps, and
// leave every other card where it was. The cards must be face up and in order,
// of any suits. It returns nil if there is no such way, and m alone if m is legal.
//
// If the cards lie on a face-down one, it turns up on the way, and the moves do
// not depend on it. A call takes microseconds, and needs no weights.
func Carry(v game.View, m game.Move) []game.Move {
	b := v.Board()
	if m == game.DealRow {
		return nil
	}
	if b.Check(m) == nil {
		return []game.Move{m}
	}
	if min(m.From, m.To) < 0 || m.Count < 1 || max(m.From, m.To) >= b.Width() || m.Count > game.RunLength {
		return nil
	}
	var store table.Store
	pos := store.Load(b)
	line, ok := store.Route(nil, &pos, table.MoveOf(m))
	if !ok {
		return nil
	}
	for _, step := range line[:len(line)-1] {
		events := store.Play(&pos, step)
		if events&table.Cleared != 0 {
			return nil // a practice position may open with a finished run, which any move clears
		}
	}
	return table.GameMoves(line)
}
