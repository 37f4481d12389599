package input

import (
	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// The thresholds that the scripts share, for the buttons: see [ShareThresholds].
const (
	bounceTime  = 250 // milliseconds: a finger that comes down again sooner did not mean to
	freshTime   = 350 // nor did it mean whatever has just come under it
	drift       = 24  // pixels that a press may move, wherever it ends, and still be a tap
	steadyDrift = 8   // and that a steady finger may slide in one
)

// ShareThresholds has the page hold taps outside the table to the same figures as those on it.
func ShareThresholds() protocol.Effect {
	return protocol.GuardTaps(bounceTime, freshTime, drift, steadyDrift)
}

// doubleTapTime is the most milliseconds from the end of one tap to the start of its twin.
const doubleTapTime = 450

// A quick double tap and a bounce take the same time, so the hand that made them decides.
const (
	shakeWeight = 3 // steady taps that make up for one that is not
	mostShake   = protocol.MostShake
	tooQuick    = 100 // milliseconds: with large print, no finger is trusted to come back sooner
)

// taps tells a tap that was meant from one that was not.
type taps struct {
	last   tap
	streak int // see [Gestures.OneTapStreak]
	shake  int // above 0, the finger has lately drifted or bounced
}

// A tap is the last press that was taken.
type tap struct {
	made     bool
	from, to geometry.Point
	ended    float64
	cards    Cards // that it picked up or put back
	changed  bool  // the cards have moved since
}

// follows reports whether a press came down where the last one was, within some time.
func (t *taps) follows(p press, millis float64) bool {
	return t.last.made && !p.down.OnColumn && p.since-t.last.ended < millis &&
		(p.down.At.Within(drift, t.last.from) || p.down.At.Within(drift, t.last.to))
}

// double reports whether a press is the second of two on the same cards.
func (t *taps) double(s Surface, p press) bool {
	return s.DoubleTap && t.last.made && !t.last.changed && p.cards.Any() && p.cards == t.last.cards && p.since-t.last.ended <= doubleTapTime
}

// bounce reports whether a press, if it ends as a tap, is to be ignored.
func (t *taps) bounce(s Surface, p press) bool {
	switch {
	case t.last.changed:
		return t.follows(p, freshTime)
	case p.down.Finger && t.shake > mostShake/2: // a hand that shakes much also bounces late
		return t.follows(p, freshTime)
	case p.down.Finger && s.LargePrint && t.follows(p, tooQuick):
		return true
	case t.double(s, p) && (t.shake == 0 || !p.down.Finger):
		return false
	}
	return (p.down.Finger || !s.DoubleTap) && t.follows(p, bounceTime)
}

// note counts a finger's tap for or against its steadiness.
func (t *taps) note(steady bool) {
	if steady {
		t.shake = max(t.shake-1, 0)
	} else {
		t.shake = min(t.shake+shakeWeight, mostShake)
	}
}

// Shake returns how unsteady the finger has lately been, from 0 to [protocol.MostShake].
func (g *Gestures) Shake() int { return g.taps.shake }

// SetShake takes what is already known of the finger.
func (g *Gestures) SetShake(shake int) { g.taps.shake = shake }

// OneTapStreak returns how many times in a row a second tap has sent the held cards where one tap would have.
func (g *Gestures) OneTapStreak() int { return g.taps.streak }

// noteTarget counts a tap on a column, with cards held. Putting them back says nothing either way.
func (t *taps) noteTarget(s Surface, held Cards, column int) {
	best, found := held.best(s)
	switch {
	case column == held.Column:
	case found && best.To == column:
		t.streak++
	default:
		t.streak = 0
	}
}
