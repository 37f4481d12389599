package play

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/lesson"
	"github.com/spinneret/spinneret/internal/play/link"
	"github.com/spinneret/spinneret/internal/play/save"
	"github.com/spinneret/spinneret/internal/play/words"
)

// openTable chooses the first table: the link's, this tab's, the kept game, or a fresh deal.
func (p *Player) openTable() {
	profile := p.store.Profile
	target, err := link.Parse(p.start.Fragment)
	kept := profile.Find(p.start.TabGame)
	if kept == nil {
		kept = profile.Latest(isDeal)
	}
	if kept == nil {
		kept = profile.Latest(func(g *save.Game) bool { return g.Unfinished() && g.Lesson == "" })
	}
	switch {
	case target != nil:
		p.follow(target)
	case kept != nil:
		p.lay(*kept)
	default:
		p.switchTo(p.randomGame(1))
	}
	p.pieces.settle()
	p.speech = "" // a screen reader is busy reading the page
	if err != nil {
		p.tell(words.BadLink(err.Error()))
	}
}

func isDeal(g *save.Game) bool { return g.Kind != save.Practice }

func (e LinkFollowed) happen(p *Player) {
	if !p.isOpen() {
		p.start.Fragment = e.Fragment
		return
	}
	target, err := link.Parse(e.Fragment)
	if err != nil {
		p.tell(words.BadLink(err.Error()))
	}
	if target == nil {
		p.emit(MarkTab{p.record.ID})
		return
	}
	p.closeDialog()
	p.follow(target)
}

// follow opens what a link asks for. It gives nothing up.
func (p *Player) follow(target *link.Link) {
	if target.Game == nil {
		p.switchTo(p.randomGame(target.NewSuits))
		return
	}
	next := save.Game{Kind: save.ByNumber, Deal: target.Deal, History: save.HistoryOf(target.Game, 0)}
	switch {
	case !target.Deal.Valid():
		next.Kind, next.Position, next.Lesson = save.Practice, target.Game.Opening(), target.Lesson
	case target.Game.Played() > 0:
		next.Kind = save.Shared
	}
	if kept := p.store.Profile.Latest(func(g *save.Game) bool { return standsFor(g, &next) }); kept != nil {
		next = *kept
	}
	if p.switchTo(next); next.Kind == save.Shared {
		p.tell(words.SharedNote)
	}
}

// standsFor reports whether a kept game should be resumed in place of a linked one.
func standsFor(kept, linked *save.Game) bool {
	switch {
	case linked.Kind == save.Practice || kept.Deal != linked.Deal:
		return false
	case linked.Kind == save.Shared:
		return kept.Kind == save.Shared && samePlay(kept.History, linked.History)
	default:
		return !kept.History.Won
	}
}

func (p *Player) randomGame(suits int) save.Game {
	return save.Game{Kind: save.Random, Deal: game.Deal{Suits: suits, Number: p.randomNumber()}}
}

// startGame gives up the game in hand for one from the new-game screen.
func (p *Player) startGame(next save.Game) {
	p.closeDialog()
	if kept := p.store.Profile.Latest(func(g *save.Game) bool { return g.Rated() && standsFor(g, &next) }); kept != nil {
		resumed := *kept
		if next.Kind == save.Daily {
			resumed.Kind, resumed.Day = next.Kind, next.Day
		}
		next = resumed
	}
	left := p.record.ID
	if next.ID != left {
		p.store.Change("", func(profile *save.Profile) { profile.GiveUp(left) })
	}
	p.switchTo(next)
	if next.ID == 0 {
		p.notice.canGoBack = true
		p.notice.message = line{text: words.NewGame(next.Deal)}
	}
}

// switchTo puts a kept game, or a new one without an ID, in hand.
func (p *Player) switchTo(next save.Game) {
	if next.ID == 0 {
		next.ID = p.randomNumber()
	}
	if next.ID != p.record.ID {
		next.Replaced = p.record.ID
		if p.clock.running {
			p.saveClock()
		}
	} else {
		next.History.Millis = p.millis()
	}
	p.lay(next)
	p.keep(false)
	p.sound(SoundDeal)
	p.say(words.Opened(nameOf(&next), p.game.Board()))
}

// lay puts a stored game on the table.
func (p *Player) lay(record save.Game) {
	g, err := record.Replay(record.History)
	if err != nil {
		panic(err) // every history was played here, or replayed when it was read
	}
	p.record, p.game, p.playback, p.search.proof = record, g, nil, proof{}
	p.setClock(record.History.Millis)
	p.emit(MarkTab{record.ID})
	p.positionChanged()
}

func (p *Player) restart() {
	if p.record.History.Line == "" {
		p.tell(words.NotStarted)
		return
	}
	p.swapHistory(save.History{})
	p.notice.canGoBack = true
	p.sound(SoundDeal)
	p.tell(words.Restarted)
}

// swapHistory goes on with another history of the same attempt, and keeps the present one.
func (p *Player) swapHistory(history save.History) {
	record := p.record
	record.History, record.Before = history, save.HistoryOf(p.game, p.millis())
	p.lay(record)
	p.keep(false)
}

// canGoBack reports whether the last thing done was a restart or a new game that can be taken back.
func (p *Player) canGoBack() bool {
	if p.record.History.Line != "" {
		return false
	}
	left := p.store.Profile.Find(p.record.Replaced)
	return p.record.Before.Line != "" || left != nil && (left.Tally.GivenUp || p.notice.canGoBack)
}

func (p *Player) goBack() {
	if p.canGoBack() {
		id := p.record.Replaced
		if p.record.Before.Line != "" {
			id = p.record.ID
		}
		p.resume(id)
	}
}

// resume takes up a kept game. The ID of the game in hand stands for its history before the restart.
func (p *Player) resume(id int) {
	switch kept := p.store.Profile.Find(id); {
	case id == p.record.ID && p.record.Before.Line != "":
		p.swapHistory(p.record.Before)
	case id != p.record.ID && kept != nil:
		p.switchTo(*kept)
	default:
		return
	}
	p.closeDialog()
	p.tell(words.BroughtBack)
}

// leavePractice goes back to the real game, or to a first one.
func (p *Player) leavePractice() {
	if kept := p.store.Profile.Latest(isDeal); kept != nil && !kept.History.Won {
		p.switchTo(*kept)
	} else {
		p.switchTo(p.randomGame(1))
	}
}

func nameOf(g *save.Game) string {
	switch remaining := len(lesson.From(g.Lesson)); {
	case remaining > 0:
		return words.Lesson(len(lesson.All()) - remaining + 1)
	case g.Kind == save.Practice:
		return words.Practice
	default:
		return words.Deal(g.Deal)
	}
}
