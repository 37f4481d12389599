package play

import (
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/view"
)

// WholeFrame is [Player.Frame] with nothing taken over from the last one.
func (p *Player) WholeFrame() *view.Frame {
	twin := *p
	twin.stale = true
	return twin.Frame()
}

// Try returns the game on the table.
func (p *Player) Try() library.Try { return p.table.Record() }

// Tries returns the games that the tab holds, stored or not.
func (p *Player) Tries() []*library.Try {
	return p.library.Tries(func(*library.Try) bool { return true })
}

// Library returns the tab's records.
func (p *Player) Library() *library.Library { return p.library }

// Update, CountHint and MarkAssisted do to the game what the coach would.
func (p *Player) Update(change func(*library.Try)) { p.table.Saver.Update(change) }
func (p *Player) CountHint()                       { p.table.Saver.CountHint() }
func (p *Player) MarkAssisted()                    { p.table.Saver.MarkAssisted() }
