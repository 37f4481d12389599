package screen

import (
	"strconv"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// fillGraph draws both games by their moves, on one scale, in a box of 1000 by 100.
func (s *challengeScreen) fillGraph(panel *view.Panel) {
	if s.alike() < s.games[0].Played() {
		panel.Set(protocol.PartedAt, "M"+s.point(s.alike(), 100)+"v100")
	}
	if s.comparison == nil {
		s.fillRunsCleared(panel)
	} else {
		s.fillChances(panel)
	}
}

func (s *challengeScreen) point(moves, percent int) string {
	longest := max(s.games[0].Played(), s.games[1].Played(), 1)
	return strconv.Itoa(1000*moves/longest) + "," + strconv.Itoa(100-percent) + " "
}

func (s *challengeScreen) fillChances(panel *view.Panel) {
	both := s.comparison
	panel.Say(protocol.ComparedBy, message.New("challenge.chances"))
	for i := range both.Games {
		points := ""
		for n, d := range both.Games[i].Decisions {
			if n == 0 {
				points = s.point(0, d.Best.Percent())
			}
			points += s.point(d.Last, (d.Played + d.Luck).Percent())
		}
		panel.Set(protocol.ComparedLines[i], points)
	}
	switch {
	case both.Running():
		panel.Say(protocol.Comparing, message.New("coach.reviewing"))
	case both.Games[0].Failed() || both.Games[1].Failed():
		panel.Say(protocol.Comparing, message.New("coach.failed"))
	}
}

// fillRunsCleared is for a game whose chances are not shown.
func (s *challengeScreen) fillRunsCleared(panel *view.Panel) {
	panel.Say(protocol.ComparedBy, message.New("challenge.runs"))
	for i, g := range s.games {
		points := ""
		for n := range g.Played() + 1 {
			board := g.Step(n).Board
			points += s.point(n, 100*board.Cleared()/board.Rules().Runs())
		}
		panel.Set(protocol.ComparedLines[i], points)
	}
}
