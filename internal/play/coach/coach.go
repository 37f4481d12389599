// Package coach owns the questions to the workers and their answers: hints, verdicts,
// reviews, playback and the progress of a lesson. It changes the game only through its [Table].
package coach

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/coach/worker"
	"github.com/spinneret/spinneret/internal/play/current"
	"github.com/spinneret/spinneret/internal/play/input"
	"github.com/spinneret/spinneret/internal/play/notice"
	"github.com/spinneret/spinneret/internal/play/outbox"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/solver"
)

// A Table is what the coach may know of the table, and do to it.
type Table interface {
	Mode() protocol.Mode
	Game() current.Reader
	Lesson() string
	Gesture() input.State

	Move(game.Move)
	PlayLine([]game.Move)
	ShowCopy(protocol.Mode, current.Reader)
	DropCopy(played int, line []game.Move)
	Release()
	MarkAssisted()
	AnnounceWin()
}

// A desk is what every part of the coach works with.
type desk struct {
	out     *outbox.Outbox
	notices *notice.Notices
	table   Table
	setting func(*protocol.Setting) string
	workers *workers
}

func (d *desk) live() bool { return d.setting(protocol.LiveVerdict) == protocol.On }

// A Coach joins those parts.
type Coach struct {
	*desk
	lessons  *lessons
	advice   *advice
	search   *search
	playback *playback
	review   *review
}

// New returns the coach of a table.
func New(out *outbox.Outbox, notices *notice.Notices, table Table, setting func(*protocol.Setting) string) *Coach {
	d := &desk{out, notices, table, setting, &workers{out: out}}
	c := &Coach{desk: d, lessons: &lessons{desk: d}, search: &search{desk: d}}
	c.advice = &advice{desk: d, lessons: c.lessons}
	c.playback = &playback{desk: d, advice: c.advice, search: c.search}
	c.review = &review{desk: d, search: c.search, playback: c.playback}
	return c
}

// Laid forgets the last game.
func (c *Coach) Laid() { c.search.proof = proof{} }

// Changed drops all that was about the position before, and looks at the new one.
func (c *Coach) Changed() {
	c.lessons.say()
	c.advice.reset()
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
	case protocol.Shown:
		if !e.Visible {
			c.Hold()
		}
	case protocol.Woke:
		c.playback.advance()
	}
	c.workers.handle(event)
	return false
}

func (c *Coach) act(a protocol.Action) bool {
	switch a {
	case protocol.Hint:
		c.advice.showHint()
	case protocol.PlayHint:
		c.advice.playHint()
	case protocol.AskVerdict, protocol.LookFurther:
		c.search.askVerdict()
	case protocol.Cancel:
		c.search.cancel()
	case protocol.Review:
		c.review.start()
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

// WakeAt returns when the coach next does something by itself, or 0.
func (c *Coach) WakeAt() float64 { return outbox.Soonest(c.playback.wakeAt(), c.workers.wakeAt()) }

// Stuck reports whether it is proved that no move gains anything.
func (c *Coach) Stuck() bool { return c.advice.stuck }

// Marks returns the move to make and the move that a review blames, to mark on the cards; zero for none.
func (c *Coach) Marks() (hint, blamed game.Move) {
	if c.table.Mode().ShowsCopy() {
		return c.playback.better, c.playback.blamed
	}
	return c.advice.move, game.Move{}
}

// Verdict returns the verdict on the shown position, if the player knows one, and whether one is being sought.
func (c *Coach) Verdict() (verdict solver.Verdict, known, searching bool) {
	return c.search.proof.verdict, c.search.proof.told && !c.table.Mode().ShowsCopy(), c.search.busy != idle
}

// FindDeal checks a shuffle in the background: that it can be won or, if gentle is set,
// that following the hints wins it. It drops any earlier check.
func (c *Coach) FindDeal(deal game.Deal, gentle bool, judged func(good bool), failed func()) {
	c.workers.drop(dealLane)
	then := func(good bool) {
		if good {
			c.out.Emit(protocol.EndWorker(int(dealLane)))
		}
		judged(good)
	}
	if gentle {
		c.workers.ask(dealLane, worker.Question{Topic: worker.Gentle, Opening: deal.Board()}, func(a worker.Answer) { then(a.Yes) }, failed)
	} else {
		c.workers.solve(dealLane, deal.Board(), probeWork, func(found proof) { then(found.verdict == solver.Won) }, failed)
	}
}
