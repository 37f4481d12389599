// Package play is the player without a browser.
//
// [Player.Handle] takes an [Event] and returns the [Effect]s to carry out, and
// [Player.Frame] says what to draw. Nothing here waits, reads a clock or touches
// a page, so all of it runs in plain Go tests.
//
// Four kinds of state are kept apart: the stored profile (package save), the
// game in hand (package game), the half-made gesture (hand, press and cursor),
// and the frame, which is worked out from the other three.
package play
