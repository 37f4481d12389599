package view

import (
	"strconv"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// columnNames are what a screen reader calls the columns. A move changes only two.
type columnNames struct {
	of    [game.Columns]string
	board game.Board
}

func (n *columnNames) follow(b game.Board, messages *message.Catalogue) {
	for column, name := range n.of[:b.Width()] {
		if name == "" || b.Width() != n.board.Width() || !message.SameColumn(b, n.board, column) {
			n.of[column] = messages.Format(message.Column(b, column))
		}
	}
	n.board = b
}

func fillColumns(s *State, names *columnNames, panel *Panel) {
	width := s.Game.Board().Width()
	panel.Count(protocol.Columns, width)
	for _, absent := range protocol.ColumnAbsent[width:] {
		panel.Flag(absent, true)
	}
	for column, name := range names.of[:width] {
		tabIndex := -1
		if s.Gesture.Takes[column] {
			name = panel.Text(message.New("format.sentences", "first", name, "second", message.New("column.takes-held")))
		}
		if column == s.Gesture.Column {
			tabIndex = 0
		}
		panel.Set(protocol.ColumnName[column], name)
		panel.Count(protocol.ColumnTab[column], tabIndex)
	}
}

// fillSizes tells the style sheet how much of a card shows, and counts the face-down cards that show too little.
func fillSizes(s *State, panel *Panel) {
	faces := "compact"
	if s.Layout.FullFaces() {
		faces = "full"
	}
	panel.Set(protocol.Faces, faces)
	panel.Set(protocol.Strip, Pixels(s.Layout.IndexHeight()))
	panel.Set(protocol.CountHeight, Pixels(s.Layout.CountHeight()))
	board := s.Game.Board()
	for column := range board.Width() {
		if !s.Layout.FanOf(board, column).Countable() {
			panel.Count(protocol.ColumnFaceDown[column], board.FaceDown(column))
		}
	}
}

// fillMarks lights the columns that would take the held cards, or that a hint or a refusal is about.
func fillMarks(s *State, panel *Panel) {
	if s.Hint != (game.Move{}) {
		panel.Set(protocol.HintedMove, s.Hint.String())
	}
	board := s.Game.Board()
	for column := range board.Width() {
		legal, marked := s.Gesture.Takes[column], s.Marked[column]
		target := markFor(s, func(m game.Move) bool { return m.Count > 0 && m.To == column })
		if !legal && !marked && target == "" {
			continue
		}
		light := "go"
		if marked || target == "played" {
			light = "stop"
		}
		panel.Flag(protocol.ColumnLegal[column], legal)
		panel.Flag(protocol.ColumnMarked[column], marked)
		front := s.Layout.FanOf(board, column).Top(max(board.Height(column)-1, 0))
		panel.Lights = panel.Lights.With(protocol.ColumnLight[column], light).With(protocol.ColumnRing[column], "0 "+strconv.Itoa(int(front))+"px")
	}
}
