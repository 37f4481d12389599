// Package opener decides which game is on the table: the first one, a link's, a new one,
// a restart or a saved one.
package opener

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/daily"
	"github.com/spinneret/spinneret/internal/play/lesson"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/table"
	"github.com/spinneret/spinneret/internal/play/view"
)

// Start is what a tab knows of its game when it opens.
type Start struct {
	Fragment string
	TabGame  string // see [protocol.MarkTab]
	Drawn    string // see [protocol.DrawnDeal]
	Today    func() daily.Day
}

// common is what every part of the opener works with.
type common struct {
	opener  *Opener
	out     *protocol.Outbox
	library *library.Library
	table   *table.Table
	notices *table.Notices
	dialogs *table.Dialogs
	coach   *coach.Coach
}

// An Opener goes between the library and the table.
type Opener struct {
	*common
	Links      *Links
	Dailies    *Dailies
	Challenges *Challenges
	Visits     *Visits

	start    Start
	earlier  *library.Try // what a tab that opens on a link would have shown without it
	left     departure
	waiting  request
	replaced bool // another tab has replaced the library, which is being read again
}

// New returns an opener that opens the table once the store has been read.
func New(start Start, out *protocol.Outbox, kept *library.Library, t *table.Table, c *coach.Coach) *Opener {
	o := &Opener{start: start}
	o.common = &common{o, out, kept, t, t.Notices, t.Dialogs, c}
	o.Links, o.Dailies, o.Challenges, o.Visits = &Links{o.common}, &Dailies{common: o.common}, &Challenges{o.common}, &Visits{common: o.common}
	o.ask(request{step: firstTable})
	return o
}

// Act answers an action that changes game.
func (o *Opener) Act(e protocol.Acted) {
	switch e.Action {
	case protocol.Restart:
		o.restart()
	case protocol.Today:
		o.Dailies.OpenToday()
	case protocol.Resume:
		o.resume(o.library.Find(e.Value))
	case protocol.GoBack:
		o.resume(o.lastGame())
	case protocol.Leave:
		o.LeavePractice()
	case protocol.NextLesson:
		if lessons := lesson.From(o.table.Lesson()); len(lessons) > 1 {
			o.Links.Follow("lesson=" + lessons[1].ID)
		}
	}
}

// LeavePractice goes back to the real game, or to a first one.
func (o *Opener) LeavePractice() { o.ask(request{step: lastTable}) }

// Shuffle returns a random deal.
func (o *Opener) Shuffle(rules game.Rules, suits int) game.Deal {
	return game.Deal{Rules: rules, Suits: suits, Number: o.library.Random()}
}

func (o *Opener) openRandom(rules game.Rules, suits int) {
	o.Open(library.Try{Kind: library.Random, Deal: o.Shuffle(rules, suits)})
}

// openFresh opens the game of a player who has chosen none.
func (o *Opener) openFresh() { o.openRandom(o.library.FirstGame(), o.library.FirstLevel()) }

// Start gives up the current game for one from the new-game screen.
func (o *Opener) Start(next library.Try) {
	o.dialogs.Close()
	o.ask(request{step: chosenDeal, try: next})
}

func (o *Opener) giveUpFor(next library.Try) {
	left := o.table.Record()
	if last := o.LastPlayed(); last != nil && last.Rated() && last.Attempt != next.Attempt {
		o.library.End(*last, library.GivenUp)
	}
	o.Open(next)
	if next.ID == 0 {
		if left.Line != "" {
			o.noteLeft(&left)
		}
		o.introduce(o.newGameLine(next.Deal))
	}
}

// introduce shows what has just been opened, unless the table says that it is a replay.
func (o *Opener) introduce(text message.Message) {
	if !o.table.About().IsReplay {
		o.notices.Show(text)
	}
}

// unfinishedOr returns the try that the player has going at a deal, or else the new one.
func (o *Opener) unfinishedOr(fresh library.Try) library.Try {
	if now := o.table.Record(); justCarried(&now) && now.Deal == fresh.Deal && fresh.Rated() {
		return now
	}
	tries := o.library.Tries(func(t *library.Try) bool {
		if fresh.Kind == library.Shared {
			return t.Kind == library.Shared && t.Deal == fresh.Deal && samePlay(t, &fresh)
		}
		return t.Rated() && t.Deal == fresh.Deal
	})
	if len(tries) == 0 || tries[0].Won() {
		return fresh
	}
	next := *tries[0]
	if next.Result.Ending == library.Restarted {
		next = o.library.Again(&next)
	}
	next.Result = library.Result{}
	if fresh.Kind == library.Daily {
		next.Kind, next.Day = fresh.Kind, fresh.Day
	}
	return next
}

