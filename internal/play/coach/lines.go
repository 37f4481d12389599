package coach

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/notice"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/solver"
)

// Lines are what the coach would have stand under the table, the most pressing first.
// The player's own lines go between them.
type Lines struct {
	Urgent  notice.Line // a playback, a search, a lesson's or a puzzle's offers, or a stuck table
	Finish  notice.Line
	Plan    notice.Line // of a hint that is being followed
	Verdict notice.Line
	Task    notice.Line // of a lesson
}

// Lines returns them for the present position.
func (c *Coach) Lines() (lines Lines) {
	if c.table.Mode().ShowsCopy() {
		return Lines{Urgent: c.playback.line()}
	}
	lesson := notice.First(c.lessons.line(), c.exercises.line())
	switch {
	case c.search.busy != idle:
		lines.Urgent = notice.Say(c.search.busy.sentence(), notice.Button(protocol.Cancel, message.New("offer.cancel")))
	case len(lesson.Offers) > 0:
		lines.Urgent = lesson
	case c.advice.stuck:
		lines.Urgent = notice.Say(message.New("coach.stuck"), c.waysOut()...)
	}
	if c.search.canFinish() && lesson.Empty() {
		lines.Finish = notice.Say(message.New("coach.can-finish"), notice.Button(protocol.Finish, message.New("offer.finish")))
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

func (c *Coach) verdictLine() notice.Line {
	switch known := c.search.proof; {
	case !known.told:
		return notice.Line{}
	case known.verdict == solver.Won:
		return notice.Say(known.sentence(), showOffer())
	case known.verdict == solver.Unknown:
		return notice.Say(known.sentence(), notice.Button(protocol.LookFurther, message.New("offer.look-further")), whereWrongOffer())
	case c.table.Game().Played() == 0:
		return notice.Say(known.sentence(), newGameOffer())
	default:
		return notice.Say(known.sentence(), c.waysOut()...)
	}
}

func (c *Coach) waysOut() []notice.Offer {
	offers := []notice.Offer{
		notice.Button(protocol.Undo, message.New("offer.undo")), notice.Button(protocol.Restart, message.New("offer.restart")), newGameOffer(),
	}
	if c.table.Game().Played() > 0 {
		offers = append(offers, notice.Button(protocol.Analyse, message.New("offer.analyse")), whereWrongOffer())
	}
	return offers
}

func showOffer() notice.Offer { return notice.Button(protocol.ShowWin, message.New("offer.show")) }
func whereWrongOffer() notice.Offer {
	return notice.Button(protocol.WhereWrong, message.New("offer.review"))
}
func newGameOffer() notice.Offer { return notice.Button(protocol.NewGame, message.New("offer.new")) }
