package hint

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/judge"
	"github.com/spinneret/spinneret/internal/solver/table"
	"github.com/spinneret/spinneret/internal/solver/value"
)

// Training goes from goal to goal, and has no use for boards or for the moves between.

// Open returns a view as a position in the planner's store, and the evaluator of
// [Planner.Second] for that store.
func (p *Planner) Open(v game.View) (table.Position, *table.Store, *judge.Evaluator) {
	p.load(v, v.Board())
	return p.start, &p.store, &p.second
}

// SearchFrom is [Planner.Search] from a position in the store, without foresight.
// It also reports whether it has seen every position.
func (p *Planner) SearchFrom(pos *table.Position, unseen *value.Cards, effort int) (goals []Goal, complete bool) {
	p.main.keep = keptGoals
	_, complete = p.main.run(*pos, unseen, effort)
	return p.main.goals, complete
}

// Judged returns every goal that got a second opinion in the last search.
func (p *Planner) Judged() []Goal { return p.main.shortlist.judged }

// Keep empties the store of all but one position.
func (p *Planner) Keep(pos *table.Position) {
	p.store.Compact([]*table.Position{pos})
	p.forgetPiles()
}

// Position returns the position of a goal. The caller must not change it.
func (g *Goal) Position() *table.Position { return &g.pos }
