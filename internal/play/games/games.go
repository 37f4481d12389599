// Package games decides which game is on the table: the first one, a link's, a new one,
// a restart, a kept one, or the one that another tab has gone on to.
package games

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/phrase"
	"github.com/spinneret/spinneret/internal/play/dialog"
	"github.com/spinneret/spinneret/internal/play/lesson"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/notice"
	"github.com/spinneret/spinneret/internal/play/outbox"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/save"
	"github.com/spinneret/spinneret/internal/play/speech"
	"github.com/spinneret/spinneret/internal/play/table"
)

// Start is what a tab knows of its game when it opens.
type Start struct {
	Fragment string
	TabGame  int // see [protocol.MarkTab]
	Random   func() int
}

// Games goes between the library and the table.
type Games struct {
	start   Start
	out     *outbox.Outbox
	library *library.Library
	table   *table.Table
	notices *notice.Notices
	dialogs *dialog.Dialogs

	justLeft bool // the last thing done was to leave a game for a new one
}

// New returns games that open the table once the store has been read.
func New(start Start, out *outbox.Outbox, kept *library.Library, t *table.Table, notices *notice.Notices, dialogs *dialog.Dialogs) *Games {
	return &Games{start: start, out: out, library: kept, table: t, notices: notices, dialogs: dialogs}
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
		g.resume(e.Number())
	case protocol.GoBack:
		g.goBack()
	case protocol.Undo:
		return g.goBack()
	case protocol.Leave:
		g.leavePractice()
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
func (g *Games) Changed() { g.justLeft = false }

// randomNumber draws a deal number, or an ID, with every value equally likely.
func (g *Games) randomNumber() int {
	for {
		if n := g.start.Random(); n != 0 {
			return n
		}
	}
}

// Shuffle returns a random deal.
func (g *Games) Shuffle(suits int) game.Deal {
	return game.Deal{Suits: suits, Number: g.randomNumber()}
}

func (g *Games) openRandom(suits int) {
	g.switchTo(save.Game{Kind: save.Random, Deal: g.Shuffle(suits)})
}

// Start gives up the current game for one from the new-game screen.
func (g *Games) Start(next save.Game) {
	g.dialogs.Close()
	if kept := g.library.Profile().Latest(func(kept *save.Game) bool { return kept.Rated() && standsFor(kept, &next) }); kept != nil {
		resumed := *kept
		if next.Kind == save.Daily {
			resumed.Kind, resumed.Day = next.Kind, next.Day
		}
		next = resumed
	}
	if left := g.table.About().ID; next.ID != left {
		g.library.Change(func(profile *save.Profile) { profile.GiveUp(left) })
	}
	g.switchTo(next)
	if next.ID == 0 {
		g.justLeft = true
		g.notices.Show(message.New("game.new", "level", phrase.Level(next.Deal.Suits)))
	}
}

// switchTo makes a kept game, or a new one without an ID, the current one.
func (g *Games) switchTo(next save.Game) {
	if next.ID == 0 {
		next.ID = g.randomNumber()
	}
	if left := g.table.About().ID; next.ID != left {
		next.Replaced = left
		g.table.KeepTime()
	} else {
		next.History.Millis = g.table.Millis()
	}
	g.table.Lay(next)
	g.table.Keep()
	g.out.Sound(protocol.SoundDeal)
	g.out.Say(message.New("game.opened", "name", Name(&next)), speech.Table(g.table.Game().Board()))
}

// Imported goes to the latest game of a library that has been replaced.
func (g *Games) Imported() {
	if kept := g.library.Profile().Games; len(kept) > 0 {
		g.table.Lay(kept[0])
	} else {
		g.openRandom(g.library.FirstLevel())
	}
}

func (g *Games) restart() {
	if !g.started() {
		g.notices.Tell(message.New("game.not-started"))
		return
	}
	g.swapHistory(save.History{})
	g.justLeft = true
	g.out.Sound(protocol.SoundDeal)
	g.notices.Tell(message.New("game.restarted"))
}

func (g *Games) started() bool { return g.table.Game().Played()+g.table.Game().Undone() > 0 }

// swapHistory goes on with another history of the same attempt, and keeps the present one.
func (g *Games) swapHistory(history save.History) {
	record := g.table.Record()
	record.History, record.Before = history, record.History
	g.table.Lay(record)
	g.table.Keep()
}

// CanGoBack reports whether the last thing done was a restart or a new game that can be taken back.
func (g *Games) CanGoBack() bool {
	if g.started() {
		return false
	}
	about := g.table.About()
	left := g.library.Profile().Find(about.Replaced)
	return about.Before.Line != "" || left != nil && (left.Tally.GivenUp || g.justLeft)
}

func (g *Games) goBack() bool {
	can := g.CanGoBack()
	if about := g.table.About(); can && about.Before.Line != "" {
		g.resume(about.ID)
	} else if can {
		g.resume(about.Replaced)
	}
	return can
}

// resume takes up a kept game. The current game's ID stands for its history before the restart.
func (g *Games) resume(id int) {
	switch about, kept := g.table.About(), g.library.Profile().Find(id); {
	case id == about.ID && about.Before.Line != "":
		g.swapHistory(about.Before)
	case id != about.ID && kept != nil:
		g.switchTo(*kept)
	default:
		return
	}
	g.dialogs.Close()
	g.notices.Tell(message.New("game.back"))
}

// leavePractice goes back to the real game, or to a first one.
func (g *Games) leavePractice() {
	if kept := g.library.Profile().Latest(isDeal); kept != nil && !kept.History.Won {
		g.switchTo(*kept)
	} else {
		g.openRandom(g.library.FirstLevel())
	}
}

// WayBack returns the offer of the last game, while it stands.
func (g *Games) WayBack() notice.Line {
	if !g.CanGoBack() {
		return notice.Line{}
	}
	return notice.Say(message.Message{}, notice.Button(protocol.GoBack, message.New("offer.back")))
}

// PracticeLine says what a practice table is, until its first move.
func (g *Games) PracticeLine() notice.Line {
	if g.table.About().Kind != save.Practice || g.table.Game().Played() > 0 {
		return notice.Line{}
	}
	return notice.Say(message.New("game.practice-note"), notice.Button(protocol.Leave, message.New("offer.leave")))
}
