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
	target, fault := link.Parse(g.start.Fragment)
	if target != nil && target.Deal.Valid() && !g.library.KnowsDeal(target.Deal) {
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
	target, fault := link.Parse(fragment)
	if fault != nil {
		g.notices.Tell(fault.Message())
	}
	if target == nil {
		g.out.Emit(protocol.MarkTab(g.table.About().Mark()))
		return
	}
	g.follow(target)
}

// follow opens what a link asks for. It gives nothing up.
func (g *Games) follow(target *link.Link) {
	if target.Game == nil {
		g.openRandom(target.NewSuits)
		return
	}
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
