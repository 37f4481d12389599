package input

import "github.com/spinneret/spinneret/internal/play/geometry"

// Milliseconds from the end of one press to the start of the next. static/scripts/player/taps.ts
// holds everything outside the table to the first two.
const (
	bounceTime    = 250 // a finger that comes down again sooner did not mean to
	freshTime     = 350 // nor did it mean whatever has just come under it
	doubleTapTime = 450
)

// A quick double tap and a bounce take the same time, so the hand that made them decides.
const (
	steadyDrift = 6  // pixels that a steady finger may slide in a tap
	shakeWeight = 3  // steady taps that make up for one that is not
	mostShake   = 15 // so that a steady hand is soon trusted again
)

// taps tells a tap that was meant from one that was not.
type taps struct {
	last  tap
	shake int // above 0, the finger has lately drifted or bounced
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
func (s *taps) follows(p press, millis float64) bool {
	return s.last.made && !p.down.OnColumn && p.since-s.last.ended < millis &&
		(p.down.At.Within(drift, s.last.from) || p.down.At.Within(drift, s.last.to))
}

// double reports whether a press is the second of two on the same cards.
func (s *taps) double(t Table, p press) bool {
	return t.DoubleTap && s.last.made && !s.last.changed && p.cards.Any() && p.cards == s.last.cards && p.since-s.last.ended <= doubleTapTime
}

// bounce reports whether a press, if it ends as a tap, is to be ignored.
func (s *taps) bounce(t Table, p press) bool {
	switch {
	case s.last.changed:
		return s.follows(p, freshTime)
	case s.double(t, p) && (s.shake == 0 || !p.down.Finger):
		return false
	}
	return (p.down.Finger || !t.DoubleTap) && s.follows(p, bounceTime)
}

// note counts a finger's tap for or against its steadiness.
func (s *taps) note(steady bool) {
	if steady {
		s.shake = max(s.shake-1, 0)
	} else {
		s.shake = min(s.shake+shakeWeight, mostShake)
	}
}
