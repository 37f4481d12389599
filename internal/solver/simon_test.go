package solver_test

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/solvertest"
)

// BenchmarkSimpleSimon gives this solver and Freecell Solver the same 4-suit
// deals, from 1 up: run it with -benchtime 1000x. Freecell Solver skips some
// moves, so where it gives up it has proved nothing. Its time includes starting
// a process for each deal.
func BenchmarkSimpleSimon(b *testing.B) {
	simon := solvertest.Rules(b, "simon")
	run := func(b *testing.B, solve func(game.Board) solver.Verdict) {
		var verdicts [solver.Lost + 1]float64
		for number := 1; b.Loop(); number++ {
			verdicts[solve(game.Deal{Rules: simon, Suits: 4, Number: number}.Board())]++
		}
		for verdict, count := range verdicts {
			b.ReportMetric(count, solver.Verdict(verdict).String())
		}
	}
	b.Run("spinneret", func(b *testing.B) {
		run(b, func(board game.Board) solver.Verdict {
			return solver.Solve(board, solver.Budget{Work: 5 * solver.WorkPerSecond}).Verdict
		})
	})
	b.Run("freecell-solver", func(b *testing.B) {
		if _, err := exec.LookPath("fc-solve"); err != nil {
			b.Skip("install Freecell Solver: apt-get install freecell-solver-bin")
		}
		run(b, func(board game.Board) solver.Verdict { return freecellSolver(b, board) })
	})
}

func freecellSolver(b *testing.B, board game.Board) solver.Verdict {
	var columns strings.Builder
	for column := range board.Width() {
		for _, card := range board.Column(column) {
			columns.WriteString(card.String() + " ")
		}
		columns.WriteString("\n")
	}
	cmd := exec.Command("fc-solve", "--game", "simple_simon", "--load-config", "the-last-mohican", "--display-moves", "--max-iters", "150000")
	cmd.Stdin = strings.NewReader(columns.String())
	out, _ := cmd.CombinedOutput() // its status says whether it won
	require.Contains(b, string(out), "Total number of states checked")
	if strings.Contains(string(out), "This game is solveable") {
		return solver.Won
	}
	return solver.Unknown
}
