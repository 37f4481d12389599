package games

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/library/record"
	"github.com/spinneret/spinneret/internal/play/notice"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// followStore passes the store's events to the library, and acts on its news.
func (g *Games) followStore(event protocol.Event) {
	loading := g.table.Mode() == protocol.Loading
	switch e := event.(type) {
	case protocol.StoreChanged:
		g.library.Refresh()
	case protocol.Shown:
		if !loading && e.Visible {
			g.library.Refresh() // a frozen tab hears nothing from the others
		} else if !loading {
			g.library.Rescue()
		}
	case protocol.StoreRead:
		g.hear(g.library.Read(e))
	case protocol.StoreDone:
		g.hear(g.library.Done(e))
	}
}

func (g *Games) hear(news library.News) {
	switch {
	case g.table.Mode() == protocol.Loading:
	case news.Replaced:
		g.library.WhenComplete(func() {
			if now := g.table.About(); now.Kept() && g.library.Follow(now) == nil {
				g.Replaced()
			}
		})
	case news.Foreign && g.CatchUp():
		g.out.Say(message.New("store.other-tab"))
	}
	g.library.Resume()
	switch {
	case news.Damaged:
		g.notices.Warn(message.New("store.damaged"), notice.Button(protocol.SaveAside, message.New("offer.save-aside")))
	case news.Later:
		g.notices.Warn(message.New("store.later"))
	case news.Failed:
		g.notices.Warn(message.New("store.failing"))
	case news.WorksAgain:
		g.notices.ClearWarning()
		g.notices.Tell(message.New("store.works-again"))
	}
}

// CatchUp follows what has become of the current game elsewhere, and reports whether the cards
// changed. So tabs on one game mirror each other, but none follows another to its next game.
func (g *Games) CatchUp() bool {
	now := g.table.About()
	switch kept := g.library.Follow(now); {
	case kept == nil:
		return false
	case kept.Deleted:
		fresh := record.Try{ID: g.library.Random(), Kind: record.Random, Deal: g.Shuffle(g.library.LastLevel())}
		fresh.Attempt = fresh.ID
		g.table.Lay(fresh)
		g.table.Keep()
	case samePlay(kept, now):
		g.table.Adopt(*kept)
		return false
	default:
		g.lay(*kept)
	}
	return true
}

// Replaced goes to the table of a library that has taken the place of this one.
func (g *Games) Replaced() {
	kept, _ := g.library.Unmark(g.library.Note(record.TableNote))
	g.layOrDeal(kept)
}
