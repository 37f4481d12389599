package opener

import (
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/solver/hint"
)

// openDrawnOrFresh takes over the deal that the page is showing a newcomer, if it is showing one.
func (o *Opener) openDrawnOrFresh() {
	name, promise, _ := strings.Cut(o.start.Drawn, " ")
	deal, err := game.ParseDeal(name)
	if err != nil || o.table.Mode() != protocol.Loading {
		o.openFresh()
		return
	}
	first := library.Try{Kind: library.Random, Deal: deal}
	line, _ := game.ParseMoves(promise)
	if _, wins := hint.Promised(game.New(deal.Board()), line); wins {
		first.Kind, first.Promise = library.Gentle, promise
	}
	o.Open(first)
	o.out.Emit(protocol.ActOnEarlyTaps())
}

// readFirst has the records of the first table read, and reports whether they have been. It waits for no others.
func (o *Opener) readFirst() (kept *library.Try, read bool) {
	kept, read = o.library.ReadBookmark(o.start.TabGame)
	if read && kept == nil {
		kept, read = o.library.ReadBookmark(o.library.LastTable())
	}
	if !read || !o.library.Store.Opened() {
		return nil, false
	}
	switch target, _ := o.Links.parse(o.start.Fragment); {
	case target == nil:
	case target.Daily && target.Suits == 0, target.HandOff != nil: // these depend on games at other deals
		o.library.Store.ReadAll()
		read = o.library.Store.Complete()
	case target.Daily:
		read = o.library.ReadDeal(Daily(target.Suits, target.Day).Deal)
	case target.Deal.Valid():
		read = o.library.ReadDeal(target.Deal)
	}
	return kept, read
}

// openFirst chooses the first table: the link's, this tab's, the last one played, or a fresh deal.
func (o *Opener) openFirst() {
	kept, _ := o.readFirst()
	target, fault := o.Links.parse(o.start.Fragment)
	if target != nil {
		o.earlier = kept
		o.Links.follow(target)
	} else {
		o.loadOrDeal(kept)
	}
	o.library.Store.ReadAll()
	o.out.Hush() // a screen reader is busy reading the page
	if fault != nil {
		o.notices.Tell(fault.Message())
	}
}

func (o *Opener) loadOrDeal(kept *library.Try) {
	if kept == nil {
		if unfinished := o.library.Tries(func(t *library.Try) bool { return t.Result.Ending == "" && t.Lesson == "" }); len(unfinished) > 0 {
			kept = unfinished[0]
		}
	}
	if kept != nil {
		o.load(*kept)
	} else {
		o.openDrawnOrFresh()
	}
}
