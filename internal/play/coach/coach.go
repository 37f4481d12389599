// Package coach owns the questions to the workers and their answers: hints, verdicts, reviews,
// playback, and the progress of a lesson or a puzzle. It changes the game only through its [Table].
package coach

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/coach/describe"
	"github.com/spinneret/spinneret/internal/play/current"
	"github.com/spinneret/spinneret/internal/play/input"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/notice"
	"github.com/spinneret/spinneret/internal/play/outbox"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// A Table is what the coach may know of the table, and do to it.
type Table interface {
	Mode() protocol.Mode
	Game() current.Reader
	About() *library.Try
	Lesson() string
	Gesture() input.State

	Move(game.Move)
	PlayLine([]game.Move)
	PlayGroup([]game.Move)
	GoTo(played int) bool
	ShowCopy(protocol.Mode, current.Reader)
	DropCopy(played int, line []game.Move)
	Release()
	Amend(func(*library.Try))
	CountHint()
	MarkAssisted()
	AnnounceWin()
}

// A Library is what the coach may read and keep beside the game.
type Library interface {
	Setting(*protocol.Setting) string
	Is(*protocol.Setting) bool
	Note(name string) string
	SetNote(name, value string)
}

// A desk is what every part of the coach works with.
type desk struct {
	out     *outbox.Outbox
	notices *notice.Notices
	table   Table
	library Library
	workers *workers
}

// replayed returns a game as the solver takes it.
func replayed(g current.Reader) *game.Game {
	copied, _ := game.Replay(g.Opening(), g.Moves())
	return copied
}

// A Coach joins those parts.
type Coach struct {
	*desk
	Analyst *Analyst

	lessons   *lessons
	exercises *exercises
	advice    *advice
	hints     *hints
	search    *search
	playback  *playback
	lastWin   *lastWin
}

// New returns the coach of a table.
func New(out *outbox.Outbox, notices *notice.Notices, table Table, library Library) *Coach {
	d := &desk{out, notices, table, library, &workers{out: out}}
	c := &Coach{
		desk: d, Analyst: &Analyst{workers: d.workers},
		lessons: &lessons{desk: d}, exercises: &exercises{desk: d}, advice: &advice{desk: d}, search: &search{desk: d},
	}
	c.hints = &hints{desk: d, advice: c.advice, lessons: c.lessons}
	c.playback = &playback{desk: d, hints: c.hints, search: c.search}
	c.lastWin = &lastWin{desk: d, search: c.search, playback: c.playback}
	return c
}

// Laid forgets the last game.
func (c *Coach) Laid() {
	c.search.proof, c.hints.plan = proof{}, hint.Plan{}
	c.advice.laid()
	c.lessons.laid()
	c.exercises.laid()
	c.recheckPromise()
}

// Changed drops all that was about the position before, and looks at the new one.
func (c *Coach) Changed() {
	c.lessons.changed()
	c.hints.reset()
	c.advice.reset()
	c.exercises.changed()
	c.search.reset()
}

// Intercept gives a playback the first say on an action, and reports whether it used it up.
func (c *Coach) Intercept(a protocol.Action) bool {
	return a.OnGame() && c.table.Mode().ShowsCopy() && c.playback.act(a)
}

// Touched answers a touch of the cards during a playback.
func (c *Coach) Touched() { c.playback.interrupt() }

// Hold stops a playback where it is, as the player is not looking.
func (c *Coach) Hold() { c.playback.hold() }

// Handle takes the coach's events, and reports whether it used one up.
func (c *Coach) Handle(event protocol.Event) bool {
	switch e := event.(type) {
	case protocol.Acted:
		return c.act(e.Action)
	case protocol.Changed:
		if e.Control == protocol.LiveVerdict.Control {
			c.search.lookUnasked()
		}
		c.advice.countChance()
	case protocol.Shown:
		if !e.Visible {
			c.Hold()
		}
	case protocol.Woke:
		c.playback.advance()
		c.advice.wake()
	}
	c.workers.handle(event)
	return false
}

func (c *Coach) act(a protocol.Action) bool {
	switch a {
	case protocol.Hint:
		c.hints.show()
	case protocol.PlayHint:
		c.hints.playMove()
	case protocol.PlayPlan:
		c.hints.playPlan()
	case protocol.WayBack:
		c.goBack()
	case protocol.ShowAnswer:
		c.goBack()
		c.hints.shown = 0
		c.hints.show()
	case protocol.AskVerdict, protocol.LookFurther:
		c.search.askVerdict()
	case protocol.Cancel:
		c.search.cancel()
	case protocol.WhereWrong, protocol.LookAnyway:
		c.lastWin.start(a == protocol.LookAnyway)
	case protocol.ShowWin:
		c.playback.showWin()
	case protocol.Finish:
		c.playback.finish()
	case protocol.Replay:
		c.playback.replay()
	default:
		return false
	}
	return true
}

// goBack undoes to the lesson's path, or to the start of the exercise.
func (c *Coach) goBack() {
	if from := c.lessons.from; len(from) > 0 {
		c.table.GoTo(from[0].LastOnPath(c.table.Game()))
	} else if c.exercises.id.Kind != "" {
		c.table.GoTo(0)
	}
}

// WakeAt returns when the coach next does something by itself, or 0.
func (c *Coach) WakeAt() float64 {
	return outbox.Soonest(c.advice.thinkAt, outbox.Soonest(c.playback.wakeAt(), c.workers.wakeAt()))
}

// Stuck reports whether it is proved that no move gains anything.
func (c *Coach) Stuck() bool { return c.advice.stuck }

// Marks returns the move to make and the move that lost the game, which are zero for none, and the plan to draw.
func (c *Coach) Marks() (next, blamed game.Move, plan view.Plan) {
	if c.table.Mode().ShowsCopy() {
		return c.playback.better, c.playback.blamed, plan
	}
	return c.hints.move, game.Move{}, describe.Drawing(c.table.Game().Board(), c.hints.account, 0)
}

// Chance returns the last known chance of winning the game on the table. An exercise keeps it back.
func (c *Coach) Chance() (chance hint.Chance, known bool) {
	return c.advice.chance, c.advice.chance >= 0 && !c.table.Mode().ShowsCopy() && c.exercises.id.Kind == ""
}

// Verdict returns the verdict on the shown position, if the player knows one, and whether one is being sought.
func (c *Coach) Verdict() (verdict solver.Verdict, known, searching bool) {
	return c.search.proof.verdict, c.search.proof.told && !c.table.Mode().ShowsCopy(), c.search.busy != idle
}
