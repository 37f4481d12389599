// Package statistics is the statistics screen, with its backups and its reset.
package statistics

import (
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/games"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/notice"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/view"
)

// A Screen holds the work that the player has asked for, until it is stored or has failed.
type Screen struct {
	screen.Parts
	Games    *games.Games
	Notices  *notice.Notices
	CanShare func(files bool) bool

	canSend bool // the device can share a file

	export protocol.Action // the button that was pressed, while the export waits for every game
	reset  resetStage

	backup    *library.Backup // while it is checked, and then awaits the player's yes
	importing *library.Import
	long      bool    // the check took more than one step
	stepAt    float64 // when it takes the next
}

type resetStage uint8

const (
	readingForReset resetStage = iota + 1
	storingReset
)

// Handle takes the screen's buttons, and a chosen file.
func (s *Screen) Handle(event protocol.Event) bool {
	switch e := event.(type) {
	case protocol.Acted:
		return s.act(e.Action)
	case protocol.FileChosen:
		s.startCheck(e)
	case protocol.Woke:
		if s.checking() {
			s.check()
		}
	}
	return false
}

func (s *Screen) isOpen() bool { return s.Dialogs.Is(protocol.StatisticsDialog) }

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
			s.Dialogs.Back()
			s.Library.Store.Refresh()
			s.reset = readingForReset
		}
	case protocol.Export, protocol.SendBackup:
		s.startExport(a)
	case protocol.ConfirmImport, protocol.MergeImport:
		s.startImport(a == protocol.ConfirmImport)
	case protocol.CancelImport:
		s.cancelImport()
	case protocol.SaveAside:
		if aside := s.Library.Store.Aside(); aside != "" {
			s.Out.Emit(protocol.Download("spinneret-damaged-save.txt", aside))
		}
	default:
		return false
	}
	return true
}

// Waiting reports whether a reset, an export or an import waits for the store.
func (s *Screen) Waiting() bool { return s.reset != 0 || s.exporting() || s.importing != nil }

// Continue takes each of them as far as the store has come.
func (s *Screen) Continue() {
	s.continueReset()
	if s.importing != nil && s.importing.State != library.ImportRunning {
		s.finishImport()
	}
	if s.exporting() && s.Library.Store.Idle() {
		s.finishExport()
	}
}

func (s *Screen) continueReset() {
	switch store := s.Library.Store; {
	case s.reset == readingForReset && store.Whole():
		s.Library.ResetStatistics()
		s.reset = storingReset
	case s.reset == readingForReset && store.Idle():
		s.reset = 0
		s.warn(message.New("store.unread"))
	case s.reset == storingReset && store.Saved():
		s.reset = 0
		s.tell(message.New("statistics.reset"))
	case s.reset == storingReset && store.Idle():
		s.reset = 0
		s.warn(message.New("store.not-stored"))
	}
}

// tell gives a result in the dialog, or under the table if the player has left it meanwhile.
func (s *Screen) tell(result message.Message) {
	if s.isOpen() {
		s.Dialogs.Tell(result)
	} else {
		s.Notices.Tell(result)
	}
}

// warn is tell for a failure, which must not be missed.
func (s *Screen) warn(result message.Message) {
	if s.isOpen() {
		s.Dialogs.Tell(result)
	} else {
		s.Notices.Warn(result)
	}
}

// Fill shows the figures and charts of each level, for the game in hand.
func (s *Screen) Fill(panel *view.Panel) {
	if !s.isOpen() {
		return
	}
	rules := s.Table.About().Deal.Rules
	panel.Flag(protocol.FiguresOf[rules], true)
	panel.Flag(protocol.Unread, s.Library.Store.Unreadable())
	s.fillProgress(panel)
	if !s.Library.Store.Complete() {
		return
	}
	unsorted := 0
	for _, suits := range game.Levels() {
		level := s.Library.Statistics(rules, suits)
		fillFigures(panel, rules, suits, level)
		fillRecent(panel, rules, suits, level)
		fillTrend(panel, suits, level)
		fillLosses(panel, suits, level)
		unsorted += level.Unsorted()
	}
	panel.Flag(protocol.AnyUnsorted, unsorted > 0)
	panel.Flag(protocol.AnyTrend, len(panel.Lists[protocol.Trends]) > 0)
	panel.Flag(protocol.AnyLoss, len(panel.Lists[protocol.Losses]) > 0)
	panel.Flag(protocol.CanSendBackup, s.canSend)
	panel.Flag(protocol.AnyAside, s.Library.Store.Aside() != "")
}

func fillFigures(panel *view.Panel, rules game.Rules, suits int, l *library.Statistics) {
	ifAny := func(field protocol.PerLevel[protocol.Field], games int, figure string) {
		if games == 0 {
			figure = "–"
		}
		panel.Set(field.Of(rules, suits), figure)
	}
	panel.Count(protocol.Played.Of(rules, suits), l.Played)
	panel.Count(protocol.WonGames.Of(rules, suits), l.Won)
	for help, field := range protocol.WinsBy {
		panel.Count(field.Of(rules, suits), l.Wins[help])
	}
	panel.Count(protocol.Unsorted.Of(rules, suits), l.Unsorted())
	panel.Count(protocol.Streak.Of(rules, suits), l.Streak)
	panel.Count(protocol.Longest.Of(rules, suits), l.Longest)
	ifAny(protocol.Rate, l.Played, panel.Text(percent(l.Rate())))
	ifAny(protocol.TopScore, l.Best.Moves, strconv.Itoa(l.Best.Score))
	ifAny(protocol.TopTime, l.Best.Moves, message.Clock(l.Best.Millis))
	ifAny(protocol.TopMoves, l.Best.Moves, strconv.Itoa(l.Best.Moves))
}
