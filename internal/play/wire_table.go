package play

import (
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/screen/pause"
	"github.com/spinneret/spinneret/internal/play/screen/timeline"
	"github.com/spinneret/spinneret/internal/play/screen/unseen"
)

// tableScreens are the screens that help with the game in hand.
func (p *Player) tableScreens(parts screen.Parts) []screen.Screen {
	return []screen.Screen{&timeline.Screen{Parts: parts, Notices: p.notices}, &unseen.Screen{Parts: parts}, &pause.Screen{Parts: parts}}
}
