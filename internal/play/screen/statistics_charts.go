package screen

import (
	"slices"
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// How many games have a bar, and how many points a line has at most.
const recentGames, linePoints = 30, 60

func fillRecent(panel *view.Panel, rules game.Rules, suits int, l *library.Statistics) {
	topScore := game.StartScore + rules.Runs()*game.RunBonus
	var endings [256]int
	for i, o := range l.Outcomes[max(len(l.Outcomes)-recentGames, 0):] {
		endings[o.Letter]++
		panel.Add(protocol.Recent.Of(rules, suits), view.Row(strconv.Itoa(i)).
			With(protocol.RecentEnding, string(rune(o.Letter))).
			With(protocol.RecentHeight, strconv.Itoa(100*o.Score/topScore)+"%"))
	}
	panel.Say(protocol.Chart.Of(rules, suits), message.New("statistics.chart", "level", message.Level(suits),
		"won", endings[library.OutcomeWon], "left", endings[library.OutcomeGivenUp], "assisted", endings[library.OutcomeAssisted]))
}

func fillTrend(panel *view.Panel, suits int, l *library.Statistics) {
	if rates, window := l.Trend(linePoints); len(rates) > 0 {
		addLine(panel, protocol.Trends, suits, rates, 100, message.New("statistics.trend",
			"level", message.Level(suits), "first", rates[0], "last", rates[len(rates)-1], "games", window))
	}
}

func fillLosses(panel *view.Panel, suits int, l *library.Statistics) {
	losses := l.Losses[max(len(l.Losses)-linePoints, 0):]
	if len(losses) == 0 {
		return
	}
	percents, sum := make([]int, len(losses)), 0
	for i, thousandths := range losses {
		percents[i] = (thousandths + 5) / 10
		sum += thousandths
	}
	const step = 20
	addLine(panel, protocol.Losses, suits, percents, (slices.Max(percents)/step+1)*step, message.New("statistics.losses",
		"level", message.Level(suits), "mean", (sum/len(losses)+5)/10, "games", len(losses)))
}

// addLine draws percentages from 0 to top, in a box of 1000 by 100.
func addLine(panel *view.Panel, list protocol.List, suits int, values []int, top int, caption message.Message) {
	if len(values) == 1 {
		values = append(values, values[0])
	}
	points := ""
	for i, value := range values {
		points += strconv.Itoa(1000*i/(len(values)-1)) + "," + strconv.Itoa(100-100*value/top) + " "
	}
	panel.Add(list, view.Row(strconv.Itoa(suits)).
		With(protocol.LinePoints, points).
		With(protocol.LineTop, panel.Text(percent(top))).
		With(protocol.LineCaption, panel.Text(caption)))
}

func percent(n int) message.Message { return message.New("format.percent", "n", n) }
