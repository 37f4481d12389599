package opener

import "github.com/spinneret/spinneret/internal/play/library"

// A request is a change of game, which may have to wait for records to be read. A later one takes its place.
type request struct {
	step     step
	try      library.Try // the deal that is asked for, if any
	bookmark string
}

type step uint8

const (
	firstTable step = iota + 1
	lastTable       // the one before practice
	todaysDeal
	chosenDeal // on the new-game screen
	linkedDeal
	challengedDeal
	carriedGame // from another device
	markedTable // in the tab's history
)

func (o *Opener) ask(r request) {
	o.waiting = r
	o.Continue()
}

// Waiting reports whether a change of game waits for the store.
func (o *Opener) Waiting() bool { return o.waiting.step != 0 || o.replaced }

// Continue makes that change, if its records have been read.
func (o *Opener) Continue() {
	if o.replaced && o.library.Store.Complete() {
		o.replaced = false
		if now := o.table.About(); now.Saved() && o.library.Follow(now) == nil {
			o.Replaced()
		}
	}
	r := o.waiting
	read := o.read(r)
	if !read {
		return
	}
	o.waiting = request{}
	switch r.step {
	case firstTable:
		o.openFirst()
	case lastTable:
		o.openLastTable()
	case todaysDeal:
		o.Dailies.openToday()
	case chosenDeal:
		o.giveUpFor(o.unfinishedOr(r.try))
	case linkedDeal:
		o.Links.openLinked(r.try)
	case challengedDeal:
		o.Challenges.openChallenge(r.try)
	case carriedGame:
		o.Links.openCarried(r.try)
	case markedTable:
		o.Links.openMarked(r.bookmark)
	}
}

// read has a request's records read, and reports whether they have been.
func (o *Opener) read(r request) (read bool) {
	switch r.step {
	case firstTable:
		_, read = o.readFirst()
	case lastTable:
		_, read = o.library.ReadBookmark(o.library.LastTable())
	case markedTable:
		_, read = o.library.ReadBookmark(r.bookmark)
	case todaysDeal, carriedGame:
		read = o.library.Store.Complete()
	case chosenDeal, linkedDeal, challengedDeal:
		read = r.try.Kind == library.Random || r.try.Kind == library.Winnable || r.try.Kind == library.Gentle // a fresh shuffle has none
		if !read {
			read = o.library.ReadDeal(r.try.Deal)
		}
	}
	return read
}
