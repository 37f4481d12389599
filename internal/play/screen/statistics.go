package screen

import (
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// A statisticsScreen holds the work that the player has asked for, until it is stored or has failed.
type statisticsScreen struct {
	*common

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

func (s *statisticsScreen) isOpen() bool { return s.dialogs.Is(protocol.StatisticsDialog) }

func (s *statisticsScreen) open() {
	s.dialogs.Open(protocol.StatisticsDialog)
	s.canSend = s.device.CanShare(true)
}

func (s *statisticsScreen) act(a protocol.Action) {
	switch a {
	case protocol.ShowStatistics:
		s.open()
	case protocol.Reset:
		s.dialogs.Ask(protocol.ResetDialog, protocol.StatisticsDialog)
	case protocol.ConfirmReset:
		if s.dialogs.Is(protocol.ResetDialog) {
			s.dialogs.Back()
			s.library.Store.Refresh()
			s.reset = readingForReset
		}
	case protocol.Export, protocol.SendBackup:
		s.startExport(a)
	case protocol.ConfirmImport, protocol.MergeImport:
		s.startImport(a == protocol.ConfirmImport)
	case protocol.CancelImport:
		s.cancelImport()
	case protocol.SaveAside:
		if aside := s.library.Store.Aside(); aside != "" {
			s.out.Emit(protocol.Download("spinneret-damaged-save.txt", aside))
		}
	}
}

// waitsForStore reports whether a reset, an export or an import waits for the store.
func (s *statisticsScreen) waitsForStore() bool {
	return s.reset != 0 || s.exporting() || s.importing != nil
}

// proceed takes each of them as far as the store has come.
func (s *statisticsScreen) proceed() {
	s.continueReset()
	if s.importing != nil && s.importing.State != library.ImportRunning {
		s.finishImport()
	}
	if s.exporting() && s.library.Store.Idle() {
		s.finishExport()
	}
}

func (s *statisticsScreen) continueReset() {
	switch store := s.library.Store; {
	case s.reset == readingForReset && store.Whole():
		s.library.ResetStatistics()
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
func (s *statisticsScreen) tell(result message.Message) {
	if s.isOpen() {
		s.dialogs.Tell(result)
	} else {
		s.notices.Tell(result)
	}
}

// warn is tell for a failure, which must not be missed.
func (s *statisticsScreen) warn(result message.Message) {
	if s.isOpen() {
		s.dialogs.Tell(result)
	} else {
		s.notices.Warn(result)
	}
}

// fill shows the figures and charts of each level, for the game in hand.
func (s *statisticsScreen) fill(panel *view.Panel) {
	if !s.isOpen() {
		return
	}
	rules := s.table.About().Deal.Rules
	panel.Flag(protocol.FiguresOf[rules], true)
	panel.Flag(protocol.Unread, s.library.Store.Unreadable())
	s.fillProgress(panel)
	if !s.library.Store.Complete() {
		return
	}
	unsorted := 0
	for _, suits := range game.Levels() {
		level := s.library.Statistics(rules, suits)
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
	panel.Flag(protocol.AnyAside, s.library.Store.Aside() != "")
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
