package coach

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/lesson"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// lessons follows the lesson on the table, if there is one.
type lessons struct {
	*common
	from    []lesson.Lesson // it, and those after it
	met     bool
	way     []game.Move // to its goal, if one is known
	strayed bool
	spoken  string // the ID of the last line that was said
}

func (l *lessons) gameOpened() { *l = lessons{common: l.common, from: lesson.From(l.table.Lesson())} }

// changed speaks the task at the opening, the praise at the move that earns it, and a wrong turn when it is taken.
func (l *lessons) changed() {
	if len(l.from) == 0 {
		return
	}
	present, g := &l.from[0], l.table.Game()
	l.met, l.way = present.Met(g), present.Way(g)
	l.strayed = !l.met && l.way == nil && !present.Free
	if l.met {
		l.library.SetNote(doneNote(present), protocol.On)
	}
	l.tellGuide()
	if text := l.line().Text; text.ID() != l.spoken {
		if l.spoken == "" {
			l.out.Say(l.title())
		}
		l.spoken = text.ID()
		l.out.Say(text)
	}
}

func doneNote(l *lesson.Lesson) string { return "lesson-" + l.ID }

// tellGuide leaves the list of lessons that are done where the guide's script finds it.
func (l *lessons) tellGuide() {
	done := ""
	for _, one := range lesson.All() {
		if l.library.Note(doneNote(&one)) != "" {
			done += one.ID + " "
		}
	}
	l.out.Emit(protocol.MarkLessons(done))
}

func (l *lessons) title() message.Message {
	all := len(lesson.All())
	return message.New("lesson.heading", "number", all-len(l.from)+1, "all", all, "title", l.from[0].Title)
}

// line returns the task, the way back to it or, once it is met, the praise and the way on.
func (l *lessons) line() view.Line {
	switch {
	case len(l.from) == 0:
		return view.Line{}
	case l.strayed:
		return view.NewLine(message.New("lesson.strayed"), view.Button(protocol.WayBack, message.New("offer.way-back")))
	case !l.met:
		return view.NewLine(l.from[0].Task)
	case len(l.from) > 1:
		return view.NewLine(l.from[0].Praise, view.Button(protocol.NextLesson, message.New("offer.next-lesson")))
	default:
		return view.NewLine(l.from[0].Praise, view.LeaveOffer())
	}
}
