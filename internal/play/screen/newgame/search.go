package newgame

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library"
)

// An order is a kind of deal, a game and a level.
type order struct {
	kind  library.Kind
	rules game.Rules
	suits int
}

// A search finds a winnable or gentle deal in the background. One is kept ready for each order.
type search struct {
	order order // zero when idle
	tried int
}

// ready returns the deal that is ready for an order. One that another build checked may play differently.
func (s *Screen) ready(o order) (library.Ready, bool) {
	r := s.Library.Ready(o.kind, o.rules, o.suits)
	return r, r.Deal.Valid() && r.Build == s.Build
}

// prepare makes sure that a deal is ready for an order, or on its way.
func (s *Screen) prepare(o order) {
	_, ready := s.ready(o)
	if !ready && o != s.search.order && (o.kind == library.Winnable || o.kind == library.Gentle) {
		s.search = search{order: o}
		s.tryShuffle()
	}
}

func (s *Screen) waiting() bool { return s.isOpen() && s.choice.waiting }

func (s *Screen) progress() message.Message {
	return message.New("new.finding", "shuffle", s.search.tried+1)
}

func (s *Screen) tryShuffle() {
	candidate := s.Games.Shuffle(s.search.order.rules, s.search.order.suits)
	s.Coach.FindDeal(candidate, s.search.order.kind == library.Gentle, func(good bool, promise string) {
		if good {
			s.found(library.Ready{Deal: candidate, Promise: promise, Build: s.Build})
			return
		}
		s.search.tried++
		if s.waiting() {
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

func (s *Screen) found(ready library.Ready) {
	done := s.search.order
	s.search = search{}
	s.Library.SetReady(done.kind, ready)
	if s.waiting() {
		s.startOrder(done)
	}
}

// startOrder starts a game with the ready deal, or waits for one.
func (s *Screen) startOrder(o order) {
	next, ready := s.ready(o)
	if ready {
		s.Library.UseReady(o.kind, next)
		s.Games.Start(library.Try{Kind: o.kind, Deal: next.Deal, Promise: next.Promise})
	}
	s.prepare(o)
	s.choice.waiting = !ready
	if !ready {
		s.Dialogs.Tell(s.progress())
	}
}
