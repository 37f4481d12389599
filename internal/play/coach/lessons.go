package coach

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/lesson"
	"github.com/spinneret/spinneret/internal/play/notice"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// lessons follows the lesson on the table, if there is one.
type lessons struct {
	*desk
	spoken stage
}

// A stage is a lesson, and whether its goal is met.
type stage struct {
	id  string
	met bool
}

func (l *lessons) stage() stage {
	if from := lesson.From(l.table.Lesson()); len(from) > 0 {
		return stage{from[0].ID, from[0].Met(l.table.Game())}
	}
	return stage{}
}

// line returns the task or, once that is met, the praise and the way on.
func (l *lessons) line() notice.Line {
	at := l.stage()
	switch from := lesson.From(at.id); {
	case len(from) == 0:
		return notice.Line{}
	case !at.met:
		return notice.Say(from[0].Task)
	case len(from) > 1:
		return notice.Say(from[0].Praise, notice.Button(protocol.NextLesson, message.New("offer.next-lesson")))
	default:
		return notice.Say(from[0].Praise, notice.Button(protocol.Leave, message.New("offer.leave")))
	}
}

// say speaks the task at the opening, and the praise at the move that earns it.
func (l *lessons) say() {
	if at := l.stage(); at != l.spoken {
		l.spoken = at
		l.out.Say(l.line().Text)
	}
}

// step returns what the lesson would have played next, if anything.
func (l *lessons) step() (next game.Move, found bool) {
	if from := lesson.From(l.table.Lesson()); len(from) > 0 {
		return from[0].Step(l.table.Game())
	}
	return next, false
}
