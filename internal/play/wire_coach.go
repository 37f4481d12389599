package play

import (
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/screen/verdict"
	"github.com/spinneret/spinneret/internal/play/view"
)

// hireCoach makes the coach, and has it follow the table.
func (p *Player) hireCoach() {
	p.coach = coach.New(p.out, p.notices, p.table, p.library.Setting)
	p.table.On.Laid, p.table.On.Touched = p.coach.Laid, p.coach.Touched
}

// coachScreens are the screens that show the coach's work.
func (p *Player) coachScreens(screen.Parts) []screen.Screen {
	return []screen.Screen{&verdict.Screen{Coach: p.coach}}
}

// describeCoach fills in what the coach has to draw on the cards.
func (p *Player) describeCoach(s *view.State) {
	s.Stuck = p.coach.Stuck()
	s.Hint, s.Blamed = p.coach.Marks()
}
