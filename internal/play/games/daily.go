package games

import (
	"cmp"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/calendar"
	"github.com/spinneret/spinneret/internal/play/daily"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/link"
)

// Daily returns a new try at a day's deal.
func Daily(suits int, day calendar.Day) library.Try {
	return library.Try{Kind: library.Daily, Deal: daily.Deal(suits, int(day)), Day: day}
}

// NextLevel returns the first count of suits, from one given, whose deal of a day is not yet won, or 0.
func (g *Games) NextLevel(from int, day calendar.Day) int {
	for _, suits := range game.Levels() {
		if suits >= from && !g.library.Statistics(game.Rules{}, suits).DayWon(day) {
			return suits
		}
	}
	return 0
}

// OpenToday opens today's deal at the player's level or, once that is won, at one that is not.
func (g *Games) OpenToday() { g.ask(request{step: todaysDeal}) }

func (g *Games) openToday() {
	day, suits := g.start.Today(), g.library.LastLevel()
	if now := g.table.About(); now.Kind == library.Daily && now.Day == day {
		suits = now.Deal.Suits
	}
	g.OpenDaily(cmp.Or(g.NextLevel(suits, day), g.NextLevel(1, day), suits), day)
}

// OpenDaily opens or resumes a day's deal. It gives nothing up.
func (g *Games) OpenDaily(suits int, day calendar.Day) { g.ask(request{linkedDeal, Daily(suits, day)}) }

// TodayWaits reports whether today's deal has yet to be won at any level.
func (g *Games) TodayWaits() bool {
	if !g.library.Store.Complete() {
		return false
	}
	_, results := g.library.Revision()
	if day := g.start.Today(); day != g.today.day || results != g.today.results {
		g.today = todaysMark{day, results, true}
		for _, suits := range game.Levels() {
			g.today.waits = g.today.waits && !g.library.Statistics(game.Rules{}, suits).DayWon(day)
		}
	}
	return g.today.waits
}

// A todaysMark spares each move the statistics.
type todaysMark struct {
	day     calendar.Day
	results int
	waits   bool
}

// parse reads a link, and refuses a day that has not begun anywhere on Earth.
func (g *Games) parse(fragment string) (*link.Link, *link.Fault) {
	const hour, earliestZone = 3_600_000, 14
	target, fault := link.Parse(fragment)
	if target != nil && target.Daily && int(target.Day) > (g.library.Now()+earliestZone*hour)/(24*hour) {
		return nil, &link.Fault{Part: "daily", Cause: message.New("link.future")}
	}
	return target, fault
}
