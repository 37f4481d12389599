// Package share is the screen that copies a link or a result.
package share

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/phrase"
	"github.com/spinneret/spinneret/internal/play/games"
	"github.com/spinneret/spinneret/internal/play/link"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/view"
)

// A Screen remembers what was last copied, for a browser that will not copy it.
type Screen struct {
	screen.Parts
	Address string // the player's URL, without a fragment

	copied string
}

// Handle opens the screen, and copies.
func (s *Screen) Handle(event protocol.Event) bool {
	switch e := event.(type) {
	case protocol.Acted:
		return s.act(e.Action)
	case protocol.Copied:
		if s.Dialogs.Is(protocol.ShareDialog) && e.OK {
			s.Dialogs.Tell(message.New("share.copied"))
		} else if s.Dialogs.Is(protocol.ShareDialog) {
			s.Dialogs.Tell(message.New("share.not-copied"))
		}
	}
	return false
}

func (s *Screen) act(a protocol.Action) bool {
	switch a {
	case protocol.Share:
		s.Dialogs.Open(protocol.ShareDialog)
		s.copied = s.linkTo(nil)
		return true
	case protocol.CopyDeal:
		s.copied = s.linkTo(nil)
	case protocol.CopyGame:
		s.copied = s.linkTo(s.Table.Game().Moves())
	case protocol.CopyResult:
		if s.copied = s.linkTo(nil); s.hasResult() {
			s.copied = s.Out.Text(s.result()) + " " + s.copied
		}
	default:
		return false
	}
	s.Out.Emit(protocol.Copy(s.copied))
	return true
}

func (s *Screen) linkTo(moves []game.Move) string {
	about := s.Table.About()
	return s.Address + link.Format(about.Deal, s.Table.Game().Opening(), moves)
}

func (s *Screen) hasResult() bool { return s.Table.Game().Board().Won() && s.Table.About().Rated() }

func (s *Screen) result() message.Message {
	about, g := s.Table.About(), s.Table.Game()
	return message.New("share.result", "name", games.Title(about), "level", phrase.Level(about.Deal.Suits),
		"assisted", games.Assisted(about), "moves", g.Played(), "time", phrase.Clock(s.Table.Millis()), "score", g.Score())
}

// Fill shows what can be shared.
func (s *Screen) Fill(panel *view.Panel) {
	if s.Dialogs.Is(protocol.ShareDialog) {
		panel.Set(protocol.CopiedText.Field, s.copied)
		panel.Flag(protocol.AnyMoves, s.Table.Game().Played() > 0)
		panel.Flag(protocol.AnyResult, s.hasResult())
	}
}
