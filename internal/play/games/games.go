// Package games decides which game is on the table: the first one, a link's, a new one,
// a restart or a kept one.
package games

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/calendar"
	"github.com/spinneret/spinneret/internal/play/dialog"
	"github.com/spinneret/spinneret/internal/play/lesson"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/notice"
	"github.com/spinneret/spinneret/internal/play/outbox"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/speech"
	"github.com/spinneret/spinneret/internal/play/table"
)

// Start is what a tab knows of its game when it opens.
type Start struct {
	Fragment string
	TabGame  string // see [protocol.MarkTab]
	Today    func() calendar.Day
}

// Games goes between the library and the table.
type Games struct {
	start   Start
	out     *outbox.Outbox
	library *library.Library
	table   *table.Table
	notices *notice.Notices
	dialogs *dialog.Dialogs

	earlier  *library.Try // what a tab that opens on a link would have shown without it
	justLeft *library.Try // the game that was left for another, if that was the last thing done
	today    todaysMark
	waiting  request
	replaced bool // another tab has replaced the library, which is being read again
}

// New returns games that open the table once the store has been read.
func New(start Start, out *outbox.Outbox, kept *library.Library, t *table.Table, notices *notice.Notices, dialogs *dialog.Dialogs) *Games {
	g := &Games{start: start, out: out, library: kept, table: t, notices: notices, dialogs: dialogs}
	g.ask(request{step: firstTable})
	return g
}

// Handle takes links, the store's events and the actions that change game, and reports whether it used one up.
func (g *Games) Handle(event protocol.Event) bool {
	switch e := event.(type) {
	case protocol.Acted:
		return g.act(e)
	case protocol.LinkFollowed:
		g.linkFollowed(e.Fragment)
	default:
		g.followStore(event)
	}
	return false
}

func (g *Games) act(e protocol.Acted) bool {
	switch e.Action {
	case protocol.Restart:
		g.restart()
	case protocol.Resume:
		g.resume(g.library.Find(e.Value))
	case protocol.GoBack:
		g.resume(g.lastGame())
	case protocol.Undo:
		if !g.CanGoBack() {
			return false
		}
		g.resume(g.lastGame())
	case protocol.Leave:
		g.ask(request{step: lastTable})
	case protocol.NextLesson:
		if lessons := lesson.From(g.table.Lesson()); len(lessons) > 1 {
			g.linkFollowed("lesson=" + lessons[1].ID)
		}
	default:
		return false
	}
	return true
}

// Changed notes a new position on the table.
func (g *Games) Changed() { g.justLeft = nil }

// Shuffle returns a random deal.
func (g *Games) Shuffle(rules game.Rules, suits int) game.Deal {
	return game.Deal{Rules: rules, Suits: suits, Number: g.library.Random()}
}

func (g *Games) openRandom(rules game.Rules, suits int) {
	g.Open(library.Try{Kind: library.Random, Deal: g.Shuffle(rules, suits)})
}

// openFresh opens the game of a player who has chosen none.
func (g *Games) openFresh() { g.openRandom(game.Rules{}, g.library.FirstLevel()) }

// Start gives up the current game for one from the new-game screen.
func (g *Games) Start(next library.Try) {
	g.dialogs.Close()
	g.ask(request{chosenDeal, next})
}

func (g *Games) giveUpFor(next library.Try) {
	left := g.table.Record()
	if last := g.LastPlayed(); last != nil && last.Rated() && last.Attempt != next.Attempt {
		g.library.End(*last, library.GivenUp)
	}
	g.Open(next)
	if next.ID == 0 {
		g.justLeft = &left
		g.introduce(message.New("game.new", "level", message.Level(next.Deal.Suits)))
	}
}

// introduce shows what has just been opened, unless the table says that it is a replay.
func (g *Games) introduce(text message.Message) {
	if !g.table.About().IsReplay {
		g.notices.Show(text)
	}
}

