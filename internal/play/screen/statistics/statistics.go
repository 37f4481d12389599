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
	Games    *games.Games
	CanShare func(files bool) bool

	backup  *record.Set
	canSend bool // the device can share a file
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

func (s *Screen) open() {
	s.Dialogs.Open(protocol.StatisticsDialog)
	s.canSend = s.CanShare(true)
}

func (s *Screen) act(a protocol.Action) bool {
	switch a {
	case protocol.ShowStatistics:
		s.open()
	case protocol.Reset:
		s.Dialogs.Ask(protocol.ResetDialog, protocol.StatisticsDialog)
	case protocol.ConfirmReset:
		if s.Dialogs.Is(protocol.ResetDialog) {
			s.Library.ResetStatistics()
			s.Dialogs.Back()
			s.Dialogs.Tell(message.New("statistics.reset"))
		}
	case protocol.Export, protocol.SendBackup:
		s.Library.WhenComplete(func() { s.export(a == protocol.SendBackup) })
	case protocol.ConfirmImport, protocol.MergeImport:
		s.importBackup(a == protocol.MergeImport)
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
	unsorted := 0
	for _, suits := range game.Levels() {
		level := s.Library.Level(suits)
		fillFigures(panel, suits, level)
		fillRecent(panel, suits, level)
		fillTrend(panel, suits, level)
		fillLosses(panel, suits, level)
		unsorted += level.Unsorted()
	}
	panel.Flag(protocol.AnyUnsorted, unsorted > 0)
	panel.Flag(protocol.AnyTrend, len(panel.Lists[protocol.Trends]) > 0)
	panel.Flag(protocol.AnyLoss, len(panel.Lists[protocol.Losses]) > 0)
	panel.Flag(protocol.CanSendBackup, s.canSend)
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
	for help, field := range protocol.WinsBy {
		panel.Count(field.Of(suits), l.Wins[help])
	}
	panel.Count(protocol.Unsorted.Of(suits), l.Unsorted())
	panel.Count(protocol.Streak.Of(suits), l.Streak)
	panel.Count(protocol.Longest.Of(suits), l.Longest)
	ifAny(protocol.Rate, l.Played, panel.Text(percent(l.Rate())))
	ifAny(protocol.TopScore, l.Best.Moves, strconv.Itoa(l.Best.Score))
	ifAny(protocol.TopTime, l.Best.Moves, phrase.Clock(l.Best.Millis))
	ifAny(protocol.TopMoves, l.Best.Moves, strconv.Itoa(l.Best.Moves))
}
