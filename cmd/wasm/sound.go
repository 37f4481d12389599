//go:build js && wasm

package main

import (
	"syscall/js"
	"unsafe"

	"github.com/spinneret/spinneret/internal/play"
)

// A speaker plays the sounds with Web Audio.
type speaker struct {
	context js.Value
	buffers [play.SoundWin + 1]js.Value // each made when it is first played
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
	if !s.buffers[sound].Truthy() {
		s.buffers[sound] = s.buffer(sound.Samples())
	}
	source := s.context.Call("createBufferSource")
	source.Set("buffer", s.buffers[sound])
	source.Call("connect", s.context.Get("destination"))
	source.Call("start")
}

func (s *speaker) buffer(samples []float32) js.Value {
	buffer := s.context.Call("createBuffer", 1, len(samples), play.SampleRate)
	channel := buffer.Call("getChannelData", 0)
	// syscall/js copies only bytes, and both sides are little-endian.
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(&samples[0])), 4*len(samples))
	js.CopyBytesToJS(window.Get("Uint8Array").New(channel.Get("buffer"), channel.Get("byteOffset"), len(bytes)), bytes)
	return buffer
}
