package play

import (
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/coach/describe"
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/screen/puzzles"
	"github.com/spinneret/spinneret/internal/play/screen/review"
	"github.com/spinneret/spinneret/internal/play/screen/task"
	"github.com/spinneret/spinneret/internal/play/screen/verdict"
	"github.com/spinneret/spinneret/internal/play/view"
)

// smallestDisc is the radius, in pixels, at which an arrow's number can still be read.
const smallestDisc = 11

// hireCoach makes the coach, and has it follow the table.
func (p *Player) hireCoach() {
	p.coach = coach.New(p.out, p.notices, p.table, p.library)
	p.table.On.Laid, p.table.On.Touched = p.coach.Laid, p.coach.Touched
}

// coachScreens are the screens that show the coach's work.
func (p *Player) coachScreens(parts screen.Parts) []screen.Screen {
	return []screen.Screen{
		&verdict.Screen{Parts: parts, Coach: p.coach},
		&task.Screen{Coach: p.coach},
		&review.Screen{Parts: parts, Analyst: p.coach.Analyst, Games: p.games},
		&puzzles.Screen{Parts: parts, Games: p.games},
	}
}

// describeCoach fills in what the coach has to draw on the cards.
func (p *Player) describeCoach(s *view.State) {
	s.Stuck = p.coach.Stuck()
	s.Hint, s.Blamed, s.Sketch.Plan = p.coach.Marks()
	s.Sketch.Layout, s.Sketch.Board, s.Sketch.To, s.Sketch.Radius = s.Layout, s.Game.Board(), describe.Drawn, smallestDisc
}
