// Package share is the screen that sends or copies a link or a result.
package share

import (
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/games"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/link"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/view"
)

// What can be shared. Each is the value of a button that sends it.
const deal, soFar, result = "deal", "game", "result"

// A Screen remembers what was last asked for, to show it to a browser that will not copy it.
type Screen struct {
	screen.Parts
	Address  string // the player's URL, without a fragment
	CanShare func(files bool) bool

	kept   *library.Try // the history's game; nil for the one on the table
	sheet  bool         // the device has a share sheet
	what   string
	copied string          // the text that was last handed over
	note   message.Message // and what came of that
}

// Handle opens the screen, and sends or copies.
func (s *Screen) Handle(event protocol.Event) bool {
	switch e := event.(type) {
	case protocol.Acted:
		return s.act(e)
	case protocol.Copied:
		if s.note = message.New("share.not-copied"); e.OK {
			s.note = message.New("share.copied")
		}
		if s.isOpen() {
			s.Out.Say(s.note)
		}
	}
	return false
}

func (s *Screen) isOpen() bool { return s.Dialogs.Is(protocol.ShareDialog) }

func (s *Screen) act(e protocol.Acted) bool {
	switch e.Action {
	case protocol.Share:
		s.open(nil, protocol.Dialog{})
	case protocol.ShareGame:
		if kept := s.Library.Find(e.Value); kept != nil {
			s.open(kept, protocol.HistoryDialog)
		}
	case protocol.CopyDeal:
		s.Out.Emit(protocol.Copy(s.take(deal)))
	case protocol.CopyGame:
		s.Out.Emit(protocol.Copy(s.take(soFar)))
	case protocol.CopyResult:
		s.Out.Emit(protocol.Copy(s.take(result)))
	case protocol.Send:
		s.take(e.Value)
		s.Out.Emit(protocol.ShareLink(s.content()))
	default:
		return false
	}
	return true
}

func (s *Screen) open(kept *library.Try, parent protocol.Dialog) {
	s.Dialogs.Ask(protocol.ShareDialog, parent)
	s.kept, s.sheet, s.what, s.copied = kept, s.CanShare(false), deal, ""
}

func (s *Screen) take(what string) string {
	if !s.isOpen() {
		s.kept = nil
	}
	s.what, s.note = what, message.Message{}
	s.copied = s.text()
	return s.copied
}

func (s *Screen) try() library.Try {
	if s.kept != nil {
		return games.AsWon(*s.kept)
	}
	return *s.Table.About()
}

func hasResult(t *library.Try) bool { return t.Won() && t.Rated() && t.Played == t.Result.Moves }

// content returns the words, if any, and the link.
func (s *Screen) content() (words, address string) {
	t := s.try()
	if s.what == result && hasResult(&t) {
		words = s.Out.Text(message.New("share.result", "name", games.Title(&t), "level", message.Level(t.Deal.Suits),
			"help", [...]string{"none", "undo", "hints", "solver"}[t.Result.Help],
			"moves", t.Result.Moves, "time", message.Clock(t.Result.Millis), "score", t.Result.Score))
	}
	var moves []game.Move
	if s.what == soFar {
		moves, _ = game.ParseMoves(t.Line)
		moves = moves[:min(t.Played, len(moves))]
	}
	if t.Kind == library.Daily && len(moves) == 0 {
		return words, s.Address + link.FormatDaily(t.Deal.Suits, t.Day)
	}
	opening, _ := t.Opening()
	return words, s.Address + link.Format(t.Deal, opening, moves)
}

func (s *Screen) text() string {
	words, address := s.content()
	return strings.TrimPrefix(words+" "+address, " ")
}

// Fill shows what can be shared of the game as it now is, which another tab may change.
func (s *Screen) Fill(panel *view.Panel) {
	if !s.isOpen() {
		return
	}
	t, text := s.try(), s.text()
	panel.Set(protocol.CopiedText.Field, text)
	panel.Flag(protocol.AnyMoves, t.Played > 0)
	panel.Flag(protocol.AnyResult, hasResult(&t))
	panel.Flag(protocol.ShareSheet, s.sheet)
	if text == s.copied {
		panel.Say(protocol.ShareNote, s.note)
	}
}
