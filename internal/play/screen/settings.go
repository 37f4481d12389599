package screen

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// A settingsScreen has no state: the library has the settings.
type settingsScreen struct{ *common }

func (s *settingsScreen) change(e protocol.Changed) {
	for _, setting := range protocol.Declared().Settings {
		if setting.Control == e.Control {
			s.library.Set(setting, e.Value)
		}
	}
	switch e.Control {
	case protocol.LargePrint.Control:
		s.matchDeck()
	case protocol.Deck.Control:
		s.library.Set(protocol.DeckOnLoan, protocol.Off)
	}
	s.coach.SettingChanged(e.Control)
}

func (s *settingsScreen) act(a protocol.Action) {
	switch a {
	case protocol.ShowSettings:
		s.dialogs.Open(protocol.SettingsDialog)
	case protocol.ShowMenu:
		s.dialogs.Open(protocol.MenuDialog)
	case protocol.ShowLooks:
		s.dialogs.Open(protocol.LooksDialog)
	case protocol.ShowKeys:
		s.dialogs.Open(protocol.KeysDialog)
	case protocol.Mute:
		s.toggleSound()
	}
}

// matchDeck has large print bring its deck and take it away again, unless the player has chosen another.
func (s *settingsScreen) matchDeck() {
	switch large := s.library.Is(protocol.LargePrint); {
	case large && s.library.Setting(protocol.Deck) == protocol.ModernDeck:
		s.library.Set(protocol.Deck, protocol.LargeDeck)
		s.library.Set(protocol.DeckOnLoan, protocol.On)
	case !large && s.library.Is(protocol.DeckOnLoan):
		s.library.Set(protocol.Deck, protocol.ModernDeck)
		s.library.Set(protocol.DeckOnLoan, protocol.Off)
	}
}

func (s *settingsScreen) toggleSound() {
	muted := s.library.Toggle(protocol.Muted)
	if muted {
		s.out.Say(message.New("sound.off"))
	} else {
		s.out.Say(message.New("sound.on"))
		s.out.Sound(protocol.SoundMove)
	}
}

// fill gives each setting to its control and to the style sheets.
func (s *settingsScreen) fill(panel *view.Panel) {
	var look []byte
	for _, setting := range protocol.Declared().Settings {
		if setting.Group != protocol.Unlisted {
			value := s.library.Setting(setting)
			panel.Set(setting.Control.Field, value)
			look = append(append(append(append(look, '&'), setting.Name...), '='), value...)
		}
	}
	panel.Look = string(look[1:])
	panel.Say(protocol.TableHelp, message.New("table.help", "letters", s.library.Is(protocol.Letters), "stock", s.table.Game().Board().Rules().HasStock()))
	panel.Set(protocol.MutePressed, view.ARIA(s.library.Is(protocol.Muted)))
}
