package play

import (
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/screen/history"
	"github.com/spinneret/spinneret/internal/play/screen/newgame"
	"github.com/spinneret/spinneret/internal/play/screen/pause"
	"github.com/spinneret/spinneret/internal/play/screen/puzzles"
	"github.com/spinneret/spinneret/internal/play/screen/result"
	"github.com/spinneret/spinneret/internal/play/screen/review"
	"github.com/spinneret/spinneret/internal/play/screen/settings"
	"github.com/spinneret/spinneret/internal/play/screen/share"
	"github.com/spinneret/spinneret/internal/play/screen/statistics"
	"github.com/spinneret/spinneret/internal/play/screen/timeline"
	"github.com/spinneret/spinneret/internal/play/screen/today"
	"github.com/spinneret/spinneret/internal/play/screen/unseen"
	"github.com/spinneret/spinneret/internal/play/screen/verdict"
)

// makeScreens lists the screens in the order in which they are offered an event.
func (p *Player) makeScreens(start Start) {
	parts := screen.Parts{Out: p.out, Dialogs: p.dialogs, Library: p.library, Table: p.table}
	won := &result.Screen{Parts: parts, Games: p.games, FirstWeekday: start.FirstWeekday}
	p.table.On.Won = won.Announce
	p.newGame = &newgame.Screen{Parts: parts, Games: p.games, Coach: p.coach, Build: start.Build, Today: start.Today, FirstWeekday: start.FirstWeekday}
	p.statistics = &statistics.Screen{Parts: parts, Games: p.games, Notices: p.notices, CanShare: start.CanShare}
	list := &history.Screen{Parts: parts, Games: p.games, DayOf: start.DayOf, Press: func(a protocol.Action) { p.route(protocol.Acted{Action: a}) }}
	reviews := &review.Screen{Parts: parts, Analyst: p.coach.Analyst, Games: p.games}
	exercises := &puzzles.Screen{Parts: parts, Games: p.games}
	p.waiters = []screen.Waiter{p.games, p.statistics, list, reviews, exercises}
	p.screens = []screen.Screen{
		&settings.Screen{Parts: parts},
		&timeline.Screen{Parts: parts, Notices: p.notices},
		&unseen.Screen{Parts: parts},
		&pause.Screen{Parts: parts},
		won,
		p.newGame,
		&today.Screen{Parts: parts, Games: p.games},
		list,
		p.statistics,
		&share.Screen{Parts: parts, Address: start.Address, CanShare: start.CanShare},
		&verdict.Screen{Parts: parts, Coach: p.coach},
		reviews,
		exercises,
		p.dialogs,
	}
}
