package opener

import (
	"cmp"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/daily"
	"github.com/spinneret/spinneret/internal/play/library"
)

// Daily returns a new try at a day's deal.
func Daily(suits int, day daily.Day) library.Try {
	return library.Try{Kind: library.Daily, Deal: daily.Deal(suits, int(day)), Day: day}
}

// A todaysMark spares each move the statistics.
type todaysMark struct {
	day     daily.Day
	results int
	waits   bool
}

// Dailies open each day's deals.
type Dailies struct {
	*common
	today todaysMark
}

// NextLevel returns the first count of suits, from one given, whose deal of a day is not yet won, or 0.
func (d *Dailies) NextLevel(from int, day daily.Day) int {
	for _, suits := range game.Levels() {
		if suits >= from && !d.library.Statistics(game.Rules{}, suits).DayWon(day) {
			return suits
		}
	}
	return 0
}

// OpenToday opens today's deal at the player's level or, once that is won, at one that is not.
func (d *Dailies) OpenToday() { d.opener.ask(request{step: todaysDeal}) }

func (d *Dailies) openToday() {
	day, suits := d.opener.start.Today(), d.library.LastLevel()
	if now := d.table.About(); now.Kind == library.Daily && now.Day == day {
		suits = now.Deal.Suits
	}
	d.OpenDaily(cmp.Or(d.NextLevel(suits, day), d.NextLevel(1, day), suits), day)
}

// OpenDaily opens or resumes a day's deal. It gives nothing up.
func (d *Dailies) OpenDaily(suits int, day daily.Day) {
	d.opener.ask(request{step: linkedDeal, try: Daily(suits, day)})
}

// TodayWaits reports whether today's deal has yet to be won at any level.
func (d *Dailies) TodayWaits() bool {
	if !d.library.Store.Complete() {
		return false
	}
	_, results := d.library.Revision()
	if day := d.opener.start.Today(); day != d.today.day || results != d.today.results {
		d.today = todaysMark{day, results, true}
		for _, suits := range game.Levels() {
			d.today.waits = d.today.waits && !d.library.Statistics(game.Rules{}, suits).DayWon(day)
		}
	}
	return d.today.waits
}
