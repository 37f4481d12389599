// Package settings is the menu, the screens of settings, looks and keys, and the mute.
package settings

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/view"
)

// A Screen has no state: the library has the settings.
type Screen struct{ screen.Parts }

// Handle changes a setting, or opens a dialog.
func (s *Screen) Handle(event protocol.Event) bool {
	switch e := event.(type) {
	case protocol.Changed:
		for _, setting := range protocol.Declared().Settings {
			if setting.Group != protocol.Unlisted && setting.Control == e.Control {
				s.Library.Set(setting, e.Value)
			}
		}
		if e.Control == protocol.LargePrint.Control {
			s.matchDeck()
		}
	case protocol.Acted:
		switch e.Action {
		case protocol.ShowSettings:
			s.Dialogs.Open(protocol.SettingsDialog)
		case protocol.ShowMenu:
			s.Dialogs.Open(protocol.MenuDialog)
		case protocol.ShowLooks:
			s.Dialogs.Open(protocol.LooksDialog)
		case protocol.ToggleLargePrint:
			s.Library.Toggle(protocol.LargePrint)
			s.matchDeck()
		case protocol.ToggleOneTap:
			s.Library.Toggle(protocol.OneTap)
		case protocol.ShowKeys:
			s.Dialogs.Open(protocol.KeysDialog)
		case protocol.Mute:
			s.toggleSound()
		default:
			return false
		}
		return true
	}
	return false
}

// matchDeck has large print bring its deck and take it away again, unless the player has chosen another.
func (s *Screen) matchDeck() {
	from, to := protocol.ModernDeck, protocol.LargeDeck
	if !s.Library.Is(protocol.LargePrint) {
		from, to = to, from
	}
	if s.Library.Setting(protocol.Deck) == from {
		s.Library.Set(protocol.Deck, to)
	}
}

func (s *Screen) toggleSound() {
	if s.Library.Toggle(protocol.Muted) {
		s.Out.Say(message.New("sound.off"))
	} else {
		s.Out.Say(message.New("sound.on"))
		s.Out.Sound(protocol.SoundMove)
	}
}

// Fill gives each setting to its control and to the style sheets.
func (s *Screen) Fill(panel *view.Panel) {
	var look []byte
	for _, setting := range protocol.Declared().Settings {
		if setting.Group != protocol.Unlisted {
			value := s.Library.Setting(setting)
			panel.Set(setting.Control.Field, value)
			look = append(append(append(append(look, '&'), setting.Name...), '='), value...)
		}
	}
	panel.Look = string(look[1:])
	panel.Set(protocol.HasLargePrint, view.ARIA(s.Library.Is(protocol.LargePrint)))
	panel.Set(protocol.HasOneTap, view.ARIA(s.Library.Is(protocol.OneTap)))
	panel.Say(protocol.TableHelp, message.New("table.help", "letters", s.Library.Is(protocol.Letters)))
	panel.Set(protocol.MutePressed, view.ARIA(s.Library.Is(protocol.Muted)))
}
