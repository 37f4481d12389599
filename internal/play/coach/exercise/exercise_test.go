package exercise_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/coach/exercise"
	"github.com/spinneret/spinneret/internal/solver"
)

func TestAPracticeTableShowsTheSameCardsAndHidesOthers(t *testing.T) {
	for _, suits := range game.Levels() {
		b := game.Deal{Suits: suits, Number: 3}.Board()
		for i, m := range solver.Solve(b, solver.Budget{Work: solver.WorkPerSecond}).Line {
			practice, err := game.ParsePosition(exercise.Table(b.View()))
			require.NoError(t, err)
			require.Equal(t, b.View(), practice.View())
			if i == 0 {
				assert.NotEqual(t, b.Stock(), practice.Stock())
			}
			b, _, _ = b.Play(m)
		}
		require.True(t, b.Won())
	}
}

func TestALessonIsNoExercise(t *testing.T) {
	id := exercise.ID{Kind: exercise.Mistake, Group: "2-617", Number: 12, Source: "99"}
	assert.Equal(t, id, exercise.Parse(id.String()))
	assert.Zero(t, exercise.Parse("re-sort"))
}
