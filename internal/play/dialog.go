package play

import "github.com/spinneret/spinneret/internal/play/words"

// A dialog is the screen that is open over the table, if any. Most are named
// after the action that opens them.
type dialog struct {
	name   string
	note   string // the result of the last thing done in it
	choice choice // on the new-game screen
	copied string // on the share screen
	backup string // the file that awaits the player's yes
}

const importDialog = "import"

func (p *Player) openDialog(name string) {
	p.release()
	p.closeDialog()
	p.dialog.name = name
	if p.playback != nil && p.playback.kind != finishing {
		p.playback.playing = false
	}
}

func (p *Player) closeDialog() {
	p.dialog = dialog{}
	p.dealer.waiting = false
}

func (p *Player) inDialog(a action) bool { return p.dialog.name == string(a) }

// dismissDialog closes the dialog; a confirmation goes back to the statistics, which asked for it.
func (p *Player) dismissDialog() {
	if p.inDialog(reset) || p.dialog.name == importDialog {
		p.openDialog(string(showStats))
	} else {
		p.closeDialog()
	}
}

// note is tell for inside a dialog.
func (p *Player) note(text string) {
	p.dialog.note = text
	p.say(text)
}

func (p *Player) fillDialog(panel *Panel) {
	panel.Dialog = p.dialog.name
	if p.dealer.waiting {
		panel.set("note", words.FindingDeal(p.dealer.tried))
	} else {
		panel.set("note", p.dialog.note)
	}
	switch {
	case p.inDialog(newGame):
		p.fillNewGame(panel)
	case p.inDialog(showStats):
		p.fillStatistics(panel)
	case p.inDialog(share):
		p.fillShare(panel)
	}
}
