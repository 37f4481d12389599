package play

import (
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/words"
)

// fillStatus says how the game stands.
func (p *Player) fillStatus(panel *Panel) {
	g := p.shown()
	panel.set("ready", flag(true))
	panel.set("status", p.status())
	if p.layout.FullFaces() {
		panel.set("faces", "full")
	}
	panel.set("snap", flag(p.pieces.snap))
	panel.set("playback", flag(p.playback != nil))

	panel.set("deal", nameOf(&p.record))
	panel.set("assisted", flag(p.record.Assisted))
	panel.set("unsaved", flag(p.store.failing))
	// A figure's box does not follow its text, so a long one has to ask for room.
	for _, figure := range []Field{{"score", itoa(g.Score())}, {"moves", itoa(g.Played())}, {"clock", words.Clock(p.millis())}} {
		digits := len(figure.Value) - strings.Count(figure.Value, ":")/2 // two colons are as wide as one
		panel.set(figure.Name, figure.Value)
		panel.set("width-"+figure.Name, itoa(max(digits, 4))+"ch")
	}

	rows := g.Board().RowsLeft()
	panel.set("stock", itoa(rows))
	panel.set("rows-left", words.Rows(rows))
	panel.set("stock-mark", p.markFor(func(m game.Move) bool { return m == game.DealRow }))
	panel.set("no-undo", aria(g.Played() == 0 && !p.canGoBack()))
	panel.set("no-redo", aria(g.Undone() == 0))
}

func (p *Player) status() string {
	switch {
	case p.playback == nil && p.game.Board().Won():
		return "won"
	case p.playback == nil && p.advice.stuck:
		return "stuck"
	}
	return "playing"
}

// markFor says whether the hinted move, or the move that a review blames, ends somewhere.
func (p *Player) markFor(endsHere func(game.Move) bool) string {
	switch {
	case endsHere(p.hinted()):
		return "hint"
	case p.playback != nil && endsHere(p.playback.played):
		return "played"
	}
	return ""
}

// fillRuns has a row for every run, so that clearing one adds no element to the page.
// A cleared run shows its King, unless a practice table started without it.
func (p *Player) fillRuns(panel *Panel) {
	g := p.shown()
	absent, cleared := g.Opening().Cleared(), g.Board().Cleared()
	rows := make([]Fields, game.Runs)
	for run := range rows {
		king := ""
		if run >= absent && run < cleared {
			king = game.NewCard(game.King, p.pieces.runs[run-absent]).String()
		}
		rows[run] = Fields{{"key", itoa(run)}, {"card", king}, {"there", flag(run < cleared)}}
	}
	panel.Lists["runs"] = rows
	panel.set("cleared", words.Cleared(cleared))
}
