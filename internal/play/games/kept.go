package games

import "github.com/spinneret/spinneret/internal/play/library/record"

// AsWon returns a won try as it stood at its win, and any other as it is.
func AsWon(t record.Try) record.Try {
	if t.Won() {
		t.Played, t.Millis = t.Result.Moves, t.Result.Millis
	}
	return t
}

// Visit puts a kept try on the table to be looked at. One that was given up stays so until a move.
func (g *Games) Visit(t *record.Try) (opened bool) {
	g.Open(AsWon(*t))
	return g.table.About().ID == t.ID
}

// DealAgain opens a kept try's deal afresh. That restarts its attempt, unless the attempt is over.
func (g *Games) DealAgain(t *record.Try) {
	next := g.library.Again(t)
	won := g.library.Tries(func(other *record.Try) bool { return other.Attempt == t.Attempt && other.Won() })
	switch {
	case t.Kind == record.Shared:
		next = record.Try{Kind: record.ByNumber, Deal: t.Deal}
	case len(won) > 0:
		next = t.Fresh()
	case t.Result.Ending == "":
		g.library.End(*t, record.Restarted)
	}
	g.Open(next)
}
