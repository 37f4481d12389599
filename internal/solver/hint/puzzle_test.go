package hint_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/solvertest"
	"github.com/spinneret/spinneret/internal/solver/train"
)

func list(t *testing.T) []hint.Puzzle {
	t.Helper()
	puzzles, err := hint.ParsePuzzles(train.Puzzles)
	require.NoError(t, err)
	return puzzles
}

func TestTheListGoesFromEasyToHardAndNamesEachPuzzleOnce(t *testing.T) {
	var inGrade [hint.Difficulties]int
	grade, deals := hint.Easy, map[game.Deal]bool{}
	for _, p := range list(t) {
		require.GreaterOrEqual(t, p.Difficulty, grade)
		require.False(t, deals[p.Deal], p.Deal)
		grade, deals[p.Deal] = p.Difficulty, true
		inGrade[p.Difficulty]++
	}
	for _, count := range inGrade {
		assert.GreaterOrEqual(t, count, 20)
	}
}

// When this fails the hint has changed: run `solve puzzles`.
func TestASampleOfTheListIsFoundAgain(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games at full effort")
	}
	t.Parallel()
	j, puzzles := train.NewJudge(), list(t)
	for _, i := range []int{0, len(puzzles) / 2, len(puzzles) - 1} {
		assert.Contains(t, j.FindPuzzles(puzzles[i].Deal, hint.Easy), puzzles[i])
	}
}

func TestEachAnswerSolvesItsPuzzleWhateverIsHiddenAndNoOtherResultDoes(t *testing.T) {
	t.Parallel()
	j, puzzles := train.NewJudge(), list(t)
	for i, p := range puzzles[:solvertest.Sized(3, len(puzzles))] {
		v := solvertest.ShuffleHidden(t, solvertest.Random(i), p.Opening).View()
		require.True(t, j.Try(v, p.Answer).Solved, p)
		unfinished := j.Try(v, p.Answer[:len(p.Answer)-1])
		require.False(t, unfinished.Finished || unfinished.Solved, p)
		for _, m := range p.Opening.Moves() {
			line := hint.UntilProgress(p.Opening, []game.Move{m})
			if line != nil && hint.Explain(v, line).Column != hint.Explain(v, p.Answer).Column {
				require.False(t, j.Try(v, line).Solved, "%s solves %s", m, p)
			}
		}
	}
}

func TestAFaultyLineIsNamed(t *testing.T) {
	good := list(t)[0].String()
	again, err := hint.ParsePuzzles(good + "\r\n")
	require.NoError(t, err)
	assert.Equal(t, list(t)[:1], again)
	for _, bad := range []string{"<!doctype html>", "tricky" + good[len("easy"):], good + ".1-1", good + "\tmore"} {
		_, err := hint.ParsePuzzles(good + "\n" + bad + "\n")
		assert.ErrorContains(t, err, "line 2", bad)
	}
}
