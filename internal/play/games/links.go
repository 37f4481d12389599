package games

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library/record"
	"github.com/spinneret/spinneret/internal/play/link"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// openFirst chooses the first table: the link's, this tab's, the last one played, or a fresh deal.
// It waits only for the records of that table.
func (g *Games) openFirst() (done bool) {
	kept, known := g.library.Unmark(g.start.TabGame)
	if known && kept == nil {
		kept, known = g.library.Unmark(g.library.Note(record.TableNote))
	}
	if !known || !g.library.Opened() {
		return false
	}
	target, fault := g.parse(g.start.Fragment)
	if target != nil && !g.canFollow(target) {
		return false
	}
	if target != nil {
		g.earlier = kept
		g.follow(target)
	} else {
		g.layOrDeal(kept)
	}
	g.library.ReadAll()
	g.out.Hush() // a screen reader is busy reading the page
	if fault != nil {
		g.notices.Tell(fault.Message())
	}
	return true
}

// canFollow reports whether the records that a link may resume have been read. If not, they are read next.
func (g *Games) canFollow(target *link.Link) bool {
	switch {
	case target.Daily && target.Suits == 0: // the level depends on which are won
		g.library.ReadAll()
		return g.library.Complete()
	case target.Daily:
		return g.library.KnowsDeal(Daily(target.Suits, target.Day).Deal)
	}
	return !target.Deal.Valid() || g.library.KnowsDeal(target.Deal)
}

// FollowPasted opens a link that was typed or pasted, or returns what is wrong with it.
func (g *Games) FollowPasted(fragment string) (opened bool, fault *link.Fault) {
	target, fault := g.parse(fragment)
	if target != nil {
		g.follow(target)
	}
	return target != nil, fault
}

func (g *Games) layOrDeal(kept *record.Try) {
	if kept == nil {
		if unfinished := g.library.Tries(func(t *record.Try) bool { return t.Result.Ending == "" && t.Lesson == "" }); len(unfinished) > 0 {
			kept = unfinished[0]
		}
	}
	if kept != nil {
		g.lay(*kept)
	} else {
		g.openRandom(g.library.FirstLevel())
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
		g.openRandom(g.library.LastLevel())
	default:
		g.openRandom(target.Suits)
	}
}

func (g *Games) openTable(target *link.Link) {
	next := record.Try{Kind: record.ByNumber, Deal: target.Deal, Line: game.FormatMoves(target.Game.Line()), Played: target.Game.Played()}
	switch {
	case !target.Deal.Valid():
		next.Kind, next.Position, next.Lesson = record.Practice, target.Game.Opening().String(), target.Lesson
		g.Open(next)
		return
	case next.Played > 0:
		next.Kind = record.Shared
	}
	g.withDeal(next, func(next record.Try) {
		if g.Open(next); next.Kind == record.Shared {
			g.notices.Tell(message.New("game.shared-note"))
		}
	})
}
