package train

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/search"
	"github.com/spinneret/spinneret/internal/solver/value"
)

const (
	// lambda is how far an outcome trusts later events over the next estimate: the λ of TD(λ).
	lambda = 0.85
	// consolation is the most that a lost game earns for its progress, so that
	// even hopeless positions are played with a purpose.
	consolation = 0.1
	// discount applies to each move, so that a sure win still prefers a short way.
	discount = 0.9999
	// curiosity is how far below the best goal a typical rival lies.
	curiosity = float64(value.Unit) / 6
)

// A sample is one decision: the goal that the player chose, and one that it did not.
type sample struct {
	chosen, rival trial
	sameLuck      bool    // both goals met the same card, or the same row
	outcome       float64 // what the chosen goal came to over the rest of the game
	wanted        bool
}

// A trial is a goal, and the best that could be done after it.
type trial struct {
	input value.Input
	next  successor
}

// A successor is the best goal of a position, or the end of the game.
type successor struct {
	input value.Input // empty at the end
	scale float64     // the discount for the moves to the goal; at the end, the reward
}

// An evaluation is what the player makes of a position.
type evaluation struct {
	goals []hint.Goal // none at the end
	best  successor
	worth float64
	won   bool
}

// A player is the fair player, without foresight and with a quicker way through the ending.
type player struct {
	planner hint.Planner
	ending  search.Beam
	reached []hint.Goal // by the last search
	random  *rand.Rand
}

// An episode is one game of self-play.
type episode struct {
	samples []sample
	won     bool
}

func (p *player) play(network *value.Network, effort int, deal game.Deal) episode {
	p.random = rand.New(rand.NewPCG(uint64(deal.Number), 0))
	p.planner.Network, p.planner.Effort = network, effort
	p.planner.Observe = func(g hint.Goal) { p.reached = append(p.reached, g) }

	var samples []sample
	b := deal.Board()
	now := p.consider(b)
	for len(now.goals) > 0 {
		var s sample
		b, s = p.decide(b, now)
		now = p.consider(b)
		s.chosen.next, s.outcome = now.best, now.worth
		samples = append(samples, s)
	}
	for i := len(samples) - 2; i >= 0; i-- {
		samples[i].outcome += lambda * (samples[i+1].outcome - samples[i].outcome)
	}
	return episode{slices.DeleteFunc(samples, func(s sample) bool { return !s.wanted }), now.won}
}

// decide plays to the best goal, and tries a rival on the side. Games that are
// all but decided teach little, so few of their decisions are wanted.
func (p *player) decide(b game.Board, now evaluation) (after game.Board, s sample) {
	best := &now.goals[0]
	after, turned := follow(b, p.planner.Line(best))
	s.chosen.input = now.best.input
	s.wanted = p.random.Float64() < max(12*now.worth*(1-now.worth), 0.2)
	if !s.wanted {
		return after, s
	}
	if rival := p.pickRival(now.goals); rival != nil {
		s.rival.input, s.sameLuck = p.planner.Input(rival), rival.Moment == best.Moment
		s.rival.next = p.consider(followWithLuck(b, p.planner.Line(rival), turned)).best
	}
	return after, s
}

// pickRival draws a goal other than the best, favouring good ones. Half of the
// time it draws among those of other skeletons, which near-copies of the best
// would otherwise crowd out.
func (p *player) pickRival(goals []hint.Goal) (rival *hint.Goal) {
	field := p.reached
	if len(goals) > 1 && p.random.IntN(2) == 0 {
		field = goals
	}
	highest := math.Inf(-1)
	for i := range field {
		if draw := float64(field[i].Value) + curiosity*p.random.ExpFloat64(); draw > highest && field[i] != goals[0] {
			rival, highest = &field[i], draw
		}
	}
	return rival
}

func (p *player) consider(b game.Board) evaluation {
	if b.Hidden() > 0 {
		p.reached = p.reached[:0]
		if goals := p.planner.Search(b.View()); len(goals) > 0 {
			best := successor{p.planner.Input(&goals[0]), discounted(goals[0].Depth)}
			return evaluation{goals: goals, best: best, worth: best.scale * chance(goals[0].Value)}
		}
	}
	for width := 2; b.Hidden() == 0 && width <= 32; width *= 4 {
		if line, won := p.ending.Attempt(b, width, search.Tuned, &search.Meter{Limit: math.MaxInt64}); won {
			return end(discounted(len(line)), true)
		}
	}
	const faceDownAtFirst = 44
	progress := (1 - float64(b.Hidden())/faceDownAtFirst + float64(b.Cleared())/float64(b.Rules().Runs())) / 2
	return end(consolation*max(progress, 0), false)
}

func end(reward float64, won bool) evaluation {
	return evaluation{best: successor{scale: reward}, worth: reward, won: won}
}

func discounted(moves int) float64 { return math.Pow(discount, float64(moves)) }
