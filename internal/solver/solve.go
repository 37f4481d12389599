package solver

import (
	"cmp"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/search"
)

// A Budget limits a search.
type Budget struct {
	Work      int64       // moves to try
	Positions int         // the most that a proof may hold, at 100 to 200 bytes each; 0 means 300,000
	Cancel    func() bool // may be nil; polled every millisecond or two of native work
}

// WorkPerSecond is about what one processor does in a second, natively.
// WebAssembly does a third as much.
const WorkPerSecond = 6_000_000

// A Verdict says whether a position can be won.
type Verdict uint8

// The verdicts.
const (
	Unknown Verdict = iota // the budget ran out
	Won                    // by a line that package game has replayed
	Lost                   // no series of moves wins
)

// String returns unknown, won or lost.
func (v Verdict) String() string { return [...]string{"unknown", "won", "lost"}[v] }

// A Result is the answer of [Solve].
type Result struct {
	Verdict Verdict
	Line    []game.Move // if Won
	Work    int64       // spent
}

// Solve looks for a win with every card known. A larger budget repeats the work
// of a smaller one and goes on, so it never loses a verdict.
func Solve(b game.Board, budget Budget) Result {
	meter := search.Meter{Limit: budget.Work, Cancel: budget.Cancel}
	verdict, line := decide(b, &meter, cmp.Or(budget.Positions, search.DefaultCapacity))
	if verdict == Won && !wins(b, line) {
		verdict, line = Unknown, nil
	}
	return Result{verdict, line, meter.Spent()}
}

// decide alternates between beams, which find wins, and a walk, which proves losses.
func decide(b game.Board, meter *search.Meter, positions int) (Verdict, []game.Move) {
	if b.Won() {
		return Won, nil
	}
	if search.Deadlocked(b) {
		return Lost, nil
	}
	var beams search.Beam
	proof := search.NewWalk(b, search.Win)
	proof.Capacity = positions
	for attempt := 0; !meter.Out(); attempt++ {
		before := meter.Spent()
		width, weights := search.Schedule(attempt)
		// One deck leaves few moves, so a win often hangs on an odd one.
		beams.EveryMove = b.Rules().Decks() == 1 && attempt%2 == 1
		if line, won := beams.Attempt(b, width, weights, meter); won {
			return Won, line
		}
		switch proof.Continue(meter, proofShare(b, meter.Spent()-before)) {
		case search.Reached:
			return Won, proof.Line()
		case search.Unreachable:
			return Lost, nil
		}
	}
	return Unknown, nil
}

// proofShare returns the work that the walk gets after a beam has failed. Each
// row of stock multiplies the positions, and makes a proof less likely.
func proofShare(b game.Board, beamWork int64) int64 {
	const least = 2000
	return least + 2*beamWork>>b.RowsLeft()
}

func wins(b game.Board, line []game.Move) bool {
	g, err := game.Replay(b, line)
	return err == nil && g.Board().Won()
}
