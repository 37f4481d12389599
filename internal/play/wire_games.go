package play

import (
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/screen/newgame"
	"github.com/spinneret/spinneret/internal/play/screen/result"
	"github.com/spinneret/spinneret/internal/play/screen/share"
	"github.com/spinneret/spinneret/internal/play/screen/statistics"
)

// gameScreens are the screens that work with the library's games.
func (p *Player) gameScreens(parts screen.Parts, start Start) []screen.Screen {
	won := &result.Screen{Parts: parts}
	p.table.On.Won = won.Announce
	return []screen.Screen{
		won,
		&newgame.Screen{Parts: parts, Games: p.games, Coach: p.coach, Build: start.Build, Today: start.Today},
		&statistics.Screen{Parts: parts, Games: p.games},
		&share.Screen{Parts: parts, Address: start.Address},
	}
}
