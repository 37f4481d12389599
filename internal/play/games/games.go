// Package games decides which game is on the table: the first one, a link's, a new one,
// a restart or a kept one.
package games

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/phrase"
	"github.com/spinneret/spinneret/internal/play/calendar"
	"github.com/spinneret/spinneret/internal/play/dialog"
	"github.com/spinneret/spinneret/internal/play/lesson"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/library/record"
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

	earlier  *record.Try // what a tab that opens on a link would have shown without it
	justLeft *record.Try // the game that was left for another, if that was the last thing done
	today    todaysMark
}

// New returns games that open the table once the store has been read.
func New(start Start, out *outbox.Outbox, kept *library.Library, t *table.Table, notices *notice.Notices, dialogs *dialog.Dialogs) *Games {
	g := &Games{start: start, out: out, library: kept, table: t, notices: notices, dialogs: dialogs}
	kept.Await(g.openFirst)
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
		g.library.Await(g.leavePractice)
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
func (g *Games) Shuffle(suits int) game.Deal {
	return game.Deal{Suits: suits, Number: g.library.Random()}
}

func (g *Games) openRandom(suits int) {
	g.Open(record.Try{Kind: record.Random, Deal: g.Shuffle(suits)})
}

// Start gives up the current game for one from the new-game screen.
func (g *Games) Start(next record.Try) {
	g.dialogs.Close()
	g.withDeal(next, func(next record.Try) {
		left := g.table.Record()
		if last := g.LastPlayed(); last != nil && last.Rated() && last.Attempt != next.Attempt {
			g.library.End(*last, record.GivenUp)
		}
		if g.Open(next); next.ID == 0 {
			g.justLeft = &left
			g.notices.Show(message.New("game.new", "level", phrase.Level(next.Deal.Suits)))
		}
	})
}

// withDeal passes on the try that the player has going at a deal, or else the new one.
func (g *Games) withDeal(fresh record.Try, then func(record.Try)) {
	g.library.Await(func() bool {
		shuffled := fresh.Kind == record.Random || fresh.Kind == record.Winnable || fresh.Kind == record.Gentle
		known := shuffled || g.library.KnowsDeal(fresh.Deal)
		if known {
			then(g.unfinishedOr(fresh))
		}
		return known
	})
}

func (g *Games) unfinishedOr(fresh record.Try) record.Try {
	tries := g.library.Tries(func(t *record.Try) bool {
		if fresh.Kind == record.Shared {
			return t.Kind == record.Shared && t.Deal == fresh.Deal && samePlay(t, &fresh)
		}
		return t.Rated() && t.Deal == fresh.Deal
	})
	if len(tries) == 0 || tries[0].Won() {
		return fresh
	}
	next := *tries[0]
	if next.Result.Ending == record.Restarted {
		next = g.library.Again(&next)
	}
	if next.Result = (record.Result{}); fresh.Kind == record.Daily {
		next.Kind, next.Day = fresh.Kind, fresh.Day
	}
	return next
}

func samePlay(a, b *record.Try) bool { return a.Line == b.Line && a.Played == b.Played }

// Open makes a kept game, or a new one without an ID, the current one. It gives nothing up.
// A practice table needs only its Kind, Position and Lesson.
func (g *Games) Open(next record.Try) {
	g.dialogs.Close()
	if next.ID == 0 {
		next.ID = g.library.Random()
		next.Attempt = next.ID
	}
	left := g.table.About()
	if g.earlier != nil {
		left, g.earlier = g.earlier, nil
	}
	switch g.table.KeepTime(); {
	case next.ID == left.ID && samePlay(&next, left):
		next.Millis = max(next.Millis, g.table.Millis())
	case next.Kept():
	case hasPlay(left) && (left.Kind != record.Practice || left.Attempt == next.Attempt):
		next.Replaced = left.Ref()
	default:
		next.Replaced = left.Replaced
	}
	next.Assisted = next.Assisted || !next.Won() && g.library.Help(&next) == record.Assisted
	if !g.lay(next) {
		return
	}
	if kept := g.library.Follow(&next); kept == nil || *kept != next {
		g.table.Keep()
	} else {
		g.library.NoteTable(kept)
	}
	if next.Kept() && next.ID != left.ID && hasPlay(left) && !left.Won() && left.Rated() && next.Kind != record.Practice {
		g.justLeft = left
	}
	g.out.Sound(protocol.SoundDeal)
	g.out.Say(message.New("game.opened", "name", Title(&next)), speech.Table(g.table.Game().Board()))
}

// lay puts a game on the table, or a fresh one if its stored moves break the rules.
func (g *Games) lay(t record.Try) bool {
	laid := g.table.Lay(t)
	if !laid {
		g.openRandom(g.library.FirstLevel())
		g.notices.Tell(message.New("store.unplayable"))
	}
	return laid
}

// hasPlay reports whether a try holds moves of the player's own.
func hasPlay(t *record.Try) bool { return t.Kept() && t.Line != "" }

// LastPlayed returns the latest try with moves of the attempt on the table, or nil.
func (g *Games) LastPlayed() *record.Try {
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
	if left.Kept() {
		g.library.End(left, record.Restarted)
	}
	g.Open(g.library.Again(&left))
	g.justLeft = &left
	g.out.Hush()
	g.notices.Tell(message.New("game.restarted"))
}

func (g *Games) started() bool { return g.table.Game().Played()+g.table.Game().Undone() > 0 }

// lastGame returns the game that the player left for this one, until they move in this one.
func (g *Games) lastGame() *record.Try {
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
	if left == nil || left.Attempt != now.Attempt && (left.Won() || left.Kind == record.Practice || now.Kind == record.Practice) {
		return nil
	}
	return left
}

// CanGoBack reports whether Undo would bring the last game back.
func (g *Games) CanGoBack() bool { return !g.started() && g.lastGame() != nil }

// resume takes up a game, which takes back any giving up of it.
func (g *Games) resume(t *record.Try) {
	if t == nil {
		return
	}
	if g.Open(takenUp(*t)); g.table.About().ID == t.ID {
		if before := g.library.Find(t.Replaced); g.justLeft == nil && before != nil && before.Attempt == t.Attempt {
			g.justLeft = before // each restart can be taken back in turn
		}
		g.notices.Tell(message.New("game.back"))
	}
}

func takenUp(t record.Try) record.Try {
	if !t.Won() {
		t.Result = record.Result{}
	}
	return t
}

// leavePractice goes back to the real game, or to a first one.
func (g *Games) leavePractice() (done bool) {
	switch kept, known := g.library.Unmark(g.library.Note(record.TableNote)); {
	case !known:
		return false
	case kept != nil && !kept.Won():
		g.Open(takenUp(*kept))
	default:
		g.openRandom(g.library.FirstLevel())
	}
	return true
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
	if g.table.About().Kind != record.Practice || g.table.Game().Played() > 0 {
		return notice.Line{}
	}
	return notice.Say(message.New("game.practice-note"), notice.Leave())
}
