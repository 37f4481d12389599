package screen

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// fillGraph draws both games by their moves, on one scale.
func (s *challengeScreen) fillGraph(panel *view.Panel) {
	g := graph(max(s.games[0].Played(), s.games[1].Played()))
	if s.alike() < s.games[0].Played() {
		panel.Set(protocol.PartedAt, path(g.point(s.alike(), hint.Sure)+g.point(s.alike(), 0)))
	}
	both := s.comparison
	for i := range both.Games {
		points := ""
		for n, d := range both.Games[i].Decisions {
			if n == 0 {
				points = g.point(0, d.Best)
			}
			points += g.point(d.Last, d.Played+d.Luck)
		}
		panel.Set(protocol.ComparedLines[i], points)
	}
	switch {
	case both.Running():
		panel.Say(protocol.Comparing, message.New("coach.reviewing"))
	case both.Games[0].Failed() || both.Games[1].Failed():
		panel.Say(protocol.Comparing, s.coach.Failure())
	}
}
