package statistics

import (
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library/backup"
	"github.com/spinneret/spinneret/internal/play/library/record"
	"github.com/spinneret/spinneret/internal/play/library/statistics"
	"github.com/spinneret/spinneret/internal/play/link"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// export hands over a backup: to the device's share sheet if that is asked for and one file will do.
func (s *Screen) export(send bool) {
	s.Table.KeepTime()
	files := s.Library.Export()
	if send && len(files) == 1 {
		s.Out.Emit(protocol.ShareFile("spinneret-backup.txt", files[0]))
		return
	}
	part := ""
	for i, text := range files {
		s.Out.Emit(protocol.Download("spinneret-backup"+part+".txt", text))
		part = "-" + strconv.Itoa(i+2)
	}
	s.Dialogs.Tell(message.New("backup.exported", "files", len(files)))
}

// offerImport checks the whole file before asking whether to import it.
func (s *Screen) offerImport(file protocol.FileChosen) {
	records, cause := s.read(file)
	if s.backup = records; records == nil {
		s.open()
		s.Dialogs.Tell(message.New("backup.bad", "cause", cause))
		return
	}
	played, unfinished := 0, records.Tries(func(t *record.Try) bool {
		return t.Kind != record.Practice && t.Line != "" && t.Result.Ending == ""
	})
	for _, suits := range game.Levels() {
		played += statistics.Of(records, suits).Played
	}
	s.Dialogs.Ask(protocol.ImportDialog, protocol.StatisticsDialog)
	s.Dialogs.Show(message.New("backup.holds", "played", played, "unfinished", len(unfinished)))
}

// read returns a backup, or the cause of its refusal.
func (s *Screen) read(file protocol.FileChosen) (*record.Set, message.Message) {
	switch {
	case file.Size > backup.MaxBytes:
		return nil, message.New("fault.too-large", "megabytes", backup.MaxBytes>>20)
	case file.Unreadable:
		return nil, message.New("backup.unreadable")
	}
	records, fault := s.Library.Check(file.Text)
	if fault == nil {
		return records, message.Message{}
	}
	cause := message.New("backup.cause", "cause", string(fault.Cause))
	if fault.Field != "" {
		cause = link.At(fault.Field, cause)
	}
	if fault.Line > 0 {
		cause = message.New("fault.at-line", "line", fault.Line, "cause", cause)
	}
	return nil, cause
}

func (s *Screen) importBackup(merge bool) {
	if !s.Dialogs.Is(protocol.ImportDialog) {
		return
	}
	note := message.New("backup.imported")
	if merge {
		note = message.New("backup.merged")
		s.Library.Merge(s.backup)
		s.Games.CatchUp()
	} else {
		s.Library.Replace(s.backup)
		s.Games.Replaced()
	}
	s.backup = nil
	s.open()
	s.Out.Hush()
	s.Dialogs.Tell(note)
}
