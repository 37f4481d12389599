package protocol

import (
	"github.com/spinneret/spinneret/internal/message"
)

// An Outbox is shared by all the parts of a player. It is emptied after each event.
type Outbox struct {
	messages *message.Catalogue
	now      float64
	happened float64
	speech   message.Message
	sounds   []Sound
	effects  []Effect
}

// NewOutbox returns an outbox that speaks a catalogue's language.
func NewOutbox(messages *message.Catalogue) *Outbox { return &Outbox{messages: messages} }

// Begin takes the time of the next event.
func (o *Outbox) Begin(now float64) { o.now, o.happened = max(o.now, now), now }

// Happened returns that time as it was given. On a busy page, an input may be older than the event before it.
func (o *Outbox) Happened() float64 { return o.happened }

// Now returns it in milliseconds on a clock that never goes back.
func (o *Outbox) Now() float64 { return o.now }

// Emit adds an effect.
func (o *Outbox) Emit(effect Effect) { o.effects = append(o.effects, effect) }

// Say adds sentences to the announcement, which only a screen reader gives.
func (o *Outbox) Say(sentences ...message.Message) {
	o.speech = message.Join(o.speech, message.Join(sentences...))
}

// Hush drops what has been said so far.
func (o *Outbox) Hush() { o.speech = message.Message{} }

// Sound plays a sound.
func (o *Outbox) Sound(sound Sound) { o.sounds = append(o.sounds, sound) }

// Text words a message, for an effect that carries text.
func (o *Outbox) Text(m message.Message) string { return o.messages.Format(m) }

// Take returns the effects, then the sounds unless they are muted, and the announcement last.
func (o *Outbox) Take(muted bool) []Effect {
	if !muted {
		for _, sound := range o.sounds {
			o.Emit(PlaySound(sound))
		}
	}
	if !o.speech.Empty() {
		o.Emit(Say(o.Text(o.speech)))
	}
	effects := o.effects
	o.speech, o.sounds, o.effects = message.Message{}, nil, nil
	return effects
}

// Soonest returns the earliest of some times to wake, where 0 is never.
func Soonest(times ...float64) (soonest float64) {
	for _, time := range times {
		if soonest == 0 || time != 0 && time < soonest {
			soonest = time
		}
	}
	return soonest
}
