// Package statistics is the statistics screen, with its backups and its reset.
package statistics

import (
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/phrase"
	"github.com/spinneret/spinneret/internal/play/games"
	"github.com/spinneret/spinneret/internal/play/library/record"
	"github.com/spinneret/spinneret/internal/play/library/statistics"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/view"
)

// A Screen holds the backup that awaits the player's yes.
type Screen struct {
	screen.Parts
	Games *games.Games

	backup *record.Set
}

// Handle takes the screen's buttons, and a chosen file.
func (s *Screen) Handle(event protocol.Event) bool {
	switch e := event.(type) {
	case protocol.Acted:
		return s.act(e.Action)
	case protocol.FileChosen:
		s.offerImport(e)
	}
	return false
}

func (s *Screen) act(a protocol.Action) bool {
	switch a {
	case protocol.ShowStatistics:
		s.Dialogs.Open(protocol.StatisticsDialog)
	case protocol.Reset:
		s.Dialogs.Ask(protocol.ResetDialog, protocol.StatisticsDialog)
	case protocol.ConfirmReset:
		if s.Dialogs.Is(protocol.ResetDialog) {
			s.Library.ResetStatistics()
			s.Dialogs.Back()
			s.Dialogs.Tell(message.New("statistics.reset"))
		}
	case protocol.Export:
		s.Library.WhenComplete(s.export)
	case protocol.ConfirmImport:
		s.importBackup()
	case protocol.SaveAside:
		if aside := s.Library.Aside(); aside != "" {
			s.Out.Emit(protocol.Download("spinneret-damaged-save.txt", aside))
		}
	default:
		return false
	}
	return true
}

// Fill shows the figures and charts of each level.
func (s *Screen) Fill(panel *view.Panel) {
	if !s.Dialogs.Is(protocol.StatisticsDialog) || !s.Library.Complete() {
		return
	}
	for _, suits := range game.Levels() {
		level := s.Library.Level(suits)
		fillFigures(panel, suits, level)
		fillChart(panel, suits, level)
	}
	panel.Flag(protocol.AnyAside, s.Library.Aside() != "")
}

func fillFigures(panel *view.Panel, suits int, l *statistics.Level) {
	ifAny := func(field protocol.PerLevel, games int, figure string) {
		if games == 0 {
			figure = "–"
		}
		panel.Set(field.Of(suits), figure)
	}
	panel.Count(protocol.Played.Of(suits), l.Played)
	panel.Count(protocol.WonGames.Of(suits), l.Won)
	panel.Count(protocol.Streak.Of(suits), l.Streak)
	panel.Count(protocol.Longest.Of(suits), l.Longest)
	ifAny(protocol.Rate, l.Played, panel.Text(message.New("format.percent", "n", l.Rate())))
	ifAny(protocol.TopScore, l.Best.Moves, strconv.Itoa(l.Best.Score))
	ifAny(protocol.TopTime, l.Best.Moves, phrase.Clock(l.Best.Millis))
	ifAny(protocol.TopMoves, l.Best.Moves, strconv.Itoa(l.Best.Moves))
}

func fillChart(panel *view.Panel, suits int, l *statistics.Level) {
	const topScore = game.StartScore + game.Runs*game.RunBonus
	var endings [256]int
	for i, result := range l.Outcomes[max(len(l.Outcomes)-30, 0):] {
		endings[result.Letter]++
		panel.Add(protocol.Recent[suits/2], view.Row(strconv.Itoa(i)).
			With(protocol.RecentEnding, string(rune(result.Letter))).
			With(protocol.RecentHeight, strconv.Itoa(100*result.Score/topScore)+"%"))
	}
	panel.Say(protocol.Chart.Of(suits), message.New("statistics.chart",
		"level", phrase.Level(suits), "won", endings[record.OutcomeWon], "left", endings[record.OutcomeGivenUp], "assisted", endings[record.OutcomeAssisted]))
}
