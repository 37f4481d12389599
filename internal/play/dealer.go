package play

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/save"
	"github.com/spinneret/spinneret/internal/play/words"
	"github.com/spinneret/spinneret/internal/solver"
)

// An order is a kind of deal that has to be checked, and a level.
type order struct {
	kind  save.Kind
	suits int
}

// dealer finds winnable and gentle deals in the background, and keeps one ready for each order.
type dealer struct {
	working order // zero when idle
	tried   int
	waiting bool // the player has pressed Start, and is waiting for this order
}

// prepare makes sure that a deal is ready for an order, or on its way.
func (p *Player) prepare(o order) {
	_, ready := p.store.Profile.ReadyDeal(o.kind, o.suits, p.start.Build)
	if ready || o == p.dealer.working || o.kind != save.Winnable && o.kind != save.Gentle {
		return
	}
	p.drop(dealLane)
	p.dealer = dealer{working: o}
	p.tryShuffle()
}

func (p *Player) tryShuffle() {
	candidate := game.Deal{Suits: p.dealer.working.suits, Number: p.randomNumber()}
	judge := func(good bool) {
		if good {
			p.dealFound(candidate)
		} else {
			p.dealer.tried++
			p.tryShuffle()
		}
	}
	failed := func() {
		if p.dealer.waiting {
			p.note(words.CoachFailed)
		}
		p.dealer = dealer{}
	}
	if p.dealer.working.kind == save.Gentle {
		p.ask(dealLane, coach.Question{Topic: coach.Gentle, Opening: candidate.Board()}, func(a coach.Answer) { judge(a.Yes) }, failed)
	} else {
		p.solve(dealLane, candidate.Board(), probeWork, func(found proof) { judge(found.verdict == solver.Won) }, failed)
	}
}

func (p *Player) dealFound(found game.Deal) {
	done := p.dealer
	p.dealer = dealer{}
	p.emit(EndWorker{dealLane})
	ready := save.ReadyDeal{Kind: done.working.kind, Deal: found, Build: p.start.Build}
	p.store.Change("", func(profile *save.Profile) {
		profile.DropReady(ready.Kind, found.Suits)
		profile.Ready = append(profile.Ready, ready)
	})
	if done.waiting {
		p.startOrder(done.working)
	}
}

// startOrder starts a game with the ready deal, or waits for one.
func (p *Player) startOrder(o order) {
	found, ready := p.store.Profile.ReadyDeal(o.kind, o.suits, p.start.Build)
	if ready {
		p.store.Change("", func(profile *save.Profile) { profile.DropReady(o.kind, o.suits) })
		p.startGame(save.Game{Kind: o.kind, Deal: found})
	}
	p.prepare(o)
	if !ready {
		p.dealer.waiting = true
		p.say(words.FindingDeal(p.dealer.tried))
	}
}
