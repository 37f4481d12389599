package solver

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/search"
)

// stuckWork bounds the search for progress: about 10 ms natively.
const stuckWork = 100_000

// Stuck reports whether no series of moves turns a card up, clears a run or
// reaches a legal deal. It is true only if the search for one has finished.
func Stuck(v game.View) bool {
	if !MayBeStuck(v) {
		return false
	}
	_, status := seekProgress(v.Board())
	return status == search.Unreachable
}

// MayBeStuck is false where [Stuck] needs no search to say no. With stock left a
// deal is always in reach: the cards can be spread over the gaps, unless they are
// too few, and then no gap blocks it.
func MayBeStuck(v game.View) bool { return !v.Board().Won() && v.Board().RowsLeft() == 0 }

// WayOn returns moves that turn a card up, clear a run or deal, or nil if it
// finds none. It tries every legal move, and makes no attempt to choose well.
func WayOn(b game.Board) []game.Move {
	if w, status := seekProgress(b); status == search.Reached {
		return w.Line()
	}
	return nil
}

func seekProgress(b game.Board) (*search.Walk, search.Status) {
	w := search.NewWalk(b, search.Progress)
	return w, w.Continue(&search.Meter{Limit: stuckWork}, stuckWork)
}
