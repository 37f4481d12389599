package newgame

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/save"
)

// An order is a kind of deal, and a level.
type order struct {
	kind  save.Kind
	suits int
}

// A search finds a winnable or gentle deal in the background. One is kept ready for each order.
type search struct {
	order order // zero when idle
	tried int
}

// prepare makes sure that a deal is ready for an order, or on its way.
func (s *Screen) prepare(o order) {
	_, ready := s.Library.Profile().ReadyDeal(o.kind, o.suits, s.Build)
	if !ready && o != s.search.order && (o.kind == save.Winnable || o.kind == save.Gentle) {
		s.search = search{order: o}
		s.tryShuffle()
	}
}

func (s *Screen) waiting() bool { return s.isOpen() && s.choice.waiting }

func (s *Screen) progress() message.Message {
	return message.New("new.finding", "shuffle", s.search.tried+1)
}

func (s *Screen) tryShuffle() {
	candidate := s.Games.Shuffle(s.search.order.suits)
	s.Coach.FindDeal(candidate, s.search.order.kind == save.Gentle, func(good bool) {
		if good {
			s.found(candidate)
			return
		}
		if s.search.tried++; s.waiting() {
			s.Dialogs.Show(s.progress())
		}
		s.tryShuffle()
	}, func() {
		if s.waiting() {
			s.Dialogs.Tell(message.New("coach.failed"))
		}
		s.search, s.choice.waiting = search{}, false
	})
}

func (s *Screen) found(deal game.Deal) {
	done := s.search.order
	s.search = search{}
	ready := save.ReadyDeal{Kind: done.kind, Deal: deal, Build: s.Build}
	s.Library.Change(func(profile *save.Profile) {
		profile.DropReady(ready.Kind, deal.Suits)
		profile.Ready = append(profile.Ready, ready)
	})
	if s.waiting() {
		s.startOrder(done)
	}
}

// startOrder starts a game with the ready deal, or waits for one.
func (s *Screen) startOrder(o order) {
	deal, ready := s.Library.Profile().ReadyDeal(o.kind, o.suits, s.Build)
	if ready {
		s.Library.Change(func(profile *save.Profile) { profile.DropReady(o.kind, o.suits) })
		s.Games.Start(save.Game{Kind: o.kind, Deal: deal})
	}
	s.prepare(o)
	if s.choice.waiting = !ready; !ready {
		s.Dialogs.Tell(s.progress())
	}
}
