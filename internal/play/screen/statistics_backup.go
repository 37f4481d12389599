package screen

import (
	"strconv"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/link"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

func (s *statisticsScreen) exporting() bool { return s.export != protocol.Action{} }

// startExport first looks for what other tabs have stored.
func (s *statisticsScreen) startExport(button protocol.Action) {
	s.table.Saver.SaveTime()
	s.library.Store.Refresh()
	s.export = button
	if !s.library.Store.Whole() {
		s.dialogs.Show(message.New("store.reading"))
	}
}

// finishExport hands over a backup: to the device's share sheet if that is asked for and one file will do.
// If the store cannot be read, the tab's own games may be nowhere else, so they are handed over as a part.
func (s *statisticsScreen) finishExport() {
	send := s.export == protocol.SendBackup
	s.export = protocol.Action{}
	name, files := "spinneret-backup", s.library.Export()
	result := message.New("backup.exported", "files", len(files))
	if send && len(files) == 1 {
		result = message.Message{}
	}
	if !s.library.Store.Whole() {
		held := s.library.Tries(func(t *library.Try) bool { return t.Kind != library.Practice && t.Line != "" })
		if len(held) == 0 {
			s.warn(message.New("store.unread"))
			return
		}
		name, result = "spinneret-partial-backup", message.New("backup.partial", "games", len(held))
	}
	for i, text := range files {
		switch {
		case send && len(files) == 1:
			s.out.Emit(protocol.ShareFile(name+".txt", text))
		case i == 0:
			s.out.Emit(protocol.Download(name+".txt", text))
		default:
			s.out.Emit(protocol.Download(name+"-"+strconv.Itoa(i+1)+".txt", text))
		}
	}
	s.tell(result)
}

// startCheck checks the whole file before asking whether to import it.
func (s *statisticsScreen) startCheck(file protocol.FileChosen) {
	if s.importing != nil {
		return
	}
	s.open()
	s.backup, s.long = nil, false
	switch {
	case file.Size > library.MaxBackupBytes:
		s.refuse(message.New("fault.too-large", "megabytes", library.MaxBackupBytes>>20))
	case file.Unreadable:
		s.refuse(message.New("backup.unreadable"))
	default:
		s.backup = s.library.ReadBackup(file.Text)
		s.check()
	}
}

func (s *statisticsScreen) checking() bool { return s.backup != nil && !s.backup.Checked() }

// wakeAt returns when a check goes on, or 0.
func (s *statisticsScreen) wakeAt() float64 {
	if s.checking() {
		return s.stepAt
	}
	return 0
}

func (s *statisticsScreen) wake() {
	if s.checking() {
		s.check()
	}
}

// check takes one step. Leaving the screen ends the check.
func (s *statisticsScreen) check() {
	if !s.isOpen() {
		s.backup = nil
		return
	}
	s.backup.Step()
	s.stepAt = s.out.Now() + 1
	switch {
	case s.backup.Fault != nil:
		s.refuse(causeOf(s.backup.Fault))
	case s.backup.Checked():
		played, unfinished := s.backup.Games()
		s.dialogs.Ask(protocol.ImportDialog, protocol.StatisticsDialog)
		s.dialogs.Show(message.New("backup.holds", "played", played, "unfinished", unfinished))
	case !s.long:
		s.long = true
		s.dialogs.Tell(message.New("backup.checking"))
	}
}

func (s *statisticsScreen) refuse(cause message.Message) {
	s.backup = nil
	s.dialogs.Tell(message.New("backup.bad", "cause", cause))
}

func causeOf(fault *library.Fault) message.Message {
	cause := message.New("backup.cause", "cause", string(fault.Cause))
	if fault.Field != "" {
		cause = link.At(fault.Field, cause)
	}
	if fault.Line > 0 {
		cause = message.New("fault.at-line", "line", fault.Line, "cause", cause)
	}
	return cause
}

// startImport stores the backup. That goes on if the player leaves the screen.
func (s *statisticsScreen) startImport(replace bool) {
	if !s.dialogs.Is(protocol.ImportDialog) {
		return
	}
	s.importing, s.backup = s.library.Store.Import(s.backup, replace), nil
	s.open()
	if s.long {
		s.dialogs.Tell(message.New("backup.storing"))
	} else if !s.library.Store.Whole() {
		s.dialogs.Show(message.New("backup.storing"))
	}
}

func (s *statisticsScreen) cancelImport() {
	if s.checking() {
		s.backup = nil
		s.tell(message.New("backup.cancelled"))
	}
	s.library.Store.CancelImport()
}

func (s *statisticsScreen) finishImport() {
	done := s.importing
	s.importing = nil
	switch {
	case done.State == library.ImportCancelled:
		s.tell(message.New("backup.cancelled"))
	case done.State == library.ImportTooLarge:
		s.warn(message.New("backup.no-room"))
	case done.State == library.ImportFailed:
		s.warn(message.New("backup.failed"))
	case done.Replaces:
		wasOpen := s.isOpen()
		s.opener.Replaced()
		if wasOpen {
			s.open() // dealing a game closes it
		}
		s.out.Hush()
		s.tell(message.New("backup.imported"))
	default:
		s.opener.CatchUp()
		s.tell(message.New("backup.merged"))
	}
}

func (s *statisticsScreen) fillProgress(panel *view.Panel) {
	switch {
	case s.checking():
		panel.Count(protocol.ImportProgress, s.backup.Percent())
	case s.importing != nil && s.long:
		panel.Count(protocol.ImportProgress, s.importing.Percent())
	}
}
