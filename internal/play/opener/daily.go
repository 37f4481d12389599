package opener

import (
	"cmp"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/daily"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/link"
	"github.com/spinneret/spinneret/internal/play/link/carried"
)

// Daily returns a new try at a day's deal.
func Daily(suits int, day daily.Day) library.Try {
	return library.Try{Kind: library.Daily, Deal: daily.Deal(suits, int(day)), Day: day}
}

// NextLevel returns the first count of suits, from one given, whose deal of a day is not yet won, or 0.
func (o *Opener) NextLevel(from int, day daily.Day) int {
	for _, suits := range game.Levels() {
		if suits >= from && !o.library.Statistics(game.Rules{}, suits).DayWon(day) {
			return suits
		}
	}
	return 0
}

// OpenToday opens today's deal at the player's level or, once that is won, at one that is not.
func (o *Opener) OpenToday() { o.ask(request{step: todaysDeal}) }

func (o *Opener) openToday() {
	day, suits := o.start.Today(), o.library.LastLevel()
	if now := o.table.About(); now.Kind == library.Daily && now.Day == day {
		suits = now.Deal.Suits
	}
	o.OpenDaily(cmp.Or(o.NextLevel(suits, day), o.NextLevel(1, day), suits), day)
}

// OpenDaily opens or resumes a day's deal. It gives nothing up.
func (o *Opener) OpenDaily(suits int, day daily.Day) {
	o.ask(request{step: linkedDeal, try: Daily(suits, day)})
}

// TodayWaits reports whether today's deal has yet to be won at any level.
func (o *Opener) TodayWaits() bool {
	if !o.library.Store.Complete() {
		return false
	}
	_, results := o.library.Revision()
	if day := o.start.Today(); day != o.today.day || results != o.today.results {
		o.today = todaysMark{day, results, true}
		for _, suits := range game.Levels() {
			o.today.waits = o.today.waits && !o.library.Statistics(game.Rules{}, suits).DayWon(day)
		}
	}
	return o.today.waits
}

// A todaysMark spares each move the statistics.
type todaysMark struct {
	day     daily.Day
	results int
	waits   bool
}

// parse reads a link, and refuses a day that has not begun anywhere on Earth.
func (o *Opener) parse(fragment string) (*carried.Link, *link.Fault) {
	const hour, earliestZone = 3_600_000, 14
	target, fault := carried.Parse(fragment)
	if target != nil && int(target.Day) > (o.library.Now()+earliestZone*hour)/(24*hour) {
		return nil, &link.Fault{Part: "daily", Cause: message.New("link.future")}
	}
	return target, fault
}
