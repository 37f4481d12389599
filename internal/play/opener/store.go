package opener

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// SetVisible says whether the page can be seen.
func (o *Opener) SetVisible(visible bool) {
	switch {
	case o.table.Mode() == protocol.Loading:
	case visible:
		o.library.Store.Refresh() // a frozen tab hears nothing from the others
	default:
		o.library.Store.Rescue()
	}
}

// Hear acts on the store's news.
func (o *Opener) Hear(news library.News) {
	loading := o.table.Mode() == protocol.Loading
	switch {
	case loading:
	case news.Replaced:
		o.replaced = true
	case news.Foreign:
		kept := o.library.Follow(o.table.About())
		changed := o.CatchUp()
		if changed && kept.Deleted {
			o.notices.Warn(message.New("store.deleted-elsewhere"))
		} else if changed {
			o.out.Say(message.New("store.other-tab"))
		}
	}
	if loading {
		o.Continue() // now, as opening the first table would silence a warning
	}
	switch {
	case news.Damaged:
		o.notices.Warn(message.New("store.damaged"), view.Button(protocol.SaveAside, message.New("offer.save-aside")))
	case news.Later:
		o.notices.Warn(message.New("store.later"))
	case news.Failed:
		o.notices.Warn(message.New("store.failing"))
	case news.WorksAgain:
		o.notices.ClearWarning()
		o.notices.Tell(message.New("store.works-again"))
	}
}

// CatchUp follows what has become of the current game elsewhere, and reports whether the cards
// changed. So tabs on one game mirror each other, but none follows another to its next game.
func (o *Opener) CatchUp() bool {
	now := o.table.About()
	switch kept := o.library.Follow(now); {
	case kept == nil:
		return false
	case kept.Deleted:
		o.table.Load(o.library.Begin(library.Try{Kind: library.Random, Deal: o.Shuffle(now.Deal.Rules, o.library.LastLevel())}))
		o.table.Saver.Save()
	case samePlay(kept, now):
		o.table.Saver.TakeRecord(*kept)
		return false
	default:
		o.load(*kept)
	}
	return true
}

// Replaced goes to the table of a library that has taken the place of this one.
func (o *Opener) Replaced() {
	kept, _ := o.library.ReadBookmark(o.library.LastTable())
	o.loadOrDeal(kept)
}
