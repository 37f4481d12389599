package games

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/notice"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// followStore passes the store's events to the library, and acts on its news.
func (g *Games) followStore(event protocol.Event) {
	loading := g.table.Mode() == protocol.Loading
	switch e := event.(type) {
	case protocol.StoreChanged:
		g.library.Store.Refresh()
	case protocol.Shown:
		if !loading && e.Visible {
			g.library.Store.Refresh() // a frozen tab hears nothing from the others
		} else if !loading {
			g.library.Store.Rescue()
		}
	case protocol.StoreRead:
		g.hear(g.library.Store.Read(e))
	case protocol.StoreDone:
		g.hear(g.library.Store.Done(e))
	}
}

func (g *Games) hear(news library.News) {
	loading := g.table.Mode() == protocol.Loading
	switch {
	case loading:
	case news.Replaced:
		g.replaced = true
	case news.Foreign:
		changed := g.CatchUp()
		if changed {
			g.out.Say(message.New("store.other-tab"))
		}
	}
	if loading {
		g.Continue() // now, as opening the first table would silence a warning
	}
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
		g.table.Lay(g.library.Begin(library.Try{Kind: library.Random, Deal: g.Shuffle(now.Deal.Rules, g.library.LastLevel())}))
		g.table.Keep()
	case samePlay(kept, now):
		g.table.Adopt(*kept)
		return false
	default:
		g.load(*kept)
	}
	return true
}

// Replaced goes to the table of a library that has taken the place of this one.
func (g *Games) Replaced() {
	kept, _ := g.library.ReadBookmark(g.library.LastTable())
	g.loadOrDeal(kept)
}
