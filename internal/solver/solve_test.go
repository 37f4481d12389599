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
	aMoment = solver.Budget{Work: solver.WorkPerSecond / 30}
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

// smallEnding returns one of a series of positions, of which brute force decides many.
func smallEnding(t *testing.T, rules game.Rules, seed int) game.Board {
	if seed%3 == 0 {
		return solvertest.Cramped(seed, rules, seed%2)
	}
	random := solvertest.Random(seed)
	boards := solvertest.Wander(random, solvertest.Ending(t, random, rules, 3+seed%4, seed%2), seed%31)
	return boards[len(boards)-1]
}

func TestVerdictsMatchBruteForceOnSmallEndings(t *testing.T) {
	t.Parallel()
	solvertest.EachGame(t, func(t *testing.T, rules game.Rules) {
		won, lost, lostWithStock := 0, 0, 0
		for seed := range solvertest.Sized(24, 80) {
			b := smallEnding(t, rules, seed)
			result := solver.Solve(b, aMoment)
			if result.Verdict == solver.Won {
				requireWins(t, b, result.Line)
				won++
				continue
			}
			winnable, decided := solvertest.Reach(b, 3000, func(_, after game.Board) bool { return after.Won() })
			if decided {
				require.False(t, winnable, b)
				require.Equal(t, solver.Lost, result.Verdict, b)
				lost++
				lostWithStock += b.RowsLeft()
			}
		}
		assert.Positive(t, won)
		assert.Positive(t, lost)
		if !testing.Short() {
			assert.Equal(t, rules.HasStock(), lostWithStock > 0)
		}
	})
}

func TestNoPositionOfAWinIsCalledLost(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second or more")
	}
	t.Parallel()
	solvertest.EachGame(t, func(t *testing.T, rules game.Rules) {
		for number := 1; number <= 3; number++ {
			b := game.Deal{Rules: rules, Suits: 4, Number: number}.Board()
			for i, m := range solver.Solve(b, aMoment).Line {
				b, _, _ = b.Play(m)
				if i%10 == 0 {
					require.NotEqual(t, solver.Lost, solver.Solve(b, aMoment).Verdict, b)
				}
			}
		}
	})
}

func TestAWonGameTakesNoWork(t *testing.T) {
	assert.Equal(t, solver.Result{Verdict: solver.Won}, solver.Solve(game.Board{}, solver.Budget{}))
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

// No beam of the usual moves wins this deal, and the walk needs over a million positions.
func TestSolveWinsASimpleSimonThatHangsOnOddMoves(t *testing.T) {
	b := game.Deal{Rules: solvertest.Rules(t, "simon"), Suits: 4, Number: 266}.Board()
	requireWins(t, b, solver.Solve(b, aSecond).Line)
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
