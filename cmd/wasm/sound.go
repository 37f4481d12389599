//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/spinneret/spinneret/internal/play"
)

// A tone is a soft pluck that slides from one pitch to another. Times are in seconds.
type tone struct{ start, length, from, to, volume float64 }

func tap(start, pitch float64) tone { return tone{start, 0.07, pitch, pitch / 2.5, 0.11} }

func chime(start, pitch float64) tone { return tone{start, 0.55, pitch, pitch, 0.055} }

var sounds = map[play.Sound][]tone{
	play.SoundMove:    {tap(0, 330)},
	play.SoundTurn:    {tap(0, 330), {0.08, 0.09, 520, 780, 0.04}},
	play.SoundDeal:    {tap(0, 380), tap(0.07, 350), tap(0.14, 390), tap(0.21, 340), tap(0.28, 370)},
	play.SoundClear:   {tap(0, 330), chime(0.12, 523), chime(0.21, 659), chime(0.30, 784)},
	play.SoundRefusal: {{0, 0.16, 190, 150, 0.09}},
	play.SoundWin:     {chime(0.1, 523), chime(0.24, 659), chime(0.38, 784), chime(0.52, 1047), chime(0.8, 784), chime(0.8, 1319)},
}

// A speaker makes the sounds with Web Audio, so there are none to download.
type speaker struct {
	context js.Value
	allowed bool
}

// allow notes a gesture: browsers keep a page silent until there has been one.
func (s *speaker) allow() { s.allowed = true }

func (s *speaker) play(sound play.Sound) {
	// A browser without working audio throws, and the game goes on in silence.
	defer func() { _ = recover() }()
	if !s.allowed {
		return
	}
	if !s.context.Truthy() {
		s.context = window.Get("AudioContext").New()
	}
	if s.context.Get("state").String() != "running" {
		s.context.Call("resume").Call("catch", window.Get("Boolean"))
	}
	now := s.context.Get("currentTime").Float()
	for _, t := range sounds[sound] {
		start, end := now+t.start, now+t.start+t.length
		oscillator, envelope := s.context.Call("createOscillator"), s.context.Call("createGain")
		oscillator.Set("type", "triangle")
		pitch, volume := oscillator.Get("frequency"), envelope.Get("gain")
		pitch.Call("setValueAtTime", t.from, start)
		pitch.Call("exponentialRampToValueAtTime", t.to, end)
		volume.Call("setValueAtTime", 0, start)
		volume.Call("linearRampToValueAtTime", t.volume, start+0.004)
		volume.Call("exponentialRampToValueAtTime", 0.0001, end)
		oscillator.Call("connect", envelope).Call("connect", s.context.Get("destination"))
		oscillator.Call("start", start)
		oscillator.Call("stop", end)
	}
}
