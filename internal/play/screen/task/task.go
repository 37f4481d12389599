// Package task keeps the title and the task of a lesson or a puzzle in view, whatever else is said under the table.
package task

import (
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// A Screen has no state: the coach has the task.
type Screen struct{ Coach *coach.Coach }

// Handle leaves the offers to the coach.
func (*Screen) Handle(protocol.Event) bool { return false }

// Fill gives the task a place of its own only while another message has taken the line.
func (s *Screen) Fill(panel *view.Panel) {
	title, task := s.Coach.Task()
	panel.Say(protocol.TaskTitle, title)
	if text := panel.Text(task); text != panel.Fields.Get(protocol.Message) {
		panel.Set(protocol.Task, text)
	}
}
