package opener

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/link"
	"github.com/spinneret/spinneret/internal/play/link/carried"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// readFirst has the records of the first table read, and reports whether they have been. It waits for no others.
func (o *Opener) readFirst() (kept *library.Try, read bool) {
	kept, read = o.library.ReadBookmark(o.start.TabGame)
	if read && kept == nil {
		kept, read = o.library.ReadBookmark(o.library.LastTable())
	}
	if !read || !o.library.Store.Opened() {
		return nil, false
	}
	switch target, _ := o.parse(o.start.Fragment); {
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
	target, fault := o.parse(o.start.Fragment)
	if target != nil {
		o.earlier = kept
		o.follow(target)
	} else {
		o.loadOrDeal(kept)
	}
	o.library.Store.ReadAll()
	o.out.Hush() // a screen reader is busy reading the page
	if fault != nil {
		o.notices.Tell(fault.Message())
	}
}

// FollowPasted opens a link that was typed or pasted, or returns what is wrong with it.
func (o *Opener) FollowPasted(fragment string) (opened bool, fault *link.Fault) {
	target, fault := o.parse(fragment)
	if target != nil {
		o.follow(target)
	}
	return target != nil, fault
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

// FollowLink opens what a link asks for, or says what is wrong with it.
func (o *Opener) FollowLink(fragment string) {
	if o.table.Mode() == protocol.Loading {
		o.start.Fragment = fragment
		return
	}
	target, fault := o.parse(fragment)
	if fault != nil {
		o.notices.Tell(fault.Message())
	}
	if target == nil {
		o.table.MarkTab()
		return
	}
	o.follow(target)
}

// Travel opens the game that the tab showed at the point in its history that Back or Forward has led to.
func (o *Opener) Travel(bookmark string) {
	if o.table.Mode() == protocol.Loading {
		o.start.TabGame = bookmark
	} else {
		o.ask(request{step: markedTable, bookmark: bookmark})
	}
}

func (o *Opener) openMarked(bookmark string) {
	if kept, _ := o.library.ReadBookmark(bookmark); kept != nil && kept.ID != o.table.About().ID {
		o.Open(*kept)
	}
	o.table.MarkTab()
}

// follow opens what a link asks for. It gives nothing up.
func (o *Opener) follow(target *carried.Link) {
	switch {
	case target.Challenge != nil:
		o.Accept(*target.Challenge)
	case target.HandOff != nil:
		o.ask(request{step: carriedGame, try: *target.HandOff})
	case target.Game != nil:
		o.openTable(&target.Link)
	case target.Daily && target.Suits == 0:
		o.OpenToday()
	case target.Daily:
		o.OpenDaily(target.Suits, target.Day)
	case target.Suits == 0:
		o.openRandom(o.library.FirstGame(), o.library.LastLevel())
	default:
		o.openRandom(target.Rules, target.Suits)
	}
}

func (o *Opener) openTable(target *link.Link) {
	next := library.Try{Kind: library.ByNumber, Deal: target.Deal, Line: game.FormatMoves(target.Game.Line()), Played: target.Game.Played()}
	switch {
	case !target.Deal.Valid():
		next.Kind, next.Position, next.Lesson = library.Practice, target.Game.Opening().String(), target.Lesson
		next.Deal.Rules = target.Game.Opening().Rules()
		o.Open(next)
		return
	case next.Played > 0:
		next.Kind = library.Shared
		if target.Game.Board().Won() {
			next.Rival = library.RivalOf(target.Game, 0, "")
		}
	}
	o.ask(request{step: linkedDeal, try: next})
}

// openLinked opens or resumes the deal that a link or the calendar asked for.
func (o *Opener) openLinked(asked library.Try) {
	o.Open(o.unfinishedOr(asked))
	switch asked.Kind {
	case library.Shared:
		if o.table.ShowsWin() {
			o.out.Say(message.New("result.theirs-note"))
		} else {
			o.notices.Tell(message.New("game.shared-note"))
		}
	case library.Daily:
		o.introduce(message.New("daily.opened", "day", message.Day(asked.Day), "suits", asked.Deal.Suits))
	}
}
