package play

import (
	"slices"

	"github.com/spinneret/spinneret/internal/play/save"
	"github.com/spinneret/spinneret/internal/play/words"
)

// A setting is a choice that is kept on the device. Its name is that of its
// form control and its label, and it stands on <html> as data-name for the
// style sheet.
type setting struct {
	name     string
	choices  []string
	standard string
}

const on, off = "on", "off"

func toggle(name, standard string) setting { return setting{name, []string{off, on}, standard} }

var (
	oneTap      = toggle("one-tap", off)
	hideScore   = toggle("hide-score", off)
	letters     = toggle("letters", on)
	liveVerdict = toggle("live", off)
	muted       = toggle("muted", off)
	welcomed    = toggle("welcomed", off)
	speed       = setting{"speed", []string{"slow", "normal", "fast", off}, "normal"}
	lastLevel   = setting{"last-level", []string{"1", "2", "4"}, "1"}
	lastKind    = setting{"last-kind", []string{string(save.Random), string(save.Winnable), string(save.Gentle)}, string(save.Random)}
)

// menu is what the settings dialog shows, in order.
var menu = []setting{
	{"theme", []string{"system", "light", "dark"}, "system"},
	speed,
	toggle("four-colour", off),
	toggle("dim", off),
	toggle("left-handed", off),
	oneTap,
	toggle("hide-clock", off),
	hideScore,
	letters,
	liveVerdict,
}

func (p *Player) value(s setting) string {
	if value := p.store.Profile.Setting(s.name); slices.Contains(s.choices, value) {
		return value
	}
	return s.standard
}

func (p *Player) is(s setting) bool { return p.value(s) == on }

func (p *Player) set(s setting, value string) {
	if slices.Contains(s.choices, value) && value != p.value(s) {
		p.store.Change(s.name, func(profile *save.Profile) { profile.Set(s.name, value) })
	}
}

func (e Changed) happen(p *Player) {
	if !p.isOpen() {
		return
	}
	for _, s := range menu {
		if s.name == e.Name {
			p.set(s, e.Value)
		}
	}
	if e.Name == liveVerdict.name {
		p.searchUnasked()
	}
	p.changeChoice(e)
}

func (p *Player) toggleSound() {
	if p.is(muted) {
		p.set(muted, off)
		p.say(words.SoundOn)
		p.sound(SoundMove)
	} else {
		p.set(muted, on)
		p.say(words.SoundOff)
	}
}

func (p *Player) fillSettings(panel *Panel) {
	for _, s := range menu {
		panel.Look = append(panel.Look, Field{s.name, p.value(s)})
	}
	panel.Fields = append(panel.Fields, panel.Look...)
	panel.set("muted", aria(p.is(muted)))
}
