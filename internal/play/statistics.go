package play

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/save"
	"github.com/spinneret/spinneret/internal/play/stats"
	"github.com/spinneret/spinneret/internal/play/words"
)

// figures are the rows of the statistics, in order.
var figures = []struct {
	name string
	of   func(*stats.Level) string
}{
	{"played", func(l *stats.Level) string { return itoa(l.Played) }},
	{"won", func(l *stats.Level) string { return itoa(l.Won) }},
	{"rate", func(l *stats.Level) string { return ifAny(l.Played, words.Percent(l.Rate())) }},
	{"streak", func(l *stats.Level) string { return itoa(l.Streak()) }},
	{"longest", func(l *stats.Level) string { return itoa(l.Longest) }},
	{"score", func(l *stats.Level) string { return ifAny(l.Won, itoa(l.Best.Score)) }},
	{"time", func(l *stats.Level) string { return ifAny(l.Won, words.Clock(l.Best.Millis)) }},
	{"moves", func(l *stats.Level) string { return ifAny(l.Won, itoa(l.Best.Moves)) }},
}

func ifAny(games int, figure string) string {
	if games == 0 {
		return words.NoFigure
	}
	return figure
}

func (p *Player) fillStatistics(panel *Panel) {
	const topScore = game.StartScore + game.Runs*game.RunBonus
	for _, suits := range game.Levels() {
		level, suffix := &p.store.Profile.Level(suits).Level, "-"+itoa(suits)
		for _, f := range figures {
			panel.set(f.name+suffix, f.of(level))
		}
		endings := map[stats.Ending]int{}
		for i, result := range level.Recent {
			endings[result.Ending]++
			panel.add("recent"+suffix, Fields{
				{"key", itoa(i)},
				{"ending", string(rune(result.Ending))},
				{"height", itoa(100*result.Score/topScore) + "%"},
			})
		}
		panel.set("chart"+suffix, words.RecentGames(suits, endings[stats.Won], endings[stats.GaveUp], endings[stats.Assisted]))
	}
	panel.set("any-aside", flag(p.store.aside != ""))
}

func (p *Player) resetStatistics() {
	if p.inDialog(reset) {
		p.store.Change("", (*save.Profile).ResetStatistics)
		p.record.Tally = save.Tally{}
		p.dismissDialog()
		p.note(words.StatisticsGone)
	}
}
