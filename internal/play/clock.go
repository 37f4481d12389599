package play

import "github.com/spinneret/spinneret/internal/play/save"

// clockSaveInterval is how much of the clock a killed browser may lose, in milliseconds.
const clockSaveInterval = 5000

type clock struct {
	banked  int // milliseconds played before since
	since   float64
	running bool
}

func (p *Player) millis() int {
	if !p.clock.running {
		return p.clock.banked
	}
	return p.clock.banked + int(p.now-p.clock.since)
}

// setClock sets the time played. The clock runs from the first move to the win, while the page shows.
func (p *Player) setClock(millis int) {
	started := p.game.Played()+p.game.Undone() > 0
	running := started && p.visible && !p.game.Board().Won()
	if running != p.clock.running || millis != p.millis() { // or else its next tick stays as it is
		p.clock = clock{millis, p.now, running}
	}
}

// saveClock stores the time alone, and so cannot undo a move that another tab has just made.
func (p *Player) saveClock() {
	p.record.History.Millis = p.millis()
	id, history := p.record.ID, p.record.History
	p.store.Change(changeKey("clock", id), func(profile *save.Profile) {
		if g := profile.Find(id); g != nil && samePlay(g.History, history) {
			g.History.Millis = max(g.History.Millis, history.Millis)
		}
	})
}

func samePlay(a, b save.History) bool { return a.Line == b.Line && a.Played == b.Played }

func (e Shown) happen(p *Player) {
	p.visible = e.Visible
	p.workers.bePatient(p.now)
	if !p.isOpen() {
		return
	}
	if p.clock.running {
		p.saveClock()
	}
	p.setClock(p.millis())
	if e.Visible {
		p.store.Refresh() // a frozen tab hears nothing from the others
		return
	}
	p.cancelPress()
	if p.playback != nil && p.playback.kind != finishing {
		p.playback.playing = false
	}
	p.rescue()
}

func (Woke) happen(p *Player) {
	if p.clock.running && p.millis()-p.record.History.Millis >= clockSaveInterval {
		p.saveClock()
	}
	p.advancePlayback()
	p.restartSilentWorkers()
}

// wakeAt returns when something next happens by itself, or 0 if nothing will.
func (p *Player) wakeAt() float64 {
	var soonest float64
	consider := func(at float64) {
		if soonest == 0 || at < soonest {
			soonest = at
		}
	}
	if p.clock.running {
		consider(p.clock.since + float64((p.millis()/1000+1)*1000-p.clock.banked))
	}
	if p.playback != nil && p.playback.playing {
		consider(p.playback.nextAt)
	}
	for _, lane := range p.workers.lanes {
		if len(lane) > 0 {
			consider(lane[0].deadline)
		}
	}
	return soonest
}