func samePlay(a, b *library.Try) bool { return a.Line == b.Line && a.Played == b.Played }

// Open makes a kept game, or a new one without an ID, the current one. It gives nothing up.
// A practice table needs only its Kind, Position and Lesson, and the Rules of its Deal.
func (o *Opener) Open(next library.Try) {
	o.dialogs.Close()
	if next.ID == 0 {
		next = o.library.Begin(next)
	}
	left := o.table.About()
	if o.earlier != nil {
		left, o.earlier = o.earlier, nil
	}
	o.table.Saver.SaveTime()
	switch {
	case next.ID == left.ID && samePlay(&next, left):
		next.Millis = max(next.Millis, o.table.Millis())
	case next.Saved():
	case hasPlay(left) && (left.Kind != library.Practice || left.Attempt == next.Attempt):
		next.Replaced = left.Ref()
	default:
		next.Replaced = left.Replaced
	}
	next.Assisted = next.Assisted || !next.Won() && o.library.Help(&next) == library.Assisted
	loaded := o.load(next)
	if !loaded {
		return
	}
	switch kept := o.library.Follow(&next); {
	case !next.Saved() && next.Rated() && (next.Line != "" || next.Assisted): // what a link says is not stored before a move
		o.library.NoteTable(&next)
	case kept == nil || *kept != next:
		o.table.Saver.Save()
	default:
		o.library.NoteTable(kept)
	}
	if next.Saved() && next.ID != left.ID && hasPlay(left) && !left.Won() && left.Rated() && next.Kind != library.Practice {
		o.noteLeft(left)
	}
	if next.ID != left.ID && justCarried(left) {
		o.noteLeft(left)
	}
	o.out.Sound(protocol.SoundDeal)
	o.out.Say(message.New("game.opened", "name", Title(&next)), table.SpeakTable(o.table.Game().Board()))
	if next.IsReplay && next.Line == "" {
		o.notices.Tell(message.New("game.replay-note"))
	}
}

// load puts a game on the table, or a fresh one if its stored moves break the rules.
func (o *Opener) load(t library.Try) bool {
	loaded := o.table.Load(t)
	o.coach.Follow() // now, so that a lesson's task is said before its cards
	if !loaded {
		o.openFresh()
		o.notices.Tell(message.New("store.unplayable"))
	}
	return loaded
}

// justCarried reports whether a try has the player's moves from another device, and none from this one.
func justCarried(t *library.Try) bool { return !t.Saved() && t.Rated() && t.Line != "" }

// hasPlay reports whether a try holds moves of the player's own.
func hasPlay(t *library.Try) bool { return t.Saved() && t.Line != "" }

// LastPlayed returns the latest try with moves of the attempt on the table, or nil.
func (o *Opener) LastPlayed() *library.Try {
	now := o.table.Record()
	if hasPlay(&now) {
		return &now
	}
	if before := o.library.Find(now.Replaced); before != nil && before.Attempt == now.Attempt {
		return before
	}
	return nil
}

func (o *Opener) restart() {
	if !o.started() {
		o.notices.Tell(message.New("game.not-started"))
		return
	}
	left := o.table.Record()
	if left.Saved() {
		o.library.End(left, library.Restarted)
	}
	o.Open(o.library.Again(&left))
	o.noteLeft(&left)
	o.out.Hush()
	o.notices.Tell(message.New("game.restarted"))
}

// DealAgain opens a kept try's deal afresh. That restarts its attempt, unless the attempt is over.
func (o *Opener) DealAgain(t *library.Try) {
	next := o.library.Again(t)
	won := o.library.Tries(func(other *library.Try) bool { return other.Attempt == t.Attempt && other.Won() })
	switch {
	case t.Kind == library.Shared:
		next = library.Try{Kind: library.ByNumber, Deal: t.Deal}
	case len(won) > 0:
		next = t.Fresh()
	case t.Result.Ending == "":
		o.library.End(*t, library.Restarted)
	}
	o.Open(next)
}

func (o *Opener) started() bool { return o.table.Game().Played()+o.table.Game().Undone() > 0 }

func (o *Opener) openLastTable() {
	kept, _ := o.library.ReadBookmark(o.library.LastTable())
	if kept != nil && !kept.Won() {
		o.Open(takenUp(*kept))
	} else {
		o.openFresh()
	}
}

// PracticeLine says what a practice table is, until its first move.
func (o *Opener) PracticeLine() view.Line {
	if o.table.About().Kind != library.Practice || o.table.Game().Played() > 0 {
		return view.Line{}
	}
	return view.NewLine(message.New("game.practice-note"), view.LeaveOffer())
}
