// Package releasedtest is format version 1 as the released player kept it, for tests to compare
// migrations with. Nothing else links it.
package releasedtest

import (
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/calendar"
)

// ShelfSize is how many unfinished games are kept besides the one in hand.
const ShelfSize = 10

// A Profile is everything that one device keeps.
type Profile struct {
	Games    []Game // most recently used first
	Levels   [3]Level
	Settings []Setting
	Ready    []ReadyDeal
}

// A Level is what is kept for one count of suits.
type Level struct {
	Figures
	DaysWon []calendar.Day
}

// A Setting is one choice that the player made.
type Setting struct{ Name, Value string }

// A ReadyDeal was checked ahead of time, so that the next game of its kind starts at once.
type ReadyDeal struct {
	Kind  Kind
	Deal  game.Deal
	Build string // the player that checked it: another's hints may play it differently
}

// Level returns what is kept for 1, 2 or 4 suits.
func (p *Profile) Level(suits int) *Level { return &p.Levels[suits/2] }

// Find returns the kept game with an ID, or nil.
func (p *Profile) Find(id int) *Game {
	return p.Latest(func(g *Game) bool { return g.ID == id })
}

// Latest returns the most recently used game that matches, or nil.
func (p *Profile) Latest(matches func(*Game) bool) *Game {
	for i := range p.Games {
		if matches(&p.Games[i]) {
			return &p.Games[i]
		}
	}
	return nil
}

// Keep makes g the game in hand, which takes back any giving up of it. The
// profile's own tally of it stands, and not g's: another tab may have got there first.
func (p *Profile) Keep(g Game) {
	g.Tally = p.tallyOfDropped(&g)
	if kept := p.Find(g.ID); kept != nil {
		g.Tally = kept.Tally
		g.Assisted = g.Assisted || kept.Assisted
	}
	if g.Tally.GivenUp {
		g.Tally.GivenUp = false
		p.Level(g.Deal.Suits).TakeBack(g.ID)
	}

	p.putFirst(g)
}

// tallyOfDropped returns what the recent results tell of a game that may no longer be kept.
func (p *Profile) tallyOfDropped(g *Game) Tally {
	for _, result := range p.Level(g.Deal.Suits).Recent {
		if result.Game == g.ID {
			won := result.Ending == Won
			return Tally{Played: true, Won: won, GivenUp: !won}
		}
	}
	return Tally{}
}

// putFirst also drops the games that there is no longer room or reason for.
func (p *Profile) putFirst(g Game) {
	games := []Game{g}
	hasPractice, hasDeal, shelved := g.Kind == Practice, g.Kind != Practice, 0
	for _, other := range p.Games {
		var keep bool
		switch {
		case other.ID == g.ID:
		case other.Kind == Practice:
			keep, hasPractice = !hasPractice, true
		case !hasDeal: // the game to go back to after practice, in whatever state
			keep, hasDeal = true, true
		case other.Unfinished():
			shelved++
			keep = shelved <= ShelfSize
		default:
			keep = other.ID == g.Replaced
		}
		if other.Replaced == g.ID {
			other.Replaced = 0 // g is in hand again
		}
		if keep {
			games = append(games, other)
		}
	}
	p.Games = games
}

// CountMove brings the statistics up to date after a move in the game in hand.
// An attempt counts as played once and as won once, however often this is called.
func (p *Profile) CountMove(score int) {
	g := &p.Games[0]
	if !g.Rated() {
		return
	}
	level := p.Level(g.Deal.Suits)
	if !g.Tally.Played {
		g.Tally.Played = true
		level.Played++
	}
	if !g.History.Won || g.Tally.Won {
		return
	}
	g.Tally.Won = true
	if g.Assisted {
		level.End(Result{Game: g.ID, Ending: Assisted, Score: score})
		return
	}
	g.Tally.Bests = level.Win(g.ID, Marks{Score: score, Millis: g.History.Millis, Moves: g.History.Played})
	if g.Kind == Daily && !slices.Contains(level.DaysWon, g.Day) {
		level.DaysWon = append(level.DaysWon, g.Day)
	}
}

// GiveUp records that the player left a game for a new one.
func (p *Profile) GiveUp(id int) {
	g := p.Find(id)
	if g == nil || !g.Tally.Played || g.Tally.Won || g.Tally.GivenUp {
		return
	}
	g.Tally.GivenUp = true
	result := Result{Game: id, Ending: GaveUp}
	if g.Assisted {
		result.Ending = Assisted
	}
	p.Level(g.Deal.Suits).End(result)
}

// ResetStatistics empties the statistics. Kept games count again from their next move.
func (p *Profile) ResetStatistics() {
	p.Levels = [len(p.Levels)]Level{}
	for i := range p.Games {
		p.Games[i].Tally = Tally{}
	}
}

// Setting returns a setting's value, or "" if it was never set.
func (p *Profile) Setting(name string) string {
	for _, setting := range p.Settings {
		if setting.Name == name {
			return setting.Value
		}
	}
	return ""
}

// Set changes a setting.
func (p *Profile) Set(name, value string) {
	for i := range p.Settings {
		if p.Settings[i].Name == name {
			p.Settings[i].Value = value
			return
		}
	}
	p.Settings = append(p.Settings, Setting{name, value})
}

// ReadyDeal returns the deal that a build has ready for a kind and a level.
func (p *Profile) ReadyDeal(kind Kind, suits int, build string) (game.Deal, bool) {
	for _, ready := range p.Ready {
		if ready.Kind == kind && ready.Deal.Suits == suits && ready.Build == build {
			return ready.Deal, true
		}
	}
	return game.Deal{}, false
}

// DropReady forgets the deal that is ready for a kind and a level.
func (p *Profile) DropReady(kind Kind, suits int) {
	p.Ready = slices.DeleteFunc(p.Ready, func(r ReadyDeal) bool { return r.Kind == kind && r.Deal.Suits == suits })
}
