package lesson_test

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/lesson"
)

// readLines returns, for each lesson, the moves that its task asks for and legal ones
// that miss the point. A browser test plays the same solutions.
func readLines(t *testing.T) (lines map[string]struct{ Solution, Aimless string }) {
	data, err := os.ReadFile("testdata/lines.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &lines))
	return lines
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
	lines := readLines(t)
	for _, l := range lesson.All() {
		t.Run(l.ID, func(t *testing.T) {
			moves, _ := game.ParseMoves(lines[l.ID].Solution)
			metAfter, g := follow(t, l, lines[l.ID].Solution)
			assert.Equal(t, len(moves), metAfter)

			g.Undo()
			assert.False(t, l.Met(g), "a move that was undone does not count")
		})
	}
}

func TestNoGoalIsMetAtTheStartOrByAimlessMoves(t *testing.T) {
	lines := readLines(t)
	for _, l := range lesson.All() {
		t.Run(l.ID, func(t *testing.T) {
			metAfter, _ := follow(t, l, lines[l.ID].Aimless)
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
