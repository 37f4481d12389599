package coach

import "github.com/spinneret/spinneret/game"

// A Comparison grades two games, one after the other. It borrows the workers of the coach's own analyst.
type Comparison struct {
	Games [2]Analyst // as far as each is graded

	lender  *Analyst
	pending []*game.Game
	kept    string
}

// Compare starts on two games. The first may have a kept review.
func (c *Coach) Compare(first, second *game.Game, kept string) *Comparison {
	c.Analyst.Stop()
	both := &Comparison{Games: [2]Analyst{{workers: c.workers}, {workers: c.workers}}, lender: c.Analyst, pending: []*game.Game{first, second}, kept: kept}
	both.Continue()
	return both
}

// Continue turns to the next game when one is graded, or has failed.
func (c *Comparison) Continue() {
	for i := range c.Games {
		a := &c.Games[i]
		if a.Game == nil {
			a.Start(c.pending[i], c.kept)
			c.kept = ""
		}
		if !a.Graded() && a.Running() {
			return
		}
		a.Stop()
	}
}

// Running reports whether workers are at it.
func (c *Comparison) Running() bool { return c.Games[0].Running() || c.Games[1].Running() }

// Stop gives the workers back, to a review that may already be waiting for them.
func (c *Comparison) Stop() {
	c.Games[0].Stop()
	c.Games[1].Stop()
	if c.lender.Running() {
		c.lender.Stop()
		c.lender.Resume()
	}
}
