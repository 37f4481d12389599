// Package verdict shows how the game stands: the answer to "Can I still win?", and the chance of winning.
package verdict

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/view"
)

// A Screen has no state: the coach has the verdict.
type Screen struct {
	screen.Parts
	Coach *coach.Coach
}

// Handle has the chance read out with the table. It leaves the verdict's button to the coach.
func (s *Screen) Handle(event protocol.Event) bool {
	if e, _ := event.(protocol.Acted); e.Action == protocol.ReadTable && s.Library.Is(protocol.LiveChance) {
		if chance, known := s.Coach.Chance(); known {
			s.Out.Say(message.New("coach.chance", "chance", chance.Percent()))
		}
	}
	return false
}

// Fill gives the verdict, once there is one.
func (s *Screen) Fill(panel *view.Panel) {
	verdict, known, searching := s.Coach.Verdict()
	if known {
		panel.Set(protocol.Verdict, coach.VerdictName(verdict))
		panel.Say(protocol.VerdictWords, coach.InBrief(verdict))
	}
	panel.Flag(protocol.Searching, searching)
	if !s.Library.Is(protocol.LiveChance) {
		return
	}
	if chance, known := s.Coach.Chance(); known {
		panel.Say(protocol.Chance, message.New("format.percent", "n", chance.Percent()))
	} else {
		panel.Set(protocol.Chance, "–")
	}
}
