package solver_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/solvertest"
)

var (
	aSecond = solver.Budget{Work: solver.WorkPerSecond}
	// hardest is a deal that the full search does not win.
	hardest = game.Deal{Suits: 4, Number: 28241}.Board()
)

func requireWins(t *testing.T, b game.Board, line []game.Move) {
	t.Helper()
	g, err := game.Replay(b, line)
	require.NoError(t, err, b)
	require.True(t, g.Board().Won(), b)
}

// The limits sit a little above what the search needs, so that a weaker one fails.
func TestSolveWinsASampleWithLittleWork(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second or more")
	}
	t.Parallel()
	const deals = 100
	for _, level := range []struct{ suits, meanWork, meanMoves int }{{1, 28_000, 124}, {2, 28_000, 145}, {4, 85_000, 182}} {
		work, moves := 0, 0
		for number := 1; number <= deals; number++ {
			b := game.Deal{Suits: level.suits, Number: number}.Board()
			result := solver.Solve(b, aSecond)
			require.Equal(t, solver.Won, result.Verdict, "deal %d-%d", level.suits, number)
			requireWins(t, b, result.Line)
			work, moves = work+int(result.Work), moves+len(result.Line)
		}
		assert.LessOrEqual(t, work/deals, level.meanWork, "work at %d suits", level.suits)
		assert.LessOrEqual(t, moves/deals, level.meanMoves, "moves at %d suits", level.suits)
	}
}

func TestVerdictsMatchBruteForceOnSmallEndings(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second or more")
	}
	t.Parallel()
	confirmed := map[solver.Verdict]int{}
	for seed := range 200 {
		random := solvertest.Random(seed)
		boards := solvertest.Wander(random, solvertest.Ending(t, random, 3+seed%4, seed%5/4), 30)
		b := boards[len(boards)-1]
		result := solver.Solve(b, solver.Budget{Work: solver.WorkPerSecond / 10})
		if result.Verdict == solver.Won {
			requireWins(t, b, result.Line)
			confirmed[solver.Won]++
			continue
		}
		winnable, decided := solvertest.Reach(b, 10_000, func(_, after game.Board) bool { return after.Won() })
		if decided {
			require.False(t, winnable, b)
			require.Equal(t, solver.Lost, result.Verdict, b)
			confirmed[solver.Lost]++
		}
	}
	assert.Greater(t, confirmed[solver.Won], 30)
	assert.Greater(t, confirmed[solver.Lost], 30)
}

// Any position on a winning line can be won, so none may be called lost.
func TestSolveWinsFromTheMiddleOfAGame(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second or more")
	}
	t.Parallel()
	for number := 1; number <= 6; number++ {
		b := game.Deal{Suits: 4, Number: number}.Board()
		for i, m := range solver.Solve(b, aSecond).Line {
			if b, _, _ = b.Play(m); i%15 == 0 {
				result := solver.Solve(b, aSecond)
				require.Equal(t, solver.Won, result.Verdict, b)
				requireWins(t, b, result.Line)
			}
		}
		assert.Equal(t, solver.Result{Verdict: solver.Won}, solver.Solve(b, solver.Budget{}), "a won game")
	}
}

func TestSolveHandlesTheOddCornersOfTheRules(t *testing.T) {
	for name, position := range map[string]string{
		"too few cards to fill the gaps": "KSQSJS//////////8S7S9S2STS5S3SAS4S6S",
		"a King that was face down":      "KS:QSJSTS9S8S7S6S5S4S3S2S/AS////////",
		"a whole run that has to move":   "KSQSJSTS9S8S7S6S5S4S3S2SAS/////////",
		"a run to split before the deal": solvertest.SplitToDeal,
	} {
		b := solvertest.Position(t, position)
		result := solver.Solve(b, aSecond)
		require.Equal(t, solver.Won, result.Verdict, name)
		requireWins(t, b, result.Line)
	}
}

func TestSolveProvesADeadlockedDealLostAtEveryLevel(t *testing.T) {
	for _, suits := range game.Levels() {
		assert.Equal(t, solver.Lost, solver.Solve(game.Deal{Suits: suits, Number: 14934}.Board(), aSecond).Verdict)
	}
}

func TestSolveKeepsToItsBudget(t *testing.T) {
	for _, work := range []int64{0, 1, 1000, 300_000} {
		result := solver.Solve(hardest, solver.Budget{Work: work})
		assert.Equal(t, solver.Unknown, result.Verdict)
		assert.Empty(t, result.Line)
		assert.InDelta(t, work, result.Work, 500)
	}
}

func TestSolveStopsWhenCancelled(t *testing.T) {
	polls := 0
	result := solver.Solve(hardest, solver.Budget{Work: math.MaxInt64, Cancel: func() bool { polls++; return polls == 10 }})
	assert.Equal(t, solver.Unknown, result.Verdict)
	assert.Equal(t, 10, polls)
	assert.Less(t, result.Work, int64(solver.WorkPerSecond/20))
}

func BenchmarkSolve(b *testing.B) {
	work, number := int64(0), 0
	for b.Loop() {
		number++
		work += solver.Solve(game.Deal{Suits: 4, Number: number}.Board(), aSecond).Work
	}
	b.ReportMetric(float64(work)/b.Elapsed().Seconds(), "work/s")
}
