package games

import "github.com/spinneret/spinneret/internal/play/library"

// A request is a change of game, which may have to wait for records to be read. A later one takes its place.
type request struct {
	step step
	try  library.Try // the deal that is asked for, if any
}

type step uint8

const (
	firstTable step = iota + 1
	lastTable       // the one before practice
	todaysDeal
	chosenDeal // on the new-game screen
	linkedDeal
)

func (g *Games) ask(r request) {
	g.waiting = r
	g.Continue()
}

// Waiting reports whether a change of game waits for the store.
func (g *Games) Waiting() bool { return g.waiting.step != 0 || g.replaced }

// Continue makes that change, if its records have been read.
func (g *Games) Continue() {
	if g.replaced && g.library.Store.Complete() {
		g.replaced = false
		if now := g.table.About(); now.Saved() && g.library.Follow(now) == nil {
			g.Replaced()
		}
	}
	r := g.waiting
	read := g.read(r)
	if !read {
		return
	}
	g.waiting = request{}
	switch r.step {
	case firstTable:
		g.openFirst()
	case lastTable:
		g.leavePractice()
	case todaysDeal:
		g.openToday()
	case chosenDeal:
		g.giveUpFor(g.unfinishedOr(r.try))
	case linkedDeal:
		g.openLinked(r.try)
	}
}

// read has a request's records read, and reports whether they have been.
func (g *Games) read(r request) (read bool) {
	switch r.step {
	case firstTable:
		_, read = g.readFirst()
	case lastTable:
		_, read = g.library.ReadBookmark(g.library.LastTable())
	case todaysDeal:
		read = g.library.Store.Complete()
	case chosenDeal, linkedDeal:
		read = r.try.Kind == library.Random || r.try.Kind == library.Winnable || r.try.Kind == library.Gentle // a fresh shuffle has none
		if !read {
			read = g.library.ReadDeal(r.try.Deal)
		}
	}
	return read
}
