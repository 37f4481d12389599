// Package outbox collects what comes of one event: effects, and one announcement.
package outbox

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// An Outbox is shared by all the parts of a player. It is emptied after each event.
type Outbox struct {
	messages *message.Catalogue
	muted    func() bool
	now      float64
	happened float64
	speech   message.Message
	effects  []protocol.Effect
}

// New returns an outbox that speaks a catalogue's language.
func New(messages *message.Catalogue) *Outbox { return &Outbox{messages: messages} }

// MuteWhen keeps sounds back whenever muted holds.
func (o *Outbox) MuteWhen(muted func() bool) { o.muted = muted }

// Begin takes the time of the next event.
func (o *Outbox) Begin(now float64) { o.now, o.happened = max(o.now, now), now }

// Happened returns that time as it was given. On a busy page, an input may be older than the event before it.
func (o *Outbox) Happened() float64 { return o.happened }

// Now returns it in milliseconds on a clock that never goes back.
func (o *Outbox) Now() float64 { return o.now }

// Emit adds an effect.
func (o *Outbox) Emit(effect protocol.Effect) { o.effects = append(o.effects, effect) }

// Say adds sentences to the announcement, which only a screen reader gives.
func (o *Outbox) Say(sentences ...message.Message) {
	o.speech = message.Join(o.speech, message.Join(sentences...))
}

// Hush drops what has been said so far.
func (o *Outbox) Hush() { o.speech = message.Message{} }

// Sound plays a sound, unless the player has muted them.
func (o *Outbox) Sound(sound protocol.Sound) {
	if !o.muted() {
		o.Emit(protocol.PlaySound(sound))
	}
}

// Text words a message, for an effect that carries text.
func (o *Outbox) Text(m message.Message) string { return o.messages.Format(m) }

// Take returns the effects, with the announcement last.
func (o *Outbox) Take() []protocol.Effect {
	if !o.speech.Empty() {
		o.Emit(protocol.Say(o.Text(o.speech)))
	}
	effects := o.effects
	o.speech, o.effects = message.Message{}, nil
	return effects
}

// Soonest returns the earlier of two times to wake, where 0 is never.
func Soonest(a, b float64) float64 {
	if a == 0 || b == 0 {
		return a + b
	}
	return min(a, b)
}
