package coach

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
	"github.com/spinneret/spinneret/internal/solver"
)

// Lines are what the coach would have stand under the table, the most pressing first.
// The player's own lines go between them.
type Lines struct {
	Urgent  view.Line // a playback, a search, a lesson's or a puzzle's offers, or a stuck table
	Finish  view.Line
	Plan    view.Line // of a hint that is being followed
	Verdict view.Line
	Task    view.Line // of a lesson
}

// Lines returns them for the present position.
func (c *Coach) Lines() (lines Lines) {
	if c.table.Mode().ShowsCopy() {
		return Lines{Urgent: c.show().line()}
	}
	lesson := view.FirstLine(c.lessons.line(), c.exercises.line())
	switch {
	case c.search.busy != idle:
		lines.Urgent = view.NewLine(c.search.busy.sentence(), view.Button(protocol.Cancel, message.New("offer.cancel")))
	case c.hints.following && !lesson.Empty(): // an exercise's answer is being played
		lines.Urgent = c.hints.line()
	case len(lesson.Offers) > 0:
		lines.Urgent = lesson
	case c.advice.stuck:
		lines.Urgent = view.NewLine(message.New("coach.stuck"), c.waysOut()...)
	}
	if c.search.canFinish() && lesson.Empty() {
		lines.Finish = view.NewLine(message.New("coach.can-finish"), view.Button(protocol.Finish, message.New("offer.finish")))
	}
	lines.Plan, lines.Verdict, lines.Task = c.hints.line(), c.verdictLine(), lesson
	return lines
}

// Task returns the title of the lesson or the exercise on the table, and a lesson's task until it is done.
func (c *Coach) Task() (title, task message.Message) {
	switch l := c.lessons; {
	case c.exercises.id.Kind != "":
		return c.exercises.id.Title(), task
	case len(l.from) == 0:
		return title, task
	case l.met:
		return l.title(), task
	}
	return c.lessons.title(), c.lessons.from[0].Task
}

func (c *Coach) verdictLine() view.Line {
	switch known := c.search.proof; {
	case !known.told:
		return view.Line{}
	case known.verdict == solver.Won:
		return view.NewLine(known.sentence(), showOffer())
	case known.verdict == solver.Unknown:
		return view.NewLine(known.sentence(), view.Button(protocol.LookFurther, message.New("offer.look-further")), whereWrongOffer())
	case c.table.Game().Played() == 0:
		return view.NewLine(known.sentence(), newGameOffer())
	default:
		return view.NewLine(known.sentence(), c.waysOut()...)
	}
}

func (c *Coach) waysOut() []view.Offer {
	offers := []view.Offer{
		view.Button(protocol.Undo, message.New("offer.undo")), view.Button(protocol.Restart, message.New("offer.restart")), newGameOffer(),
	}
	if c.table.Game().Played() > 0 {
		offers = append(offers, view.Button(protocol.Analyse, message.New("offer.analyse")), whereWrongOffer())
	}
	return offers
}

func showOffer() view.Offer { return view.Button(protocol.ShowWin, message.New("offer.show")) }
func whereWrongOffer() view.Offer {
	return view.Button(protocol.WhereWrong, message.New("offer.review"))
}
func newGameOffer() view.Offer { return view.Button(protocol.NewGame, message.New("offer.new")) }
