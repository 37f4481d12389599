// Package play is the player without a browser. It only joins the packages under it:
// docs/architecture.md has the picture.
//
// [Player.Handle] takes an event and returns the effects to carry out, and
// [Player.Frame] says what to draw. Nothing here waits, reads a clock or touches
// a page, so all of it runs in plain Go tests.
package play

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/calendar"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/dialog"
	"github.com/spinneret/spinneret/internal/play/games"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/notice"
	"github.com/spinneret/spinneret/internal/play/outbox"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/screen"
	"github.com/spinneret/spinneret/internal/play/screen/newgame"
	"github.com/spinneret/spinneret/internal/play/screen/statistics"
	"github.com/spinneret/spinneret/internal/play/table"
	"github.com/spinneret/spinneret/internal/play/view"
)

// Start is what a tab knows when it opens.
type Start struct {
	Address  string // the player's URL, without a fragment
	Fragment string
	TabGame  string // see [protocol.MarkTab]
	Rescues  string // see [protocol.Rescued]
	Build    string // differs between versions of the player; no spaces
	Defaults string // the publisher's settings, as the query of a URL
	Messages *message.Catalogue
	Random   func() int                    // 31 bits
	Now      func() int                    // milliseconds from 1970
	DayOf    func(millis int) calendar.Day // the local date
	CanShare func(files bool) bool

	FirstWeekday func() int // see [protocol.FirstWeekday]
}

// Today returns the date where the player is.
func (s Start) Today() calendar.Day { return s.DayOf(s.Now()) }

// A Player is one tab's Spider Solitaire. Its table opens once the store has
// been read, which the first event sets going.
type Player struct {
	out        *outbox.Outbox
	library    *library.Library
	notices    *notice.Notices
	dialogs    *dialog.Dialogs
	table      *table.Table
	coach      *coach.Coach
	games      *games.Games
	newGame    *newgame.Screen
	statistics *statistics.Screen
	screens    []screen.Screen
	waiters    []screen.Waiter

	updateReady bool

	view  *view.View
	frame view.Frame
	stale bool // the frame has to be worked out again
}

// New returns a player that is waiting for its first event.
func New(start Start) *Player {
	out := outbox.New(start.Messages)
	p := &Player{out: out, notices: notice.New(out), dialogs: dialog.New(out), view: view.New(start.Messages)}
	p.library = library.New(out, library.Start{Rescues: protocol.Unpack(start.Rescues), Defaults: start.Defaults, Now: start.Now, Random: start.Random})
	p.table = table.New(out, p.library, p.notices)
	p.coach = coach.New(out, p.notices, p.table, p.library)
	p.games = games.New(games.Start{Fragment: start.Fragment, TabGame: start.TabGame, Today: start.Today},
		out, p.library, p.table, p.notices, p.dialogs)
	p.makeScreens(start)

	out.MuteWhen(func() bool { return p.library.Is(protocol.Muted) })
	p.table.On.Laid, p.table.On.Touched = p.coach.Laid, p.coach.Touched
	p.table.On.Changed = func() {
		p.games.Changed()
		p.coach.Changed()
	}
	p.dialogs.OnChange = func(open bool) {
		if p.table.Cover(open); open {
			p.coach.Hold()
		}
	}
	return p
}

// Handle takes an event that happened at a time, in milliseconds.
func (p *Player) Handle(now float64, event protocol.Event) []protocol.Effect {
	p.out.Begin(now)
	loading := p.table.Mode() == protocol.Loading
	p.table.SkipSleep()
	p.route(event)
	for _, w := range p.waiters {
		if w.Waiting() {
			w.Continue()
			p.stale = true
		}
	}
	p.stale = p.stale || loading || !p.quiet(event)
	p.library.Store.Flush()
	return p.out.Take()
}

func (p *Player) route(event protocol.Event) {
	loading := p.table.Mode() == protocol.Loading
	switch e := event.(type) {
	case protocol.KeyPressed:
		if !loading && !p.dialogs.Any() && !e.Alt {
			if acted, bound := p.table.Key(e); bound {
				p.route(acted)
			}
		}
		return
	case protocol.Acted:
		if p.table.Spent(e) {
			return
		}
		p.dialogs.LeaveMenu(e.Action)
		if p.table.CancelPress(); loading || p.coach.Intercept(e.Action) || p.games.Handle(e) || p.act(e.Action) {
			return
		}
	case protocol.PointerDown:
		if loading || p.dialogs.Any() {
			p.table.CancelPress()
			return
		}
	case protocol.Changed, protocol.FileChosen:
		if loading {
			return
		}
	case protocol.Resized:
		p.frame.Beat = e.Beat
	case protocol.UpdateReady:
		p.updateReady = true
		p.out.Say(message.New("table.update-ready"))
	}
	for _, s := range p.screens {
		if s.Handle(event) {
			return
		}
	}
	if _, acted := event.(protocol.Acted); !p.table.Handle(event) && !p.coach.Handle(event) && !acted {
		p.games.Handle(event) // last, as it rescues what the others have changed
	}
}

// quiet picks out the frequent events that change neither the cards nor the panel.
func (p *Player) quiet(event protocol.Event) bool {
	_, pulse := event.(protocol.WorkerPulsed)
	return pulse || p.library.Store.Routine(event)
}

// Frame returns what to draw, or nil until the table opens. It holds until the next call.
func (p *Player) Frame() *view.Frame {
	if p.table.Mode() == protocol.Loading {
		return nil
	}
	if p.stale {
		p.draw()
	}
	p.stale, p.frame.Dragging, p.frame.Saved = false, p.table.Gesture().Dragging, p.library.Store.Saved()
	p.frame.WakeAt = outbox.Soonest(p.table.WakeAt(), outbox.Soonest(p.coach.WakeAt(), outbox.Soonest(p.newGame.WakeAt(), p.statistics.WakeAt())))
	return &p.frame
}

func (p *Player) draw() {
	about := p.table.About()
	state := view.State{
		Name: games.Name(about), Assisted: games.Assisted(about), Unsaved: p.library.Store.Failing(), CanGoBack: p.games.CanGoBack(),
		Line: p.line(), Marked: p.notices.Marked(), Stuck: p.coach.Stuck(),
	}
	p.table.Describe(&state)
	state.Hint, state.Blamed, state.Plan = p.coach.Marks()
	state.TaskTitle, state.Task = p.coach.Task()
	p.view.Draw(&state, &p.frame)
	for _, s := range p.screens {
		s.Fill(p.frame.Panel)
	}
}
