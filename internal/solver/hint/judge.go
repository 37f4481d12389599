package hint

import (
	"errors"
	"iter"
	"slices"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/judge"
	"github.com/spinneret/spinneret/internal/solver/value"
)

const (
	// FullEffort is the most tables that the hint scores in the search for a plan.
	FullEffort = 36_000
	// foresightShare divides the effort to give that of each imagined future, up to
	// mostForesight. Past that, work is better spent on the search for goals.
	foresightShare, mostForesight = 30, 400
	// endingWork is the work that the full search gets once nothing is hidden.
	endingWork = 300_000
	// openWork is the same in a game that hides nothing, where that search is the whole hint.
	openWork = solver.WorkPerSecond / 2
	// maxPlans is the most plans in one piece of advice.
	maxPlans = 4
	// margin is how far below the best a goal may be and still be worth suggesting.
	margin = value.Unit / 2
	// lastResort is the score of a way on that only a search of every move finds.
	lastResort = -3 * value.Unit
)

// A Judge makes plans and weighs moves. Its answers depend on its arguments
// alone, but it reuses its memory, so it serves one goroutine at a time.
type Judge struct {
	// Pulse, if set, is called every few milliseconds of work, so that a slow
	// worker can show that it is alive.
	Pulse func()
	// Effort and Style are for measuring other players than the hint. Chances
	// are true only for those that [New] sets.
	Effort int
	Style  Style

	planner Planner
}

// ErrWeights means that a file is not the network that this program was built for.
var ErrWeights = errors.New("hint: the weights do not fit the network")

// New returns a judge with the network in the bytes of weights.bin.
func New(weights []byte) (*Judge, error) {
	if len(weights) != value.Size {
		return nil, ErrWeights
	}
	return &Judge{Effort: FullEffort, planner: Planner{Network: value.New(weights)}}, nil
}

// NewWithSecond is [New] with a second opinion: the bytes of a game's [SecondFile],
// or none if it has no such file. The judge is then for that game alone.
func NewWithSecond(weights, second []byte) (*Judge, error) {
	j, err := New(weights)
	if err != nil || len(second) == 0 {
		return j, err
	}
	j.planner.Second, err = judge.New(second)
	if err != nil {
		return nil, err
	}
	return j, nil
}

// Advise returns up to four plans, the best first, each with a different first
// move. There is none if the game is won, or if no way forward was found.
//
// kept is the first plan of the last advice, or the zero Plan. While the table is
// on its way, the rest of it comes first, so following the advice never loops,
// and plays the game of [Judge.Play].
func (j *Judge) Advise(v game.View, kept Plan) []Plan {
	var plans []Plan
	if rest, ok := kept.Rest(v); ok {
		plans = append(plans, rest)
		if v.Board().Hidden() == 0 { // it may be a win, which another plan would put at risk
			return plans
		}
	}
	for p := range j.plans(v, v.Board()) {
		if len(plans) > 0 { // the first was preferred for more than its bare chance
			p.Chance = min(p.Chance, plans[len(plans)-1].Chance)
		}
		if !slices.ContainsFunc(plans, func(q Plan) bool { return q.Moves[0] == p.Moves[0] }) {
			plans = append(plans, p)
		}
		if len(plans) == maxPlans {
			break
		}
	}
	return plans
}

// Best returns the plan that [Judge.Advise] would put first if none were kept.
// Where there is none it has no moves, and its chance is [Sure] or 0.
func (j *Judge) Best(v game.View) Plan {
	return j.bestAt(v, v.Board())
}

func (j *Judge) bestAt(v game.View, b game.Board) Plan {
	for p := range j.plans(v, b) {
		return p
	}
	if b.Won() {
		return Plan{From: b, Chance: Sure}
	}
	return Plan{From: b}
}

// Chance returns the chance that the hint wins from a position.
func (j *Judge) Chance(v game.View) Chance { return j.Best(v).Chance }

// Play follows the hint to the end of the game, without undo, and returns its
// plans in order. [Line] joins them, which gives the line that a Gentle deal promises.
func (j *Judge) Play(b game.Board) (plans []Plan, won bool) {
	for p := j.Best(b.View()); len(p.Moves) > 0; p = j.Best(b.View()) {
		for _, m := range p.Moves {
			b, _, _ = b.Play(m)
		}
		plans = append(plans, p)
	}
	return plans, b.Won()
}

// plans yields the ways forward that are worth a thought, the best first. b is
// the table of the view, or one that moves without progress lead to.
func (j *Judge) plans(v game.View, b game.Board) iter.Seq[Plan] {
	return func(yield func(Plan) bool) {
		if b.Won() {
			return
		}
		ending := j.solveEnding(b)
		if ending.Verdict == solver.Won {
			yield(Plan{From: b, Moves: UntilProgress(b, ending.Line), Chance: Sure})
			return
		}
		goals, scale := j.prepare().SearchAt(v, b), ScaleFor(v)
		offer := func(line []game.Move, score value.Score) bool {
			p := Plan{b, UntilProgress(b, line), scale.Chance(score), score}
			if ending.Verdict == solver.Lost {
				p.Chance = 0
			}
			return len(p.Moves) == 0 || yield(p)
		}
		for i := range goals {
			if goals[i].Value >= goals[0].Value-margin && !offer(j.planner.Line(&goals[i]), goals[i].Value) {
				return
			}
		}
		if len(goals) == 0 { // the planner skips some moves, and may have missed the only way
			offer(solver.WayOn(b), lastResort)
		}
	}
}

// solveEnding runs the full search if nothing is hidden, when it is a fair one.
func (j *Judge) solveEnding(b game.Board) solver.Result {
	if b.Hidden() > 0 {
		return solver.Result{}
	}
	work := int64(endingWork)
	if !b.Rules().HidesCards() {
		work = openWork
	}
	return solver.Solve(b, solver.Budget{Work: work, Cancel: func() bool { j.pulse(); return false }})
}

func (j *Judge) prepare() *Planner {
	j.pulse()
	p := &j.planner
	p.Effort, p.Style, p.Pulse = j.Effort, j.Style, j.Pulse
	p.Foresight = min(j.Effort/foresightShare, mostForesight)
	return p
}

func (j *Judge) pulse() {
	if j.Pulse != nil {
		j.Pulse()
	}
}
