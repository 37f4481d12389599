package screen

import (
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/link"
	"github.com/spinneret/spinneret/internal/play/opener"
	"github.com/spinneret/spinneret/internal/play/progress"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// What can be shared. Each is the value of a button that sends it.
const deal, soFar, result, handOff = "deal", "game", "result", "handoff"

// A shareScreen remembers what was last asked for, to show it to a browser that will not copy it.
type shareScreen struct {
	*common

	kept   *library.Try // the history's game; nil for the one on the table
	sheet  bool         // the device has a share sheet
	what   string
	copied string          // the text that was last handed over
	note   message.Message // and what came of that
}

// hear takes what came of copying.
func (s *shareScreen) hear(e protocol.Copied) {
	s.note = message.New("share.not-copied")
	if e.OK {
		s.note = message.New("share.copied")
	}
	if s.isOpen() {
		s.out.Say(s.note)
	}
}

func (s *shareScreen) isOpen() bool { return s.dialogs.Is(protocol.ShareDialog) }

func (s *shareScreen) act(e protocol.Acted) {
	switch e.Action {
	case protocol.Share:
		s.open(nil, protocol.Dialog{})
	case protocol.ShareGame:
		if kept := s.library.Find(e.Value); kept != nil {
			s.open(kept, protocol.HistoryDialog)
		}
	case protocol.SendBack:
		if win := s.opener.Challenges.WinAt(s.table.About()); win != nil {
			s.open(win, protocol.Dialog{})
			s.what = result
		}
	case protocol.CopyHandOff:
		if !s.isOpen() {
			s.open(nil, protocol.Dialog{}) // which stops the clock
		}
		s.out.Emit(protocol.Copy(s.take(handOff)))
	case protocol.CopyDeal:
		s.out.Emit(protocol.Copy(s.take(deal)))
	case protocol.CopyGame:
		s.out.Emit(protocol.Copy(s.take(soFar)))
	case protocol.CopyResult:
		s.out.Emit(protocol.Copy(s.take(result)))
	case protocol.Send:
		s.take(e.Value)
		s.out.Emit(protocol.ShareLink(s.content()))
	}
}

func (s *shareScreen) open(kept *library.Try, parent protocol.Dialog) {
	s.dialogs.Ask(protocol.ShareDialog, parent)
	s.kept, s.sheet, s.what, s.copied = kept, s.device.CanShare(false), deal, ""
}

func (s *shareScreen) take(what string) string {
	if !s.isOpen() {
		s.kept = nil
	}
	s.what, s.note = what, message.Message{}
	s.copied = s.text()
	return s.copied
}

func (s *shareScreen) try() library.Try {
	if s.kept != nil {
		return opener.AsWon(*s.kept)
	}
	return s.table.Record()
}

func hasResult(t *library.Try) bool { return t.Won() && t.Rated() && t.Played == t.Result.Moves }

func canHandOff(t *library.Try) bool { return t.Rated() && !t.Won() }

// boast says how a game was won, and nothing of its cards or moves.
func (s *shareScreen) boast(t *library.Try) message.Message {
	name := opener.Title(t)
	if t.Deal.Rules != (game.Rules{}) {
		name = message.New("history.of-game", "name", name, "game", message.Game(t.Deal.Rules))
	}
	words := message.New("share.result", "name", name, "level", message.Level(t.Deal.Suits), "help", library.RivalHelps[t.Result.Help],
		"moves", t.Result.Moves, "time", message.Clock(t.Result.Millis), "score", t.Result.Score)
	if t.Result.IsReplay {
		words = message.Join(words, message.New("share.replay"))
	}
	if t.Kind == library.Daily && s.showsProgress() {
		words = message.Join(words, runWords(progress.DaysOf(s.library), t.Day))
	}
	return message.Join(words, message.New("share.beat-it"))
}

// content returns the words, if any, and the link.
func (s *shareScreen) content() (words, address string) {
	t := s.try()
	if s.what == result && hasResult(&t) {
		return s.out.Text(s.boast(&t)), s.device.Address + opener.FormatChallenge(&t, t.AsRival())
	}
	if s.what == handOff && canHandOff(&t) {
		t = s.library.HandOff(t)
		return "", s.device.Address + opener.FormatHandOff(&t)
	}
	var moves []game.Move
	if s.what == soFar || s.what == handOff {
		moves, _ = game.ParseMoves(t.Line)
		moves = moves[:min(t.Played, len(moves))]
	}
	if t.Kind == library.Daily && len(moves) == 0 {
		return words, s.device.Address + link.FormatDaily(t.Deal.Suits, t.Day)
	}
	opening, _ := t.Opening()
	return words, s.device.Address + link.Format(t.Deal, opening, moves)
}

func (s *shareScreen) text() string {
	words, address := s.content()
	return strings.TrimPrefix(words+" "+address, " ")
}

// fill shows what can be shared of the game as it now is, which another tab may change.
func (s *shareScreen) fill(panel *view.Panel) {
	if !s.isOpen() {
		return
	}
	t, text := s.try(), s.text()
	panel.Set(protocol.CopiedText.Field, text)
	panel.Flag(protocol.AnyMoves, t.Played > 0)
	panel.Flag(protocol.AnyResult, hasResult(&t))
	panel.Flag(protocol.CanHandOff, canHandOff(&t))
	panel.Flag(protocol.ShareSheet, s.sheet)
	if text == s.copied {
		panel.Say(protocol.ShareNote, s.note)
	}
}
