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
		g.library.Refresh()
	case protocol.Shown:
		if !loading && e.Visible {
			g.library.Refresh() // a frozen tab hears nothing from the others
		} else if !loading {
			g.library.Rescue()
		}
	case protocol.StoreRead:
		news := g.library.Read(e)
		switch {
		case news.Later:
			g.notices.Warn(message.New("store.later"))
		case loading:
			g.openFirst()
		case news.Foreign:
			g.catchUp()
		}
		if news.Damaged {
			g.notices.Warn(message.New("store.damaged"), notice.Button(protocol.SaveAside, message.New("offer.save-aside")))
		}
	case protocol.StoreDone:
		switch news := g.library.Done(e); {
		case news.Failed:
			if loading {
				g.openFirst()
			}
			g.notices.Warn(message.New("store.failing"))
		case news.WorksAgain:
			g.notices.ClearWarning()
			g.notices.Tell(message.New("store.works-again"))
		}
	}
}

// catchUp brings this tab in line with what another has stored. Tabs that show
// the same game mirror each other, to the next game too; others go their own ways.
func (g *Games) catchUp() {
	profile, record := g.library.Profile(), g.table.Record()
	kept := profile.Find(record.ID)
	gone := kept == nil && record.Touched()
	switch {
	case len(profile.Games) > 0 && (gone || profile.Games[0].Replaced == record.ID):
		g.table.Lay(profile.Games[0])
	case kept == nil:
		return
	case !library.SamePlay(kept.History, record.History):
		g.table.Lay(*kept)
	default:
		g.table.Adopt(*kept)
		return
	}
	g.out.Say(message.New("store.other-tab"))
}
