package newgame

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/library/record"
)

// An order is a kind of deal, and a level.
type order struct {
	kind  record.Kind
	suits int
}

// A search finds a winnable or gentle deal in the background. One is kept ready for each order.
type search struct {
	order order // zero when idle
	tried int
}

// ready returns the deal that is ready for an order. One that another build checked may play differently.
func (s *Screen) ready(o order) (record.Ready, bool) {
	r := record.ParseReady(s.Library.Note(record.ReadyNote(o.kind, o.suits)))
	return r, r.Deal.Valid() && r.Build == s.Build
}

// prepare makes sure that a deal is ready for an order, or on its way.
func (s *Screen) prepare(o order) {
	_, ready := s.ready(o)
	if !ready && o != s.search.order && (o.kind == record.Winnable || o.kind == record.Gentle) {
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
	s.Coach.FindDeal(candidate, s.search.order.kind == record.Gentle, func(good bool, promise string) {
		if good {
			s.found(record.Ready{Deal: candidate, Promise: promise, Build: s.Build})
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

func (s *Screen) found(ready record.Ready) {
	done := s.search.order
	s.search = search{}
	s.Library.SetNote(record.ReadyNote(done.kind, done.suits), ready.String())
	if s.waiting() {
		s.startOrder(done)
	}
}

// startOrder starts a game with the ready deal, or waits for one.
func (s *Screen) startOrder(o order) {
	next, ready := s.ready(o)
	if ready {
		s.Library.SetNote(record.ReadyNote(o.kind, o.suits), "")
		s.Games.Start(record.Try{Kind: o.kind, Deal: next.Deal, Promise: next.Promise})
	}
	s.prepare(o)
	if s.choice.waiting = !ready; !ready {
		s.Dialogs.Tell(s.progress())
	}
}
