//go:build js && wasm

package main

import (
	"strconv"

	"github.com/spinneret/spinneret/internal/play/geometry"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// A display remembers what the page shows, and tells the script what differs in the next frame.
type display struct {
	patches  view.Patcher
	dragging bool
	look     string
	dialog   protocol.Dialog
	wakeAt   float64
}

// draw only writes to the page, so the browser lays it out once a frame however often this runs.
func (s *display) draw(frame *view.Frame) {
	panel := frame.Panel
	if s.dragging && !frame.Dragging {
		s.patches.Carried(geometry.Point{X: protocol.DraggedX(host), Y: protocol.DraggedY(host)})
		host.perform(protocol.EndDrag())
	}
	if panel.Dialog != s.dialog {
		host.perform(protocol.AddDialogs()) // the patch may have rows for their lists
	}
	if changes := s.patches.Next(frame); changes != "" {
		host.perform(protocol.Draw(changes))
	}
	if frame.Dragging && !s.dragging {
		var rows []byte
		for _, row := range s.patches.Dragged() {
			rows = strconv.AppendInt(append(rows, ' '), int64(row), 10)
		}
		host.perform(protocol.StartDrag(string(rows)))
	}
	if panel.Look != s.look {
		host.perform(protocol.SetLook(panel.Look))
	}
	if panel.Dialog != s.dialog {
		host.perform(protocol.ShowDialog(panel.Dialog.String()))
	}
	if frame.WakeAt != s.wakeAt {
		host.perform(protocol.WakeAt(frame.WakeAt))
	}
	s.dragging, s.look, s.dialog, s.wakeAt = frame.Dragging, panel.Look, panel.Dialog, frame.WakeAt
}
