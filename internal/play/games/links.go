package games

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/link"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/save"
)

// openFirst chooses the first table: the link's, this tab's, the kept game, or a fresh deal.
func (g *Games) openFirst() {
	profile := g.library.Profile()
	target, fault := link.Parse(g.start.Fragment)
	kept := profile.Find(g.start.TabGame)
	if kept == nil {
		kept = profile.Latest(isDeal)
	}
	if kept == nil {
		kept = profile.Latest(func(g *save.Game) bool { return g.Unfinished() && g.Lesson == "" })
	}
	switch {
	case target != nil:
		g.follow(target)
	case kept != nil:
		g.table.Lay(*kept)
	default:
		g.openRandom(g.library.FirstLevel())
	}
	g.out.Hush() // a screen reader is busy reading the page
	if fault != nil {
		g.notices.Tell(fault.Message())
	}
}

func isDeal(g *save.Game) bool { return g.Kind != save.Practice }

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
		g.out.Emit(protocol.MarkTab(g.table.About().ID))
		return
	}
	g.dialogs.Close()
	g.follow(target)
}

// follow opens what a link asks for. It gives nothing up.
func (g *Games) follow(target *link.Link) {
	if target.Game == nil {
		g.openRandom(target.NewSuits)
		return
	}
	next := save.Game{Kind: save.ByNumber, Deal: target.Deal, History: save.HistoryOf(target.Game, 0)}
	switch {
	case !target.Deal.Valid():
		next.Kind, next.Position, next.Lesson = save.Practice, target.Game.Opening(), target.Lesson
	case target.Game.Played() > 0:
		next.Kind = save.Shared
	}
	if kept := g.library.Profile().Latest(func(kept *save.Game) bool { return standsFor(kept, &next) }); kept != nil {
		next = *kept
	}
	if g.switchTo(next); next.Kind == save.Shared {
		g.notices.Tell(message.New("game.shared-note"))
	}
}

// standsFor reports whether a kept game should be resumed in place of a linked one.
func standsFor(kept, linked *save.Game) bool {
	switch {
	case linked.Kind == save.Practice || kept.Deal != linked.Deal:
		return false
	case linked.Kind == save.Shared:
		return kept.Kind == save.Shared && library.SamePlay(kept.History, linked.History)
	default:
		return !kept.History.Won
	}
}
