package play

import (
	"errors"

	"github.com/spinneret/spinneret/internal/play/link"
	"github.com/spinneret/spinneret/internal/play/save"
	"github.com/spinneret/spinneret/internal/play/words"
)

func (p *Player) exportBackup() {
	if p.clock.running {
		p.saveClock()
	}
	p.emit(Download{"spinneret-backup.txt", p.store.Profile.Encode()})
	p.note(words.Exported)
}

func (p *Player) downloadAside() {
	if p.store.aside != "" {
		p.emit(Download{"spinneret-damaged-save.txt", p.store.aside})
	}
}

// happen checks the whole file before asking whether to import it.
func (e FileChosen) happen(p *Player) {
	if !p.isOpen() {
		return
	}
	profile, err := e.read()
	if err != nil {
		p.openDialog(string(showStats))
		p.note(words.BadBackup(err.Error()))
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
	p.openDialog(importDialog)
	p.dialog.backup, p.dialog.note = e.Text, words.Backup(played, unfinished)
}

func (e FileChosen) read() (*save.Profile, error) {
	switch {
	case e.Size > link.MaxBytes:
		return nil, errors.New(words.TooLarge)
	case e.Unreadable:
		return nil, errors.New(words.FileUnreadable)
	}
	return save.Decode(e.Text)
}

func (p *Player) importBackup() {
	backup := p.dialog.backup
	if backup == "" {
		return
	}
	p.store.Change("", func(profile *save.Profile) {
		imported, _ := save.Decode(backup) // checked when it was chosen
		*profile = *imported
	})
	p.record, p.clock = save.Game{}, clock{}
	if games := p.store.Profile.Games; len(games) > 0 {
		p.lay(games[0])
	} else {
		p.switchTo(p.randomGame(1))
	}
	p.dismissDialog()
	p.note(words.Imported)
}
