package statistics

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library/backup"
	"github.com/spinneret/spinneret/internal/play/library/record"
	"github.com/spinneret/spinneret/internal/play/library/statistics"
	"github.com/spinneret/spinneret/internal/play/link"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

func (s *Screen) export() {
	s.Table.KeepTime()
	for _, text := range s.Library.Export() {
		s.Out.Emit(protocol.Download("spinneret-backup.txt", text))
	}
	s.Dialogs.Tell(message.New("backup.exported"))
}

// offerImport checks the whole file before asking whether to import it.
func (s *Screen) offerImport(file protocol.FileChosen) {
	records, cause := read(file)
	if !cause.Empty() {
		s.Dialogs.Open(protocol.StatisticsDialog)
		s.Dialogs.Tell(message.New("backup.bad", "cause", cause))
		return
	}
	played, unfinished := 0, len(records.Tries(func(t *record.Try) bool { return t.Line != "" && t.Result.Ending == "" }))
	for _, suits := range game.Levels() {
		played += statistics.Of(records, suits).Played
	}
	s.backup = records
	s.Dialogs.Ask(protocol.ImportDialog, protocol.StatisticsDialog)
	s.Dialogs.Show(message.New("backup.holds", "played", played, "unfinished", unfinished))
}

// read returns a backup, or the cause of its refusal.
func read(file protocol.FileChosen) (*record.Set, message.Message) {
	switch {
	case file.Size > backup.MaxBytes:
		return nil, message.New("fault.too-large", "megabytes", backup.MaxBytes>>20)
	case file.Unreadable:
		return nil, message.New("backup.unreadable")
	}
	records, fault := backup.Read(file.Text)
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

func (s *Screen) importBackup() {
	if !s.Dialogs.Is(protocol.ImportDialog) {
		return
	}
	s.Library.Replace(s.backup)
	s.Games.Replaced()
	s.Dialogs.Back()
	s.Dialogs.Tell(message.New("backup.imported"))
}
