package train

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/judge"
	"github.com/spinneret/spinneret/internal/solver/search"
	"github.com/spinneret/spinneret/internal/solver/table"
	"github.com/spinneret/spinneret/internal/solver/value"
)

const (
	// lostWorth is the most that a lost game earns for its progress.
	lostWorth = 0.02
	// lastEffort multiplies the effort of a search that has found no goal.
	lastEffort = 8
	// rivalSpread is how far below the best goal a typical rival lies.
	rivalSpread = float64(value.Unit) / 4
)

// A rehearsal plays the judge's training games with the hint's own search, without
// foresight. It draws each hidden card when it is first seen, which is as fair as
// shuffling first, and lets two goals meet the same cards.
type rehearsal struct {
	planner hint.Planner
	ending  search.Beam
	rules   game.Rules
	store   *table.Store
	judge   *judge.Evaluator
	random  *rand.Rand
}

// A scene is all that a player knows of a game.
type scene struct {
	pos    table.Position
	unseen value.Cards
}

// An outlook is what a search makes of a scene.
type outlook struct {
	goals []hint.Goal // the best first; none at the end. They hold until the next search.
	worth float64     // the judge's chance at the best, or the result of the game
}

// A turn is one decision of a game.
type turn struct {
	before, luck float64
	wanted       bool
	goal, after  lesson // the goal, and the table that came of it
}

type rehearsed struct {
	lessons []lesson
	won     bool
}

// open returns the first scene of a deal.
func (r *rehearsal) open(quick *value.Network, second *judge.Network, effort int, deal game.Deal) scene {
	r.rules, r.random = deal.Rules, rand.New(rand.NewPCG(uint64(deal.Number), 0))
	r.planner.Network, r.planner.Second, r.planner.Effort = quick, second, effort
	view := deal.Board().View()
	now := scene{unseen: value.Unseen(view)}
	now.pos, r.store, r.judge = r.planner.Open(view)
	return now
}

func (r *rehearsal) play(quick *value.Network, second *judge.Network, effort int, deal game.Deal) rehearsed {
	now := r.open(quick, second, effort, deal)
	var turns []turn
	o := r.consider(&now)
	for len(o.goals) > 0 {
		var t turn
		t, o = r.decide(&now, o)
		turns = append(turns, t)
	}
	result, worth := rehearsed{won: o.worth == 1}, o.worth
	for _, t := range slices.Backward(turns) {
		t.after.target, t.goal.target = float32(worth), float32(worth-t.luck)
		worth = t.before + lambda*(worth-t.luck-t.before)
		if t.wanted {
			result.lessons = append(result.lessons, t.goal, t.after)
		}
	}
	return result
}

// decide plays on to the best goal, and tries a rival on the side. Games that are
// all but decided teach little, so few of their turns are wanted.
func (r *rehearsal) decide(now *scene, o outlook) (t turn, next outlook) {
	best, unseen, seed := o.goals[0], now.unseen, r.random.Uint64()
	doubt := o.worth * (1 - o.worth)
	t = turn{before: o.worth, wanted: r.random.Float64() < max(10*doubt, 0.1)}
	*now = r.meet(&best, unseen, seed)
	if doubt > 0.01 {
		t.luck = r.luck(&best, unseen, now, seed)
	}
	var rivalWorth, rivalLuck float64
	if t.wanted {
		t.goal.chosen, t.after.chosen = r.inputs(&best, &unseen, now)
		if rival, ok := r.pickRival(o.goals); ok {
			other := r.meet(&rival, unseen, seed)
			if doubt > 0.01 {
				rivalLuck = r.luck(&rival, unseen, &other, seed)
			}
			t.goal.rival, t.after.rival = r.inputs(&rival, &unseen, &other)
			t.goal.weight, t.after.weight = 1, 0.5
			if rival.Moment != best.Moment { // they met different cards
				t.goal.weight = 0.5
			}
			rivalWorth = r.consider(&other).worth
		}
	}
	r.planner.Keep(&now.pos)
	next = r.consider(now)
	t.after.lead = float32(next.worth - rivalWorth)
	t.goal.lead = t.after.lead - float32(t.luck-rivalLuck)
	return t, next
}

func (r *rehearsal) inputs(g *hint.Goal, unseen *value.Cards, came *scene) (goal, after judge.Input) {
	return r.judge.Input(g.Position(), unseen, g.Moment), r.judge.Input(&came.pos, &came.unseen, value.PlayingOn)
}

// pickRival draws a goal other than the best, favouring good ones. Half of the
// time it draws among those of other skeletons, which near-copies of the best
// would otherwise crowd out.
func (r *rehearsal) pickRival(goals []hint.Goal) (rival hint.Goal, ok bool) {
	field := r.planner.Judged()
	if len(goals) > 1 && r.random.IntN(2) == 0 {
		field = goals
	}
	highest := math.Inf(-1)
	for _, g := range field {
		draw := float64(g.Value) - rivalSpread*math.Log(r.random.ExpFloat64())
		if draw > highest && g != goals[0] {
			rival, highest, ok = g, draw, true
		}
	}
	return rival, ok
}

func (r *rehearsal) consider(s *scene) outlook {
	if s.unseen.Total() == 0 {
		if r.winsEnding(&s.pos) {
			return outlook{worth: 1}
		}
	} else {
		for _, effort := range [...]int{r.planner.Effort, lastEffort * r.planner.Effort} {
			goals, complete := r.planner.SearchFrom(&s.pos, &s.unseen, effort)
			if len(goals) > 0 {
				return outlook{goals, min(chance(goals[0].Opinion), 0.9999)}
			}
			if complete {
				break
			}
		}
	}
	left := float64(r.store.Cards(&s.pos)+s.unseen.Total()) / float64(r.rules.Cards())
	return outlook{worth: lostWorth * max(1-left, 0)}
}

// winsEnding gives a table with nothing hidden to a narrow full search.
func (r *rehearsal) winsEnding(pos *table.Position) bool {
	columns := make([]string, r.store.Width())
	for i := range columns {
		for top := r.store.Top(pos.Piles[i]); top.Height > 0; top = r.store.Top(top.Under) {
			columns[i] = top.Card.String() + columns[i]
		}
	}
	b, err := r.rules.ParseFragment(strings.Join(columns, "/") + "/")
	if err != nil {
		panic(err) // the cards are those of a legal position
	}
	won := b.Won()
	for width := 2; !won && width <= 32; width *= 4 {
		_, won = r.ending.Attempt(b, width, search.Tuned, &search.Meter{Limit: math.MaxInt64})
	}
	return won
}
