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
	Lists  map[string][]Fields // rows are told apart by their field "key"
	Look   Fields              // attributes of <html>, less "data-"
	Dialog string              // the open one, if any
}

// Fields are values by name. A missing one is empty, which also means "no".
type Fields map[string]string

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
	panel := &Panel{Fields: make(Fields, 56), Lists: map[string][]Fields{}, Look: make(Fields, len(menu))}
	p.fillTable(panel)
	p.fillColumns(panel)
	p.fillRuns(panel)
	p.fillNotice(panel)
	p.fillVerdict(panel)
	p.fillWin(panel)
	p.fillSettings(panel)
	p.fillDialog(panel)
	return panel
}

func (p *Player) fillTable(panel *Panel) {
	g, f := p.shown(), panel.Fields
	board := g.Board()

	f["ready"], f["status"] = flag(true), "playing"
	if p.playback == nil && board.Won() {
		f["status"] = "won"
	} else if p.playback == nil && p.advice.stuck {
		f["status"] = "stuck"
	}
	if p.layout.FullFaces() {
		f["faces"] = "full"
	}
	if m := p.hinted(); m != (game.Move{}) {
		f["hint"] = m.String()
	}
	f["snap"], f["playback"] = flag(p.pieces.snap), flag(p.playback != nil)

	f["deal"], f["score"], f["moves"], f["clock"] = nameOf(&p.record), itoa(g.Score()), itoa(g.Played()), words.Clock(p.millis())
	f["score-width"], f["moves-width"], f["clock-width"] = widthOf(f["score"]), widthOf(f["moves"]), widthOf(f["clock"])
	f["stock"], f["rows-left"] = itoa(board.RowsLeft()), words.Rows(board.RowsLeft())
	f["stock-mark"] = p.markFor(func(m game.Move) bool { return m == game.DealRow })
	f["no-undo"], f["no-redo"] = aria(g.Played() == 0 && !p.canGoBack()), aria(g.Undone() == 0)
	f["assisted"], f["unsaved"] = flag(p.record.Assisted), flag(p.store.failing)
}

// widthOf makes room for a long figure, as its box does not follow its text.
func widthOf(figure string) string { return itoa(max(len(figure), 4)) + "ch" }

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
	board := p.shown().Board()
	for column := range game.Columns {
		legal := p.hand.holding() && board.Check(p.hand.moveTo(column)) == nil
		name, tabIndex := p.names.of[column], "-1"
		if legal {
			name = words.Join(name, words.TakesHeld)
		}
		if column == p.cursor.column {
			tabIndex = "0"
		}
		target := p.markFor(func(m game.Move) bool { return m.Count > 0 && m.To == column })

		f, suffix := panel.Fields, "-"+itoa(column+1)
		f["name"+suffix], f["tab"+suffix] = name, tabIndex
		if legal || p.notice.marked[column] || target != "" {
			front := p.layout.FanOf(board, column).Top(max(board.Height(column)-1, 0))
			f["legal"+suffix], f["marked"+suffix], f["target"+suffix] = flag(legal), flag(p.notice.marked[column]), target
			f["ring"+suffix] = "0 " + itoa(int(front)) + "px"
		}
	}
}

// fillRuns lists a King for each cleared run. Those that a practice table starts without have no suit.
func (p *Player) fillRuns(panel *Panel) {
	g := p.shown()
	add := func(card string) {
		panel.add("runs", Fields{"key": itoa(len(panel.Lists["runs"])) + card, "card": card})
	}
	for range g.Opening().Cleared() {
		add("")
	}
	for _, suit := range p.pieces.runs {
		add(game.NewCard(game.King, suit).String())
	}
	panel.Fields["cleared"] = words.Cleared(g.Board().Cleared())
}
