package statistics

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/link"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/save"
)

func (s *Screen) export() {
	s.Table.KeepTime()
	s.Out.Emit(protocol.Download("spinneret-backup.txt", s.Library.Profile().Encode()))
	s.Dialogs.Tell(message.New("backup.exported"))
}

// offerImport checks the whole file before asking whether to import it.
func (s *Screen) offerImport(file protocol.FileChosen) {
	profile, cause := read(file)
	if !cause.Empty() {
		s.Dialogs.Open(protocol.StatisticsDialog)
		s.Dialogs.Tell(message.New("backup.bad", "cause", cause))
		return
	}
	played, unfinished := 0, 0
	for _, level := range profile.Levels {
		played += level.Played
	}
	for _, g := range profile.Games {
		if g.Unfinished() {
			unfinished++
		}
	}
	s.backup = file.Text
	s.Dialogs.Ask(protocol.ImportDialog, protocol.StatisticsDialog)
	s.Dialogs.Show(message.New("backup.holds", "played", played, "unfinished", unfinished))
}

// read returns a backup, or the cause of its refusal.
func read(file protocol.FileChosen) (*save.Profile, message.Message) {
	switch {
	case file.Size > protocol.MaxFileBytes:
		return nil, message.New("fault.too-large", "megabytes", protocol.MaxFileBytes>>20)
	case file.Unreadable:
		return nil, message.New("backup.unreadable")
	}
	profile, err := save.Decode(file.Text)
	fault, _ := err.(save.Fault)
	if err == nil {
		return profile, message.Message{}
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
	backup := s.backup
	s.Library.Change(func(profile *save.Profile) {
		imported, _ := save.Decode(backup) // checked when it was chosen
		*profile = *imported
	})
	s.Games.Imported()
	s.Dialogs.Back()
	s.Dialogs.Tell(message.New("backup.imported"))
}
