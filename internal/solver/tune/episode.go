package tune

import (
	"math"
	"math/rand/v2"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/beam"
	"github.com/spinneret/spinneret/internal/solver/frontier"
	"github.com/spinneret/spinneret/internal/solver/plan"
	"github.com/spinneret/spinneret/internal/solver/value"
)

const (
	// consolation is the most that a lost game earns for its progress. It gives
	// a network that never wins something to learn from.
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
}

// A trial is a goal, and the best that could be done after it.
type trial struct {
	input value.Input
	next  sequel
}

// A sequel is the best goal of a position, or the end of the game.
type sequel struct {
	input value.Input // empty at the end
	scale float64     // the discount for the moves to the goal; at the end, the reward
}

// An episode is one game of self-play.
type episode struct {
	samples []sample
	won     bool
}

// A player is the fair player, with a quicker way through the ending.
type player struct {
	planner plan.Planner
	ending  beam.Search
	reached []plan.Goal // by the last search
	random  *rand.Rand
}

// A prospect is what the player makes of a position: its best goals, or else its end.
type prospect struct {
	goals []plan.Goal
	best  sequel
	worth float64
	won   bool
}

func (p *player) play(deal game.Deal) (e episode) {
	p.random = rand.New(rand.NewPCG(uint64(deal.Number), 0))
	p.planner.Observe = func(g plan.Goal) { p.reached = append(p.reached, g) }
	b := deal.Board()
	now := p.consider(b)
	for len(now.goals) > 0 {
		best := &now.goals[0]
		s := sample{chosen: trial{input: now.best.input}}
		after, turned := follow(b, p.planner.Line(best))
		if rival := p.pickRival(now.goals); rival != nil {
			s.rival.input, s.sameLuck = p.planner.Input(rival), rival.Moment == best.Moment
			s.rival.next = p.consider(followWithLuck(b, p.planner.Line(rival), turned)).best
		}
		b, now = after, p.consider(after)
		s.chosen.next, s.outcome = now.best, now.worth
		e.samples = append(e.samples, s)
	}
	outcome := now.worth
	for i := len(e.samples) - 1; i >= 0; i-- {
		outcome = K.Lambda*outcome + (1-K.Lambda)*e.samples[i].outcome
		e.samples[i].outcome = outcome
	}
	e.won = now.won
	return e
}

func (p *player) consider(b game.Board) prospect {
	if b.Hidden() > 0 {
		p.reached = p.reached[:0]
		if goals := p.planner.Search(b.View()); len(goals) > 0 {
			best := sequel{p.planner.Input(&goals[0]), discounted(goals[0].Depth)}
			return prospect{goals: goals, best: best, worth: best.scale * chance(goals[0].Value)}
		}
	}
	for width := 2; b.Hidden() == 0 && width <= 32; width *= 4 {
		if line, won := p.ending.Attempt(b, width, beam.Tuned, &frontier.Meter{Limit: math.MaxInt64}); won {
			return end(discounted(len(line)), true)
		}
	}
	return end(consolation*progress(b), false)
}

func end(reward float64, won bool) prospect {
	return prospect{best: sequel{scale: reward}, worth: reward, won: won}
}

// pickRival draws a goal other than the best, favouring good ones. Half of the
// time it draws among the other kinds of goal, which near-copies of the best
// would otherwise crowd out.
func (p *player) pickRival(goals []plan.Goal) (rival *plan.Goal) {
	field := p.reached
	if len(goals) > 1 && p.random.IntN(2) == 0 {
		field = goals
	}
	highest := math.Inf(-1)
	for i := range field {
		if luck := float64(field[i].Value) + curiosity*p.random.ExpFloat64(); luck > highest && field[i] != goals[0] {
			rival, highest = &field[i], luck
		}
	}
	return rival
}

// follow plays a line, and returns the place of the face-down card that it
// turned, if any.
func follow(b game.Board, line []game.Move) (after game.Board, turned *place) {
	for _, m := range line {
		var outcome game.Outcome
		if b, outcome, _ = b.Play(m); len(outcome.Turned) > 0 {
			column := outcome.Turned[0].Column
			turned = &place{column, b.FaceDown(column)}
		}
	}
	return b, turned
}

// followWithLuck plays a line so that it turns up the card that lies at lucky.
// Hidden cards are equally likely anywhere, so that is as fair as any other card.
func followWithLuck(b game.Board, line []game.Move, lucky *place) game.Board {
	after, turned := follow(b, line)
	if lucky != nil && turned != nil && *turned != *lucky {
		after, _ = follow(swap(b, *lucky, *turned), line)
	}
	return after
}

type place struct{ column, row int }

// swap exchanges two face-down cards.
func swap(b game.Board, x, y place) game.Board {
	piles := strings.Split(b.String(), "/")
	put := func(at place, card game.Card) {
		piles[at.column] = piles[at.column][:2*at.row] + card.String() + piles[at.column][2*at.row+2:]
	}
	put(x, b.Column(y.column)[y.row])
	put(y, b.Column(x.column)[x.row])
	swapped, err := game.ParsePosition(strings.Join(piles, "/"))
	if err != nil {
		panic(err) // the cards are those of a legal position
	}
	return swapped
}

// progress runs from 0 at the opening to 1 at a win.
func progress(b game.Board) float64 {
	const faceDownAtFirst = 44
	return (1 - float64(b.Hidden())/faceDownAtFirst + float64(b.Cleared())/game.Runs) / 2
}

func discounted(moves int) float64 { return math.Pow(discount, float64(moves)) }

// chance turns a score into a probability.
func chance(s value.Score) float64 { return 1 / (1 + math.Exp(-float64(s)/float64(value.Unit))) }
