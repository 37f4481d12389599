package coach

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// brokenPromise stands in the place of the line of a Gentle game that the hint no longer wins.
const brokenPromise = "none"

// recheckPromise checks a Gentle game that was stored without its line, as version 1 did.
func (c *Coach) recheckPromise() {
	c.workers.drop(promiseLane)
	if about := c.table.About(); about.Kind != library.Gentle || about.Promise != "" || about.Won() {
		return
	}
	g := replayed(c.table.Game())
	c.workers.ask(promiseLane, Question{Topic: AskPromise, Opening: g.Opening(), Moves: g.Moves()}, func(a Answer) {
		c.workers.end(promiseLane)
		promise := game.FormatMoves(a.Line)
		if _, fromHere := hint.Promised(g, a.Line); !a.Yes {
			promise = brokenPromise
			c.notices.Warn(message.New("gentle.broken"))
		} else if !fromHere {
			c.notices.Warn(message.New("gentle.from-start"))
		}
		c.table.Saver.Update(func(try *library.Try) { try.Promise = promise })
	}, func() {}) // it is asked again when the game is next opened
}
