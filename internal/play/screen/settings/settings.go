// Package settings is the settings screen, the list of keys, and the mute.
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
	case protocol.Acted:
		switch e.Action {
		case protocol.ShowSettings:
			s.Dialogs.Open(protocol.SettingsDialog)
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

func (s *Screen) toggleSound() {
	if s.Library.Is(protocol.Muted) {
		s.Library.Set(protocol.Muted, protocol.Off)
		s.Out.Say(message.New("sound.on"))
		s.Out.Sound(protocol.SoundMove)
	} else {
		s.Library.Set(protocol.Muted, protocol.On)
		s.Out.Say(message.New("sound.off"))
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
	panel.Set(protocol.MutePressed, view.ARIA(s.Library.Is(protocol.Muted)))
}
