package solver_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/solvertest"
)

func adviseOn(t *testing.T, position string) []solver.Plan {
	t.Helper()
	return solver.Advise(game.New(solvertest.Position(t, position)).Views())
}

func TestAdviceInTrickyPositions(t *testing.T) {
	assert.Equal(t, []solver.Plan{{Moves: []game.Move{game.DealRow}, Reason: solver.Deals, Column: -1}}, adviseOn(t, onlyADeal))
	assert.Equal(t, solver.ClearsRun, adviseOn(t, splitToClear)[0].Reason)
	requireTrue(t, solvertest.Position(t, finishedRun), adviseOn(t, finishedRun)[0])
	assert.Empty(t, adviseOn(t, onlyAShuttle))
	assert.Empty(t, adviseOn(t, "/////////"), "a won game")
	assert.Empty(t, solver.Advise(nil))

	g := game.New(solvertest.Position(t, splitToDeal))
	assert.Equal(t, solver.PreparesDeal, solver.Advise(g.Views())[0].Reason)
	followToProgress(t, g)
	assert.Equal(t, 1, g.Board().RowsLeft())
}

// requireTrue checks that a plan is legal and does what its reason says.
func requireTrue(t *testing.T, b game.Board, p solver.Plan) {
	t.Helper()
	g, err := game.Replay(b, p.Moves)
	require.NoError(t, err)
	last := g.Step(g.Played())
	var holds bool
	switch p.Reason {
	case solver.TurnsCard:
		holds = len(last.Outcome.Turned) == 1 && last.Outcome.Turned[0].Column == p.Column
	case solver.EmptiesColumn:
		holds = b.Height(p.Column) > 0 && last.Board.Height(p.Column) == 0 && last.Move.From == p.Column
	case solver.JoinsSuit:
		holds = len(p.Moves) == 1 && last.Board.Run(p.Column) > max(b.Run(last.Move.From), b.Run(p.Column))
	case solver.ClearsRun:
		holds = len(last.Outcome.Cleared) > 0 && last.Outcome.Cleared[0].Column == p.Column
	case solver.PreparesDeal:
		holds = len(p.Moves) > 1 && last.Move == game.DealRow
	case solver.Deals:
		holds = len(p.Moves) == 1 && last.Move == game.DealRow
	case solver.Wins:
		holds = last.Board.Won()
	}
	require.True(t, holds, "%+v in %s", p, b)
}

func TestFollowingAdviceIsPlayFair(t *testing.T) {
	t.Parallel()
	reasons, choices := map[solver.Reason]bool{}, 0
	for _, deal := range []game.Deal{{Suits: 1, Number: 1}, {Suits: 2, Number: 1}, {Suits: 4, Number: 2}} {
		g := game.New(deal.Board())
		for plans := solver.Advise(g.Views()); len(plans) > 0; plans = solver.Advise(g.Views()) {
			for i, p := range plans {
				requireTrue(t, g.Board(), p)
				require.False(t, slices.ContainsFunc(plans[:i], func(q solver.Plan) bool { return q.Moves[0] == p.Moves[0] }))
				reasons[p.Reason], choices = true, max(choices, len(plans))
			}
			_, _ = g.Play(plans[0].Moves[0])
		}
		moves, won := solver.PlayFair(deal.Board(), nil)
		assert.Equal(t, game.FormatMoves(moves), game.FormatMoves(g.Moves()), deal)
		assert.Equal(t, won, g.Board().Won())
	}
	assert.Len(t, reasons, int(solver.Wins)+1, "every reason is given")
	assert.Greater(t, choices, 2)
}

func TestHiddenCardsNeverChangeAdvice(t *testing.T) {
	t.Parallel()
	for seed := range 30 {
		random := solvertest.Random(seed)
		boards := solvertest.Wander(random, game.Deal{Suits: game.Levels()[seed%3], Number: 1 + seed}.Board(), seed)
		b := boards[len(boards)-1]
		twin := solvertest.ShuffleHidden(t, random, b)
		require.NotEqual(t, b, twin)
		require.Equal(t, solver.Advise(game.New(b).Views()), solver.Advise(game.New(twin).Views()), b)
	}
}

