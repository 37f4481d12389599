package opener

import "github.com/spinneret/spinneret/internal/play/library"

// AsWon returns a won try as it stood at its win, and any other as it is.
func AsWon(t library.Try) library.Try {
	if t.Won() {
		t.Played, t.Millis = t.Result.Moves, t.Result.Millis
	}
	return t
}

// Visit puts a kept try on the table to be looked at. One that was given up stays so until a move.
func (o *Opener) Visit(t *library.Try) (opened bool) {
	o.Open(AsWon(*t))
	return o.table.About().ID == t.ID
}

// DealAgain opens a kept try's deal afresh. That restarts its attempt, unless the attempt is over.
func (o *Opener) DealAgain(t *library.Try) {
	next := o.library.Again(t)
	won := o.library.Tries(func(other *library.Try) bool { return other.Attempt == t.Attempt && other.Won() })
	switch {
	case t.Kind == library.Shared:
		next = library.Try{Kind: library.ByNumber, Deal: t.Deal}
	case len(won) > 0:
		next = t.Fresh()
	case t.Result.Ending == "":
		o.library.End(*t, library.Restarted)
	}
	o.Open(next)
}