// unfinishedOr returns the try that the player has going at a deal, or else the new one.
func (g *Games) unfinishedOr(fresh library.Try) library.Try {
	tries := g.library.Tries(func(t *library.Try) bool {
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
		next = g.library.Again(&next)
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
func (g *Games) Open(next library.Try) {
	g.dialogs.Close()
	if next.ID == 0 {
		next = g.library.Begin(next)
	}
	left := g.table.About()
	if g.earlier != nil {
		left, g.earlier = g.earlier, nil
	}
	g.table.KeepTime()
	switch {
	case next.ID == left.ID && samePlay(&next, left):
		next.Millis = max(next.Millis, g.table.Millis())
	case next.Saved():
	case hasPlay(left) && (left.Kind != library.Practice || left.Attempt == next.Attempt):
		next.Replaced = left.Ref()
	default:
		next.Replaced = left.Replaced
	}
	next.Assisted = next.Assisted || !next.Won() && g.library.Help(&next) == library.Assisted
	loaded := g.load(next)
	if !loaded {
		return
	}
	if kept := g.library.Follow(&next); kept == nil || *kept != next {
		g.table.Keep()
	} else {
		g.library.NoteTable(kept)
	}
	if next.Saved() && next.ID != left.ID && hasPlay(left) && !left.Won() && left.Rated() && next.Kind != library.Practice {
		g.justLeft = left
	}
	g.out.Sound(protocol.SoundDeal)
	g.out.Say(message.New("game.opened", "name", Title(&next)), speech.Table(g.table.Game().Board()))
	if next.IsReplay && next.Line == "" {
		g.notices.Tell(message.New("game.replay-note"))
	}
}

// load puts a game on the table, or a fresh one if its stored moves break the rules.
func (g *Games) load(t library.Try) bool {
	loaded := g.table.Lay(t)
	if !loaded {
		g.openFresh()
		g.notices.Tell(message.New("store.unplayable"))
	}
	return loaded
}

// hasPlay reports whether a try holds moves of the player's own.
func hasPlay(t *library.Try) bool { return t.Saved() && t.Line != "" }

// LastPlayed returns the latest try with moves of the attempt on the table, or nil.
func (g *Games) LastPlayed() *library.Try {
	now := g.table.Record()
	if hasPlay(&now) {
		return &now
	}
	if before := g.library.Find(now.Replaced); before != nil && before.Attempt == now.Attempt {
		return before
	}
	return nil
}

func (g *Games) restart() {
	if !g.started() {
		g.notices.Tell(message.New("game.not-started"))
		return
	}
	left := g.table.Record()
	if left.Saved() {
		g.library.End(left, library.Restarted)
	}
	g.Open(g.library.Again(&left))
	g.justLeft = &left
	g.out.Hush()
	g.notices.Tell(message.New("game.restarted"))
}

func (g *Games) started() bool { return g.table.Game().Played()+g.table.Game().Undone() > 0 }

// lastGame returns the game that the player left for this one, until they move in this one.
func (g *Games) lastGame() *library.Try {
	if g.justLeft != nil {
		if kept := g.library.Follow(g.justLeft); kept == nil {
			return g.justLeft
		} else if !kept.Deleted {
			return kept
		}
	}
	now := g.table.About()
	if hasPlay(now) {
		return nil
	}
	left := g.library.Find(now.Replaced)
	if left == nil || left.Attempt != now.Attempt && (left.Won() || left.Kind == library.Practice || now.Kind == library.Practice) {
		return nil
	}
	return left
}

// CanGoBack reports whether Undo would bring the last game back.
func (g *Games) CanGoBack() bool { return !g.started() && g.lastGame() != nil }

// resume takes up a game, which takes back any giving up of it.
func (g *Games) resume(t *library.Try) {
	if t == nil {
		return
	}
	g.Open(takenUp(*t))
	if g.table.About().ID == t.ID {
		if before := g.library.Find(t.Replaced); g.justLeft == nil && before != nil && before.Attempt == t.Attempt {
			g.justLeft = before // each restart can be taken back in turn
		}
		g.notices.Tell(message.New("game.back"))
	}
}

func takenUp(t library.Try) library.Try {
	if !t.Won() {
		t.Result = library.Result{}
	}
	return t
}

// leavePractice goes back to the real game, or to a first one.
func (g *Games) leavePractice() {
	kept, _ := g.library.ReadBookmark(g.library.LastTable())
	if kept != nil && !kept.Won() {
		g.Open(takenUp(*kept))
	} else {
		g.openFresh()
	}
}

// WayBack returns the offer of the last game, while it stands.
func (g *Games) WayBack() notice.Line {
	left := g.lastGame()
	if left == nil {
		return notice.Line{}
	}
	return notice.Say(message.Message{}, notice.Button(protocol.GoBack, message.New("offer.back", "progress", Progress(left))))
}

// PracticeLine says what a practice table is, until its first move.
func (g *Games) PracticeLine() notice.Line {
	if g.table.About().Kind != library.Practice || g.table.Game().Played() > 0 {
		return notice.Line{}
	}
	return notice.Say(message.New("game.practice-note"), notice.Leave())
}
