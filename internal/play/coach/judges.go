package coach

import (
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// judge names the game whose networks the answer takes, if it takes any.
func (q Question) judge() string {
	if !q.Topic.NeedsJudge() {
		return ""
	}
	return q.Opening.Rules().Name()
}

// fetchJudge has the network of the game on the table fetched before a hint needs it, by when the
// device may be offline. The first game's comes with the rest of the site, and does not hold up its start.
func (c *Coach) fetchJudge() {
	if rules := c.table.Game().Opening().Rules(); rules != c.library.FirstGame() {
		c.out.Emit(protocol.FetchJudge(rules.Name()))
	}
}
