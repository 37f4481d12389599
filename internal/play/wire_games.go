package play

import (
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/screen/history"
	"github.com/spinneret/spinneret/internal/play/screen/newgame"
	"github.com/spinneret/spinneret/internal/play/screen/result"
	"github.com/spinneret/spinneret/internal/play/screen/share"
	"github.com/spinneret/spinneret/internal/play/screen/statistics"
	"github.com/spinneret/spinneret/internal/play/screen/today"
)

// gameScreens are the screens that work with the library's games.
func (p *Player) gameScreens(parts screen.Parts, start Start) []screen.Screen {
	won := &result.Screen{Parts: parts, Games: p.games}
	p.table.On.Won = won.Announce
	p.newGame = &newgame.Screen{Parts: parts, Games: p.games, Coach: p.coach, Build: start.Build, Today: start.Today}
	return []screen.Screen{
		won,
		p.newGame,
		today.Screen{Parts: parts, Games: p.games},
		&history.Screen{Parts: parts, Games: p.games, DayOf: start.DayOf, Press: func(a protocol.Action) { p.route(protocol.Acted{Action: a}) }},
		&statistics.Screen{Parts: parts, Games: p.games, CanShare: start.CanShare},
		&share.Screen{Parts: parts, Address: start.Address, CanShare: start.CanShare},
	}
}
