package coach_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/solver"
)

func TestAPracticeTableShowsTheSameCardsAndHidesOthers(t *testing.T) {
	for _, suits := range game.Levels() {
		b := game.Deal{Suits: suits, Number: 3}.Board()
		for i, m := range solver.Solve(b, solver.Budget{Work: solver.WorkPerSecond}).Line {
			practice, err := game.ParsePosition(coach.PracticePosition(b.View()))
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
	id := coach.Exercise{Kind: coach.Mistake, Group: "2-617", Number: 12, Source: "99"}
	assert.Equal(t, id, coach.ParseExercise(id.String()))
	assert.Zero(t, coach.ParseExercise("re-sort"))
}
