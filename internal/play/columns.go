package play

import (
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/words"
)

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
