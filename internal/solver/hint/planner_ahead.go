package hint

import (
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/table"
	"github.com/spinneret/spinneret/internal/solver/value"
)

// More goals, a wider margin or every suit of a rank cost more, and choose no better.
const (
	contenders              = 3   // goals to look ahead from
	closeCall   value.Score = 200 // how far below the best they may be
	sampleRows              = 12
	trustTenths             = 7 // how far foresight moves a goal that has had a second opinion
)

// lookAhead ranks the leading goals again, by what can be done after them.
func (p *Planner) lookAhead(goals []Goal) {
	n := 0
	for n < min(len(goals), contenders) && goals[n].merit >= goals[0].merit-closeCall {
		n++
	}
	if n < 2 || p.unseen.Total() < 2 {
		return
	}
	for i := range goals[:n] {
		switch g := &goals[i]; {
		case p.Second == nil:
			g.merit += p.Foresee(g, sampleRows) - g.Value
		case g.Moment != value.Dealing: // beside two opinions, a dozen rows are mostly noise
			g.merit += (p.Foresee(g, sampleRows) - g.Value) * trustTenths / 10
		}
	}
	sortGoals(goals[:n])
}

// Foresee returns the mean worth of the best that can be done after a goal, for
// each rank that may turn up, or for so many rows that may be dealt.
// Every goal is tried against the same cards, so that luck cancels.
func (p *Planner) Foresee(g *Goal, rows int) value.Score {
	var mean value.Mean
	turning := p.Turns(g)
	switch {
	case g.Moment == value.Dealing:
		for sample := range uint64(rows) {
			pos, unseen := g.pos, p.unseen
			p.store.DealRow(&pos, unseen.DrawRow(len(p.store.NextRow(&pos)), sample))
			mean.Add(p.worth(pos, &unseen), 1)
		}
	case turning >= 0:
		for rank := game.Ace; rank <= game.King; rank++ {
			if card, copies := p.unseen.OfRank(rank); copies > 0 {
				pos, unseen := g.pos, p.unseen
				p.store.Reveal(&pos.Piles[turning], card)
				unseen[card]--
				mean.Add(p.worth(pos, &unseen), copies)
			}
		}
	default:
		return p.worth(g.pos, &p.unseen)
	}
	return mean.Score()
}

// worth returns the value of the best goal that a short search finds from a position.
func (p *Planner) worth(pos table.Position, unseen *value.Cards) value.Score {
	score, complete := p.ahead.run(pos, unseen, p.Foresight)
	switch {
	case len(p.ahead.goals) > 0:
		return p.ahead.goals[0].Value
	case complete && !pos.Won():
		return value.Hopeless
	}
	return score
}
