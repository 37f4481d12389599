// Package verdict shows the answer to "Can I still win?" on its button.
package verdict

import (
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// A Screen has no state: the coach has the verdict.
type Screen struct{ Coach *coach.Coach }

// Handle leaves the button to the coach.
func (*Screen) Handle(protocol.Event) bool { return false }

// Fill gives the verdict, once there is one.
func (s *Screen) Fill(panel *view.Panel) {
	verdict, known, searching := s.Coach.Verdict()
	if known {
		panel.Set(protocol.Verdict, coach.VerdictName(verdict))
		panel.Say(protocol.VerdictWords, coach.InBrief(verdict))
	}
	panel.Flag(protocol.Searching, searching)
}
