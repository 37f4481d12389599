package screen

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/opener"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

const mostBests = 10

func (s *progressScreen) fillBests(panel *view.Panel) {
	panel.Flag(protocol.ManyGamesWon, s.wonAnotherGame())
	wins := s.library.Statistics(s.rules, s.suits).Counted()
	panel.Say(protocol.Averages, averages(wins))
	wins = slices.DeleteFunc(wins, func(w library.Win) bool { return w.Deleted })
	slices.SortFunc(wins, s.better)
	for place, w := range wins[:min(len(wins), mostBests)] {
		figure, other := strconv.Itoa(w.Result.Score), message.New("game.progress", "moves", w.Result.Moves, "time", message.Clock(w.Result.Millis))
		if s.byTime {
			figure, other = message.Clock(w.Result.Millis), message.New("progress.score", "score", w.Result.Score)
		}
		panel.Add(protocol.BestGames, view.Row(strconv.Itoa(place)).
			With(protocol.TryRef, w.Ref()).
			With(protocol.BestFigure, figure).
			With(protocol.BestDetails, panel.Text(s.dated(w.Try, other))).
			With(protocol.BestHinted, view.Flag(w.Result.Help == library.WithHints)))
	}
}

// dated puts before some words the day on which a game was played or, if that is not known, its name.
func (s *common) dated(t *library.Try, words message.Message) message.Message {
	if t.Date == 0 {
		return message.New("history.daily", "name", opener.Title(t), "level", words)
	}
	return message.New("history.dated", "day", message.Day(s.device.DayOf(t.Date)), "details", words)
}

func (s *progressScreen) better(a, b library.Win) int {
	score, time, age := b.Result.Score-a.Result.Score, a.Result.Millis-b.Result.Millis, a.Result.At-b.Result.At
	if s.byTime {
		return cmp.Or(time, score, age)
	}
	return cmp.Or(score, time, age)
}

// wonAnotherGame spares the choice of game to those who play only the one in hand.
func (s *progressScreen) wonAnotherGame() bool {
	for _, rules := range game.AllRules() {
		for _, suits := range game.Levels() {
			if rules != s.table.About().Deal.Rules && s.library.Statistics(rules, suits).Won > 0 {
				return true
			}
		}
	}
	return false
}

func averages(wins []library.Win) message.Message {
	if len(wins) == 0 {
		return message.New("progress.no-wins")
	}
	var sum library.Marks
	for _, w := range wins {
		sum.Score += w.Result.Score
		sum.Millis += w.Result.Millis
		sum.Moves += w.Result.Moves
	}
	mean := func(total int) int { return (total + len(wins)/2) / len(wins) }
	return message.New("progress.averages", "wins", len(wins), "score", mean(sum.Score), "moves", mean(sum.Moves), "time", message.Clock(mean(sum.Millis)))
}
