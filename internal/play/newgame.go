package play

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/calendar"
	"github.com/spinneret/spinneret/internal/play/save"
	"github.com/spinneret/spinneret/internal/play/words"
	"github.com/spinneret/spinneret/internal/solver"
)

var kinds = []save.Kind{save.Random, save.Winnable, save.Gentle, save.Daily, save.ByNumber}

// A choice is the state of the new-game screen.
type choice struct {
	order
	number     string
	today, day calendar.Day
	month      calendar.Month // the one that the calendar shows
}

func (p *Player) openNewGame() {
	p.openDialog(string(newGame))
	suits, _ := strconv.Atoi(p.value(lastLevel))
	today := p.start.Today()
	p.dialog.choice = choice{order: order{save.Kind(p.value(lastKind)), suits}, today: today, day: today, month: today.Month()}
	p.prepare(p.dialog.choice.order)
}

func (p *Player) changeChoice(e Changed) {
	if !p.inDialog(newGame) {
		return
	}
	c := &p.dialog.choice
	switch {
	case e.Name == "level" && slices.Contains(lastLevel.choices, e.Value):
		c.suits, _ = strconv.Atoi(e.Value)
	case e.Name == "kind" && slices.Contains(kinds, save.Kind(e.Value)):
		c.kind = save.Kind(e.Value)
	case e.Name == "number":
		c.number = e.Value
	}
	p.dialog.note, p.dealer.waiting = "", false
	p.prepare(c.order)
}

func (p *Player) pickDay(day int) {
	if c := &p.dialog.choice; day >= 0 && calendar.Day(day) <= c.today {
		c.day = calendar.Day(day)
	}
}

func (p *Player) turnMonth(by int) {
	c := &p.dialog.choice
	c.month = min(max(c.month+calendar.Month(by), 0), c.today.Month())
	p.say(words.Month(c.month))
}

func (p *Player) startChosen() {
	if !p.inDialog(newGame) {
		return
	}
	c := p.dialog.choice
	p.set(lastLevel, itoa(c.suits))
	p.set(lastKind, string(c.kind))
	switch c.kind {
	case save.Random:
		p.startGame(p.randomGame(c.suits))
	case save.Daily:
		p.startGame(save.Game{Kind: save.Daily, Deal: solver.Daily(c.suits, int(c.day)), Day: c.day})
	case save.ByNumber:
		if chosen, err := c.typedDeal(); err == nil {
			p.startGame(save.Game{Kind: save.ByNumber, Deal: chosen})
		} else {
			p.note(words.BadNumber)
		}
	default:
		p.startOrder(c.order)
	}
}

// typedDeal reads a bare number, or a whole deal as the table shows it.
func (c choice) typedDeal() (game.Deal, error) {
	text := strings.ReplaceAll(strings.ReplaceAll(c.number, ",", ""), " ", "")
	if !strings.Contains(text, "-") {
		text = itoa(c.suits) + "-" + text
	}
	return game.ParseDeal(text)
}

func (p *Player) fillNewGame(panel *Panel) {
	c, tally := p.dialog.choice, p.record.Tally
	panel.set("level", itoa(c.suits))
	panel.set("kind", string(c.kind))
	panel.set("number", c.number)
	panel.set("kind-"+string(c.kind), flag(true))
	atStake := tally.Played && !tally.Won && !p.record.Assisted
	panel.set("gives-up", flag(atStake && p.store.Profile.Level(p.record.Deal.Suits).Streak() > 0))
	panel.set("finding", flag(p.dealer.waiting))
	if c.kind == save.Daily {
		p.fillCalendar(panel)
	}

	list := func(id int, name string, history save.History) {
		panel.add("unfinished", Fields{{"key", itoa(id)}, {"name", name}, {"progress", words.KeptGame(history.Played, history.Millis)}})
	}
	if p.record.Before.Line != "" {
		list(p.record.ID, words.BeforeRestart, p.record.Before)
	}
	for _, kept := range p.store.Profile.Games {
		if kept.ID != p.record.ID && kept.Unfinished() {
			list(kept.ID, titleOf(&kept), kept.History)
		}
	}
	panel.set("any-unfinished", flag(len(panel.Lists["unfinished"]) > 0))
}

// titleOf is nameOf, but a daily deal goes by its date.
func titleOf(g *save.Game) string {
	if g.Kind == save.Daily {
		return words.Daily(g.Day)
	}
	return nameOf(g)
}

func (p *Player) fillCalendar(panel *Panel) {
	c := p.dialog.choice
	panel.set("month", words.Month(c.month))
	panel.set("last-month", aria(c.month == c.today.Month()))
	for day := c.month.First(); day < (c.month + 1).First(); day++ {
		won := slices.Contains(p.store.Profile.Level(c.suits).DaysWon, day)
		panel.add("days", Fields{
			{"key", itoa(int(day))},
			{"number", itoa(day.Number())},
			{"name", words.CalendarDay(day, won)},
			{"weekday", itoa(day.Weekday() + 1)},
			{"won", flag(won)},
			{"chosen", aria(day == c.day)},
			{"future", flag(day > c.today)},
		})
	}
}
