package lesson_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/lesson"
)

// aimless has, for each lesson, legal moves that miss the point.
var aimless = map[string]string{
	"turn":    "9-8",
	"run":     "3-9",
	"suit":    "3-4 6-7",
	"gap":     "3-5",
	"re-sort": "3-6 3-5",
	"deal":    "1-5",
	"clear":   "4-7 4-2x4",
	"win":     "2-1x2 3-1x2 4-1 5-1x2 6-1 3-1 2-1",
}

// follow plays moves, and returns after how many the goal was first met, or -1.
func follow(t *testing.T, l lesson.Lesson, notation string) (metAfter int, g *game.Game) {
	t.Helper()
	opening, err := game.ParsePosition(l.Position)
	require.NoError(t, err)
	moves, err := game.ParseMoves(notation)
	require.NoError(t, err)
	require.NotEmpty(t, moves)

	for played := range len(moves) + 1 {
		g, err = game.Replay(opening, moves[:played])
		require.NoError(t, err)
		if l.Met(g) {
			return played, g
		}
	}
	return -1, g
}

func TestEachGoalIsMetByTheLastMoveOfItsSolution(t *testing.T) {
	for _, l := range lesson.All() {
		t.Run(l.ID, func(t *testing.T) {
			moves, _ := game.ParseMoves(l.Solution)
			metAfter, g := follow(t, l, l.Solution)
			assert.Equal(t, len(moves), metAfter)

			g.Undo()
			assert.False(t, l.Met(g), "a move that was undone does not count")
		})
	}
}

func TestNoGoalIsMetAtTheStartOrByAimlessMoves(t *testing.T) {
	for _, l := range lesson.All() {
		t.Run(l.ID, func(t *testing.T) {
			metAfter, _ := follow(t, l, aimless[l.ID])
			assert.Equal(t, -1, metAfter)
		})
	}
}

func TestFromGivesALessonAndThoseAfterIt(t *testing.T) {
	all := lesson.All()
	rest := lesson.From(all[2].ID)
	require.Len(t, rest, len(all)-2)
	assert.Equal(t, all[2].Title, rest[0].Title)
	assert.Empty(t, lesson.From("no-such-lesson"))
}

func TestIDsAreDistinctAndFitInALink(t *testing.T) {
	seen := map[string]bool{}
	for _, l := range lesson.All() {
		assert.Regexp(t, `^[a-z-]+$`, l.ID)
		assert.False(t, seen[l.ID], "%s stands twice", l.ID)
		seen[l.ID] = true
	}
}
