//go:build js && wasm

package main

import (
	"syscall/js"
	"unsafe"

	"github.com/spinneret/spinneret/internal/play"
)

// A speaker hands each sound to static/scripts/player/sound.ts when it is first played.
type speaker struct {
	made    [play.SoundWin + 1]bool
	allowed bool
}

// allow notes a gesture: browsers keep a page silent until there has been one.
func (s *speaker) allow() { s.allowed = true }

func (s *speaker) play(sound play.Sound) {
	if !s.allowed {
		return
	}
	if !s.made[sound] {
		s.made[sound] = true
		host.Call("keepSound", int(sound), play.SampleRate, bytesOf(sound.Samples()))
	}
	host.Call("playSound", int(sound))
}

// bytesOf copies samples as they lie, since syscall/js copies only bytes and both sides are little-endian.
func bytesOf(samples []float32) js.Value {
	bytes := window.Get("Uint8Array").New(4 * len(samples))
	js.CopyBytesToJS(bytes, unsafe.Slice((*byte)(unsafe.Pointer(&samples[0])), 4*len(samples)))
	return bytes
}
