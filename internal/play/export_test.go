package play

import "github.com/spinneret/spinneret/internal/play/view"

// WholeFrame is [Player.Frame] with nothing taken over from the last one.
func (p *Player) WholeFrame() *view.Frame {
	twin := *p
	twin.stale = true
	return twin.Frame()
}
