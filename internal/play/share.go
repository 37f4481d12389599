package play

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/link"
	"github.com/spinneret/spinneret/internal/play/words"
)

func (p *Player) linkTo(moves []game.Move) string {
	return p.start.Address + link.Format(p.record.Deal, p.record.Position, moves)
}

func (p *Player) hasResult() bool { return p.game.Board().Won() && p.record.Rated() }

func (p *Player) copyLink(what action) {
	text := p.linkTo(nil)
	switch {
	case what == copyGame:
		text = p.linkTo(p.game.Moves())
	case what == copyResult && p.hasResult():
		result := words.Result(titleOf(&p.record), p.record.Deal.Suits, p.game.Score(), p.game.Played(), p.millis(), p.record.Assisted)
		text = words.Join(result, text)
	}
	p.dialog.copied = text
	p.emit(Copy{text})
}

func (e Copied) happen(p *Player) {
	switch {
	case !p.inDialog(share):
	case e.OK:
		p.note(words.Copied)
	default:
		p.note(words.NotCopied)
	}
}

func (p *Player) fillShare(panel *Panel) {
	copied := p.dialog.copied
	if copied == "" {
		copied = p.linkTo(nil)
	}
	panel.set("copied", copied)
	panel.set("any-moves", flag(p.game.Played() > 0))
	panel.set("any-result", flag(p.hasResult()))
}
