package coach

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/coach/worker"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// brokenPromise stands in the place of the line of a Gentle game that the hint no longer wins.
const brokenPromise = "none"

// FindDeal checks a shuffle in the background: that it can be won or, if gentle is set,
// that following the hints wins it, and by what line. It drops any earlier check.
func (c *Coach) FindDeal(deal game.Deal, gentle bool, judged func(good bool, promise string), failed func()) {
	c.workers.drop(dealLane)
	then := func(good bool, promise []game.Move) {
		if good {
			c.out.Emit(protocol.EndWorker(int(dealLane)))
		}
		judged(good, game.FormatMoves(promise))
	}
	if gentle {
		c.workers.ask(dealLane, worker.Question{Topic: worker.Promise, Opening: deal.Board()}, func(a worker.Answer) { then(a.Yes, a.Line) }, failed)
	} else {
		c.workers.solve(dealLane, deal.Board(), probeWork, func(found proof) { then(found.verdict == solver.Won, nil) }, failed)
	}
}

// recheckPromise checks a Gentle game that was stored without its line, as version 1 did.
func (c *Coach) recheckPromise() {
	c.workers.drop(promiseLane)
	if about := c.table.About(); about.Kind != library.Gentle || about.Promise != "" || about.Won() {
		return
	}
	g := replayed(c.table.Game())
	c.workers.ask(promiseLane, worker.Question{Topic: worker.Promise, Opening: g.Opening(), Moves: g.Moves()}, func(a worker.Answer) {
		c.workers.end(promiseLane)
		promise := game.FormatMoves(a.Line)
		if _, fromHere := hint.Promised(g, a.Line); !a.Yes {
			promise = brokenPromise
			c.notices.Warn(message.New("gentle.broken"))
		} else if !fromHere {
			c.notices.Warn(message.New("gentle.from-start"))
		}
		c.table.Amend(func(try *library.Try) { try.Promise = promise })
	}, func() {}) // it is asked again when the game is next opened
}
