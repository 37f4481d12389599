package play

import (
	"slices"
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/words"
)

// A Panel is everything on the screen but the cards, as named values. The
// markup says where each goes: see docs/architecture.md.
type Panel struct {
	Fields Fields
	Lights Fields              // more fields, which are only for show and so may trail the cards
	Lists  map[string][]Fields // rows are told apart by their field "key"
	Look   Fields              // attributes of <html>, less "data-"
	Dialog string              // the open one, if any
}

// Fields are values by name, each name once. A missing one is empty, which also means "no".
// They are a list because a map takes several times as long to fill and to compare in WebAssembly.
type Fields []Field

// A Field is one of [Fields].
type Field struct{ Name, Value string }

// Get returns the value of a name.
func (f Fields) Get(name string) string {
	for i := range f {
		if f[i].Name == name {
			return f[i].Value
		}
	}
	return ""
}

func (p *Panel) set(name, value string) { p.Fields = append(p.Fields, Field{name, value}) }

func (p *Panel) add(list string, row Fields) { p.Lists[list] = append(p.Lists[list], row) }

func itoa(n int) string { return strconv.Itoa(n) }

func flag(holds bool) string {
	if holds {
		return "yes"
	}
	return ""
}

func aria(holds bool) string { return strconv.FormatBool(holds) }

func (p *Player) makePanel() *Panel {
	panel := &Panel{Fields: make(Fields, 0, 80), Lists: map[string][]Fields{}, Look: make(Fields, 0, len(menu))}
	p.fillTable(panel)
	p.fillColumns(panel)
	p.fillRuns(panel)
	p.fillNotice(panel)
	p.fillSettings(panel)
	// Fields that come and go stand last, where they put no others out of step.
	p.fillVerdict(panel)
	p.fillMarks(panel)
	p.fillWin(panel)
	p.fillDialog(panel)
	return panel
}

func (p *Player) fillTable(panel *Panel) {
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
		panel.set(figure.Name, figure.Value)
		panel.set("width-"+figure.Name, itoa(max(len(figure.Value), 4))+"ch")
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

// columnNames are what a screen reader calls the columns. A move changes only two.
type columnNames struct {
	of    [game.Columns]string
	board game.Board
}

func (n *columnNames) follow(b game.Board) {
	for column, name := range n.of {
		if name == "" || b.FaceDown(column) != n.board.FaceDown(column) || !slices.Equal(b.Column(column), n.board.Column(column)) {
			n.of[column] = words.Column(b, column)
		}
	}
	n.board = b
}

func (p *Player) fillColumns(panel *Panel) {
	for column, name := range &p.names.of {
		tabIndex, suffix := "-1", "-"+itoa(column+1)
		if p.takesHeld(column) {
			name = words.Join(name, words.TakesHeld)
		}
		if column == p.cursor.column {
			tabIndex = "0"
		}
		panel.set("name"+suffix, name)
		panel.set("tab"+suffix, tabIndex)
	}
}

func (p *Player) takesHeld(column int) bool {
	return p.hand.holding() && p.shown().Board().Check(p.hand.moveTo(column)) == nil
}

// fillMarks lights the columns that would take the held cards, or that a hint or a refusal is about.
func (p *Player) fillMarks(panel *Panel) {
	if m := p.hinted(); m != (game.Move{}) {
		panel.set("hint", m.String())
	}
	board := p.shown().Board()
	for column := range game.Columns {
		legal, marked := p.takesHeld(column), p.notice.marked[column]
		target := p.markFor(func(m game.Move) bool { return m.Count > 0 && m.To == column })
		if !legal && !marked && target == "" {
			continue
		}
		suffix, light := "-"+itoa(column+1), "go"
		panel.set("legal"+suffix, flag(legal))
		panel.set("marked"+suffix, flag(marked))
		if marked || target == "played" {
			light = "stop"
		}
		front := p.layout.FanOf(board, column).Top(max(board.Height(column)-1, 0))
		panel.Lights = append(panel.Lights, Field{"light" + suffix, light}, Field{"ring" + suffix, "0 " + itoa(int(front)) + "px"})
	}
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
