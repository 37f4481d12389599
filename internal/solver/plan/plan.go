// Package plan chooses what to do next from the face-up cards alone.
//
// Until a card is turned, a run cleared or a row dealt, a player knows exactly
// what each move leads to. So the planner searches all the way to such goals and
// lets package value judge them. When the best few are close, it looks ahead:
// it imagines the cards that may come, and searches on from each.
package plan

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/disorder"
	"github.com/spinneret/spinneret/internal/solver/table"
	"github.com/spinneret/spinneret/internal/solver/value"
)

// keptGoals is how many goals a search returns.
const keptGoals = 8

// A Planner keeps its memory from one search to the next.
type Planner struct {
	Network   *value.Network
	Effort    int // the most tables to score on the way to the goals
	Foresight int // the same, for each imagined future; 0 looks no further than the goals
	Style     Style
	Observe   func(Goal) // if set, is shown every goal that is reached

	store       table.Store
	pricer      disorder.Pricer
	start       table.Table
	unseen      value.Cards
	main, ahead search
}

// Search returns the best goals that it finds, the best first. They hold until
// the next search.
func (p *Planner) Search(v game.View) []Goal {
	p.start, p.unseen = p.store.Load(v.Board()), value.Unseen(v)
	p.pricer.Reset(&p.store, p.Style.compass())
	for _, s := range [...]*search{&p.main, &p.ahead} {
		s.store, s.pricer, s.network, s.style, s.keep = &p.store, &p.pricer, p.Network, p.Style, 1
	}
	p.main.keep, p.main.observe = keptGoals, p.Observe
	p.main.run(p.start, &p.unseen, p.Effort)
	if p.Foresight > 0 {
		p.lookAhead(p.main.goals)
	}
	return p.main.goals
}

// Line returns the moves that reach a goal. Parked cards may come home after the card is turned.
func (p *Planner) Line(g *Goal) []game.Move {
	steps := p.main.trail.Line(g.mark)
	if g.Moment == value.Dealing {
		steps = append(steps, table.Deal)
	}
	return table.GameMoves(p.store.Shorten(p.start, p.store.Spell(p.start, steps)))
}

// Input returns what the network saw of a goal.
func (p *Planner) Input(g *Goal) value.Input { return p.main.evaluator.Input(&g.table, g.Moment) }
