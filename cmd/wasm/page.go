//go:build js && wasm

package main

import (
	"runtime"
	"syscall/js"

	"github.com/spinneret/spinneret/internal/play"
	"github.com/spinneret/spinneret/internal/play/daily"
	"github.com/spinneret/spinneret/internal/play/input"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/screen"
)

// A page runs the player's turns.
type page struct {
	player  *play.Player
	display display
	effects *effects
	queue   []turn
	turns   int     // since the garbage was last collected
	inputAt float64 // when the last input came
}

func openPage() {
	pg := &page{effects: newEffects(), player: play.New(play.Start{
		Fragment: protocol.Fragment(host),
		TabGame:  protocol.TabGame(host),
		Drawn:    protocol.DrawnDeal(host),
		Rescues:  protocol.Rescued(host),
		Defaults: protocol.Defaults(host),
		Messages: pageMessages(),
		Random:   func() int { return protocol.Random(host) },
		Device: screen.Device{
			Address:      protocol.Address(host),
			Build:        protocol.Build(host),
			Now:          func() int { return protocol.WallClock(host) },
			DayOf:        func(millis int) daily.Day { return daily.Day(protocol.LocalDay(host, millis)) },
			CanShare:     func(files bool) bool { return protocol.CanShare(host, files) },
			FirstWeekday: func() int { return protocol.FirstWeekday(host) },
		},
	})}
	host.perform(protocol.LimitFiles(library.MaxBackupBytes))
	host.perform(input.ShareThresholds()) // before the page adds its other listeners
	host.connect(func(args []js.Value) { pg.take(readReport(args)) })
}

// take runs one turn: event, frame, effects. Drawing can raise events of its
// own, such as a change of focus, and those wait for the next turn.
func (pg *page) take(next turn) {
	pg.queue = append(pg.queue, next)
	if len(pg.queue) > 1 {
		return
	}
	for ; len(pg.queue) > 0; pg.queue = pg.queue[1:] {
		now := pg.queue[0]
		_, woke := now.event.(protocol.Woke)
		if woke {
			pg.display.wakeAt = 0
		} else if protocol.IsInput(now.event) {
			pg.inputAt = now.time
		}
		effects := pg.player.Handle(now.time, now.event)
		frame := pg.player.Frame()
		if frame != nil {
			pg.display.draw(frame)
		}
		pg.effects.perform(now.event, effects)
		pg.turns++
		if woke && frame != nil && !frame.Dragging {
			pg.collectGarbage(now.time)
		}
	}
}

// collectGarbage does between moves what Go would otherwise do in the middle of one.
func (pg *page) collectGarbage(now float64) {
	const turns = 200 // they make about half of the garbage that Go waits for
	const pause = 900 // milliseconds, by which a move's cards have come to rest
	if pg.turns >= turns && now-pg.inputAt > pause {
		pg.turns = 0
		runtime.GC()
	}
}
