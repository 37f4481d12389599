package hint_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/solvertest"
	"github.com/spinneret/spinneret/internal/solver/train"
)

func judge(effort int) *hint.Judge {
	j := train.NewJudge()
	j.Effort = effort
	return j
}

func replay(t testing.TB, b game.Board, moves []game.Move) *game.Game {
	t.Helper()
	g, err := game.Replay(b, moves)
	require.NoError(t, err)
	return g
}

// played returns the game of a player who scores so many tables for a plan.
func played(t testing.TB, deal game.Deal, effort int) *game.Game {
	plans, _ := judge(effort).Play(deal.Board())
	return replay(t, deal.Board(), hint.Line(plans))
}

func TestTheHintsOwnGameIsGoodThroughout(t *testing.T) {
	t.Parallel()
	effort := solvertest.Sized(300, hint.FullEffort)
	g := played(t, game.Deal{Suits: 2, Number: 1}, effort)
	decisions := slices.Collect(judge(effort).Review(g, 1))
	s := hint.Summarize(decisions)
	assert.Equal(t, len(decisions), s.Grades[hint.Good])
	assert.Zero(t, s.Loss)
	assert.Equal(t, g.Board().Won(), s.End == hint.Sure)
}

func TestRandomPlayIsReviewedToItsEnd(t *testing.T) {
	t.Parallel()
	solvertest.EachGame(t, func(t *testing.T, rules game.Rules) {
		j := judge(100)
		for seed := range solvertest.Sized(2, 12) {
			random := solvertest.Random(seed)
			g := game.New(game.Deal{Rules: rules, Suits: game.Levels()[seed%3], Number: 1 + seed}.Board())
			if seed%2 == 1 {
				g = game.New(solvertest.Ending(t, random, rules, 2, seed%4/2))
			}
			for moves := g.Board().Moves(); len(moves) > 0 && g.Played() < 120; moves = g.Board().Moves() {
				_, _ = g.Play(moves[random.IntN(len(moves))])
			}
			decisions := slices.Collect(j.Review(g, 1))
			for _, d := range decisions {
				require.True(t, 0 <= d.Played && d.Played <= d.Best && d.Best <= hint.Sure, "%d: %+v", seed, d)
			}
			s := hint.Summarize(decisions)
			require.Equal(t, s.End, s.Start-s.Loss+s.Luck, seed)
		}
	})
}

func TestDecisionsCoverTheGameAndAddUp(t *testing.T) {
	t.Parallel()
	j, g := judge(600), played(t, game.Deal{Suits: 4, Number: 3}, 20)
	decisions := slices.Collect(j.Review(g, 1))
	next := 1
	for _, d := range decisions {
		require.Equal(t, next, d.First)
		require.Len(t, hint.UntilProgress(g.Step(d.First-1).Board, g.Moves()[d.First-1:]), d.Last-d.First+1)
		require.Equal(t, d.Coach, hint.UntilProgress(g.Step(d.First-1).Board, d.Coach))
		next = d.Last + 1
	}
	assert.Equal(t, g.Played()+1, next)
	s := hint.Summarize(decisions)
	assert.Positive(t, s.Loss)
	assert.Equal(t, s.End, s.Start-s.Loss+s.Luck)

	half := len(decisions) / 2
	assert.Equal(t, decisions[half:], slices.Collect(j.Review(g, decisions[half].First)), "it goes on where it stopped")
}

func TestDealingAtOnceWithSeveralCardsToTurnIsCaught(t *testing.T) {
	t.Parallel()
	j := train.NewJudge()
	for _, suits := range []int{2, 4} {
		for number, tried := 1, 0; tried < solvertest.Sized(2, 25); number++ {
			b, movable := game.Deal{Suits: suits, Number: number}.Board(), map[int]bool{}
			for _, m := range b.Moves() {
				movable[m.From] = true
			}
			delete(movable, game.DealRow.From)
			if len(movable) >= 4 {
				tried++
				d := slices.Collect(j.Review(replay(t, b, []game.Move{game.DealRow}), 1))[0]
				assert.NotEqual(t, hint.Good, d.Grade, "%d-%d: %+v", suits, number, d)
			}
		}
	}
}

