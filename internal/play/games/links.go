package games

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/link"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// readFirst has the records of the first table read, and reports whether they have been. It waits for no others.
func (g *Games) readFirst() (kept *library.Try, read bool) {
	kept, read = g.library.ReadBookmark(g.start.TabGame)
	if read && kept == nil {
		kept, read = g.library.ReadBookmark(g.library.LastTable())
	}
	if !read || !g.library.Store.Opened() {
		return nil, false
	}
	switch target, _ := g.parse(g.start.Fragment); {
	case target == nil:
	case target.Daily && target.Suits == 0: // the level depends on which are won
		g.library.Store.ReadAll()
		read = g.library.Store.Complete()
	case target.Daily:
		read = g.library.ReadDeal(Daily(target.Suits, target.Day).Deal)
	case target.Deal.Valid():
		read = g.library.ReadDeal(target.Deal)
	}
	return kept, read
}

// openFirst chooses the first table: the link's, this tab's, the last one played, or a fresh deal.
func (g *Games) openFirst() {
	kept, _ := g.readFirst()
	target, fault := g.parse(g.start.Fragment)
	if target != nil {
		g.earlier = kept
		g.follow(target)
	} else {
		g.loadOrDeal(kept)
	}
	g.library.Store.ReadAll()
	g.out.Hush() // a screen reader is busy reading the page
	if fault != nil {
		g.notices.Tell(fault.Message())
	}
}

// FollowPasted opens a link that was typed or pasted, or returns what is wrong with it.
func (g *Games) FollowPasted(fragment string) (opened bool, fault *link.Fault) {
	target, fault := g.parse(fragment)
	if target != nil {
		g.follow(target)
	}
	return target != nil, fault
}

func (g *Games) loadOrDeal(kept *library.Try) {
	if kept == nil {
		if unfinished := g.library.Tries(func(t *library.Try) bool { return t.Result.Ending == "" && t.Lesson == "" }); len(unfinished) > 0 {
			kept = unfinished[0]
		}
	}
	if kept != nil {
		g.load(*kept)
	} else {
		g.openFresh()
	}
}

func (g *Games) linkFollowed(fragment string) {
	if g.table.Mode() == protocol.Loading {
		g.start.Fragment = fragment
		return
	}
	target, fault := g.parse(fragment)
	if fault != nil {
		g.notices.Tell(fault.Message())
	}
	if target == nil {
		g.table.MarkTab()
		return
	}
	g.follow(target)
}

// follow opens what a link asks for. It gives nothing up.
func (g *Games) follow(target *link.Link) {
	switch {
	case target.Game != nil:
		g.openTable(target)
	case target.Daily && target.Suits == 0:
		g.OpenToday()
	case target.Daily:
		g.OpenDaily(target.Suits, target.Day)
	case target.Suits == 0:
		g.openRandom(game.Rules{}, g.library.LastLevel())
	default:
		g.openRandom(target.Rules, target.Suits)
	}
}

func (g *Games) openTable(target *link.Link) {
	next := library.Try{Kind: library.ByNumber, Deal: target.Deal, Line: game.FormatMoves(target.Game.Line()), Played: target.Game.Played()}
	switch {
	case !target.Deal.Valid():
		next.Kind, next.Position, next.Lesson = library.Practice, target.Game.Opening().String(), target.Lesson
		next.Deal.Rules = target.Game.Opening().Rules()
		g.Open(next)
		return
	case next.Played > 0:
		next.Kind = library.Shared
	}
	g.ask(request{linkedDeal, next})
}

// openLinked opens or resumes the deal that a link or the calendar asked for.
func (g *Games) openLinked(asked library.Try) {
	g.Open(g.unfinishedOr(asked))
	switch asked.Kind {
	case library.Shared:
		g.notices.Tell(message.New("game.shared-note"))
	case library.Daily:
		g.introduce(message.New("daily.opened", "day", message.Day(asked.Day), "suits", asked.Deal.Suits))
	}
}
