package puzzle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/data"
	"github.com/spinneret/spinneret/internal/solver/explain"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/puzzle"
	"github.com/spinneret/spinneret/internal/solver/solvertest"
)

func list(t *testing.T) []puzzle.Puzzle {
	t.Helper()
	puzzles, err := puzzle.Parse(data.Puzzles)
	require.NoError(t, err)
	return puzzles
}

func TestTheListGoesFromEasyToHardAndNamesEachPuzzleOnce(t *testing.T) {
	var inGrade [puzzle.Grades]int
	grade, deals := puzzle.Easy, map[game.Deal]bool{}
	for _, p := range list(t) {
		require.GreaterOrEqual(t, p.Grade, grade)
		require.False(t, deals[p.Deal], p.Deal)
		grade, deals[p.Deal] = p.Grade, true
		inGrade[p.Grade]++
	}
	for _, count := range inGrade {
		assert.GreaterOrEqual(t, count, 20)
	}
}

// When this fails the hint has changed: run `solve puzzles`.
func TestASampleOfTheListIsFoundAgain(t *testing.T) {
	t.Parallel()
	j, puzzles := data.Judge(), list(t)
	for _, i := range []int{0, len(puzzles) / 2, len(puzzles) - 1}[:solvertest.Sized(1, 3)] {
		assert.Contains(t, puzzle.Find(j, puzzles[i].Deal, puzzle.Easy), puzzles[i])
	}
}

func TestEachAnswerSolvesItsPuzzleWhateverIsHiddenAndNoOtherResultDoes(t *testing.T) {
	t.Parallel()
	j, puzzles := data.Judge(), list(t)
	for i, p := range puzzles[:solvertest.Sized(3, len(puzzles))] {
		v := solvertest.ShuffleHidden(t, solvertest.Random(i), p.Opening).View()
		require.True(t, puzzle.Try(j, v, p.Answer).Solved, p)
		unfinished := puzzle.Try(j, v, p.Answer[:len(p.Answer)-1])
		require.False(t, unfinished.Finished || unfinished.Solved, p)
		for _, m := range p.Opening.Moves() {
			line := hint.UntilProgress(p.Opening, []game.Move{m})
			if line != nil && explain.Line(v, line).Column != explain.Line(v, p.Answer).Column {
				require.False(t, puzzle.Try(j, v, line).Solved, "%s solves %s", m, p)
			}
		}
	}
}

func TestAFaultyLineIsNamed(t *testing.T) {
	good := list(t)[0].String()
	again, err := puzzle.Parse(good + "\r\n")
	require.NoError(t, err)
	assert.Equal(t, list(t)[:1], again)
	for _, bad := range []string{"<!doctype html>", "tricky" + good[len("easy"):], good + ".1-1", good + "\tmore"} {
		_, err := puzzle.Parse(good + "\n" + bad + "\n")
		assert.ErrorContains(t, err, "line 2", bad)
	}
}
