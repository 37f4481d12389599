package coach

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
)

// A DealChecker checks shuffles in the background, one at a time.
type DealChecker struct {
	workers *workers
	result  *CheckedDeal // until it is taken
}

// A CheckedDeal is what came of a check.
type CheckedDeal struct {
	Deal         game.Deal
	Good, Failed bool
	Promise      string // a gentle deal's winning line
}

// Check asks whether a deal can be won or, if gentle is set, whether following the hints wins it. It drops any earlier check.
func (d *DealChecker) Check(deal game.Deal, gentle bool) {
	d.workers.drop(dealLane)
	checked := func(good bool, promise []game.Move) {
		if good {
			d.workers.end(dealLane)
		}
		d.result = &CheckedDeal{Deal: deal, Good: good, Promise: game.FormatMoves(promise)}
	}
	failed := func() { d.result = &CheckedDeal{Deal: deal, Failed: true} }
	if gentle {
		d.workers.ask(dealLane, Question{Topic: AskPromise, Opening: deal.Board()}, func(a Answer) { checked(a.Yes, a.Line) }, failed)
	} else {
		d.workers.solve(dealLane, deal.Board(), probeWork, func(found proof) { checked(found.verdict == solver.Won, nil) }, failed)
	}
}

// Take returns, once, the result of a check that has ended, or else nil.
func (d *DealChecker) Take() *CheckedDeal {
	result := d.result
	d.result = nil
	return result
}