// followToProgress follows the advice until a card is seen or a run cleared.
func followToProgress(t *testing.T, g *game.Game) {
	t.Helper()
	start := g.Board()
	for range 200 {
		plans := solver.Advise(g.Views())
		require.NotEmpty(t, plans, g.Board())
		requireTrue(t, g.Board(), plans[0])
		_, _ = g.Play(plans[0].Moves[0])
		if b := g.Board(); b.Hidden() < start.Hidden() || b.Cleared() > start.Cleared() {
			return
		}
	}
	t.Fatalf("the advice goes round in circles from %s", start)
}

// dither makes up to so many random moves that see no card and clear no run.
func dither(g *game.Game, seed, moves int) {
	random := solvertest.Random(seed)
	for range moves {
		idle := slices.DeleteFunc(g.Board().Moves(), func(m game.Move) bool {
			_, outcome, _ := g.Board().Play(m)
			return m == game.DealRow || len(outcome.Turned)+len(outcome.Cleared) > 0
		})
		if len(idle) > 0 {
			_, _ = g.Play(idle[random.IntN(len(idle))])
		}
	}
}

// firstGap returns a game at the moment when its winning line first has a gap.
func firstGap(number int) *game.Game {
	g := game.New(game.Deal{Suits: 4, Number: number}.Board())
	for _, m := range solver.Solve(g.Board(), aSecond).Line {
		if _, _ = g.Play(m); m != game.DealRow && g.Board().Height(m.From) == 0 {
			break
		}
	}
	return g
}

func TestAdviceMakesProgressAfterAnyWandering(t *testing.T) {
	t.Parallel()
	for i, moves := range []int{1, 2, 3, 6, 7, 8, 15, 31, 100, 255, 10_000} {
		g := firstGap(1 + i)
		if dither(g, i, moves); !solver.Stuck(g.Board().View()) {
			followToProgress(t, g)
		}
	}
}

func TestAdviceCountsDownOnceItIsFollowed(t *testing.T) {
	t.Parallel()
	for number := 1; number <= 8; number++ {
		g := firstGap(number)
		dither(g, number, number%4)
		for plan := solver.Advise(g.Views())[0]; len(plan.Moves) > 1 && plan.Reason != solver.PreparesDeal; {
			_, _ = g.Play(plan.Moves[0])
			plan.Moves = plan.Moves[1:]
			require.Equal(t, plan.Moves[0], solver.Advise(g.Views())[0].Moves[0])
		}
	}
}

// BenchmarkAdvise asks for a hint before every move of 4-suit games.
func BenchmarkAdvise(b *testing.B) {
	var times []time.Duration
	number := 1
	g := game.New(game.Deal{Suits: 4, Number: number}.Board())
	for b.Loop() {
		start := time.Now()
		plans := solver.Advise(g.Views())
		times = append(times, time.Since(start))
		if len(plans) > 0 {
			_, _ = g.Play(plans[0].Moves[0])
		} else {
			number++
			g = game.New(game.Deal{Suits: 4, Number: number}.Board())
		}
	}
	reportTimes(b, times)
}

// BenchmarkDecision plays whole 4-suit games, and times each plan.
func BenchmarkDecision(b *testing.B) {
	var times []time.Duration
	for number := 1; b.Loop(); number++ {
		var last time.Time
		solver.PlayFair(game.Deal{Suits: 4, Number: number}.Board(), func() bool {
			if !last.IsZero() {
				times = append(times, time.Since(last))
			}
			last = time.Now()
			return false
		})
	}
	reportTimes(b, times)
}

func reportTimes(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(1000*times[len(times)/2].Seconds(), "median-ms")
	b.ReportMetric(1000*times[len(times)*95/100].Seconds(), "p95-ms")
}
