package play

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/lesson"
	"github.com/spinneret/spinneret/internal/play/link"
)

// lessonLine returns the task of the lesson in hand or, once that is met, the
// praise and the way on. It is empty outside a lesson.
func (p *Player) lessonLine() line {
	lessons := lesson.From(p.record.Lesson)
	switch {
	case len(lessons) == 0:
		return line{}
	case !lessons[0].Met(p.game):
		return line{text: lessons[0].Task}
	case len(lessons) > 1:
		return line{lessons[0].Praise, []action{nextLesson}}
	default:
		return line{lessons[0].Praise, []action{leave}}
	}
}

// sayLesson speaks a lesson's task at its opening, and its praise at the move that earns it.
func (p *Player) sayLesson() {
	previous := p.notice.lesson
	if p.notice.lesson = p.lessonLine().text; p.notice.lesson != previous {
		p.say(p.notice.lesson)
	}
}

// lessonStep returns what the lesson in hand would have played next, if anything.
func (p *Player) lessonStep() (next game.Move, found bool) {
	if lessons := lesson.From(p.record.Lesson); len(lessons) > 0 {
		return lessons[0].Step(p.game)
	}
	return next, false
}

func (p *Player) openNextLesson() {
	if lessons := lesson.From(p.record.Lesson); len(lessons) > 1 {
		if target, err := link.Parse("lesson=" + lessons[1].ID); err == nil {
			p.follow(target)
		}
	}
}