func TestHiddenCardsNeverChangeAGrade(t *testing.T) {
	t.Parallel()
	j, g := judge(300), played(t, game.Deal{Suits: 2, Number: 5}, 10)
	faults := 0
	for d := range j.Review(g, 1) {
		twin := solvertest.ShuffleHidden(t, solvertest.Random(d.First), g.Step(d.First-1).Board)
		same := slices.Collect(j.Review(replay(t, twin, g.Moves()[d.First-1:d.Last]), 1))[0]
		require.Equal(t, []any{d.Grade, d.Best, d.Played, d.Coach}, []any{same.Grade, same.Best, same.Played, same.Coach})
		faults += min(int(d.Grade), 1)
	}
	assert.Positive(t, faults)
}

func TestAHarmlessDetourIsGood(t *testing.T) {
	t.Parallel()
	j, g := judge(600), played(t, game.Deal{Suits: 2, Number: 2}, 600)
	detours := 0
	for d := range j.Review(g, 1) {
		b := g.Step(d.First - 1).Board
		for _, out := range b.Moves() {
			there, _, _ := b.Play(out)
			back := game.Move{From: out.To, To: out.From, Count: out.Count}
			if home, _, err := there.Play(back); err == nil && home == b {
				detours++
				for d := range j.Review(replay(t, b, append([]game.Move{out, back}, d.Coach...)), 1) {
					require.Zero(t, d.Loss(), b)
				}
				break
			}
		}
	}
	assert.Greater(t, detours, 5)
}

func TestLastMovesCountOnlyIfTheyCostSomething(t *testing.T) {
	// Nothing is hidden, so the full search can say which moves lose the game.
	j, harmless, fatal := train.NewJudge(), 0, 0
	for seed := 0; harmless == 0 || fatal == 0; seed++ {
		require.Less(t, seed, 50)
		b := solvertest.Position(t, strings.ReplaceAll(solvertest.Ending(t, solvertest.Random(seed), game.Rules{}, 5, 0).String(), ":", ""))
		if solver.Solve(b, solver.Budget{Work: 20_000}).Verdict != solver.Won {
			continue
		}
		for _, m := range b.Moves() {
			g := replay(t, b, []game.Move{m})
			if hint.Progressed(b, g.Board()) {
				continue
			}
			switch solver.Solve(g.Board(), solver.Budget{Work: 20_000}).Verdict {
			case solver.Won:
				harmless++
				require.Empty(t, slices.Collect(j.Review(g, 1)))
			case solver.Lost:
				fatal++
				require.Equal(t, hint.Blunder, slices.Collect(j.Review(g, 1))[0].Grade)
			}
		}
	}
}

func TestGrades(t *testing.T) {
	for chances, want := range map[[2]hint.Chance]hint.Grade{
		{500, 451}: hint.Good, {500, 450}: hint.Inaccuracy, {500, 400}: hint.Mistake, {500, 300}: hint.Blunder,
		{970, 945}: hint.Inaccuracy, {970, 962}: hint.Good, {999, 991}: hint.Good, {8, 0}: hint.Good, {0, 0}: hint.Good,
	} {
		assert.Equal(t, want, hint.GradeOf(chances[0], chances[1]), chances)
	}
}

func TestTheCostliestComeFirstAndNoneIsGood(t *testing.T) {
	decision := func(first int, loss hint.Chance) hint.Decision {
		return hint.Decision{First: first, Best: 600, Played: 600 - loss, Grade: hint.GradeOf(600, 600-loss)}
	}
	all := []hint.Decision{decision(1, 60), decision(2, 10), decision(3, 300), decision(4, 60)}
	assert.Equal(t, []hint.Decision{all[2], all[0]}, hint.Costliest(all, 2))
	assert.Len(t, hint.Costliest(all, 9), 3)
}

// BenchmarkReview reviews 4-suit games of a player who is far weaker than the hint.
func BenchmarkReview(b *testing.B) {
	j := train.NewJudge()
	for number := 1; b.Loop(); number++ {
		b.StopTimer()
		g := played(b, game.Deal{Suits: 4, Number: number}, 300)
		b.StartTimer()
		for range j.Review(g, 1) {
		}
	}
}
