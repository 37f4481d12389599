package play_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/library/librarytest"
)

func (t *tab) variations() []string {
	defer t.act("close")
	return t.act("variations").list("variations", "move")
}

// playOther makes the first legal move that is not a given one.
func (t *tab) playOther(g *game.Game, played int) *tab {
	for _, m := range g.Step(played).Board.Moves() {
		if m != g.Step(played+1).Move {
			return t.play(m)
		}
	}
	t.t.Fatal("there is no other move")
	return nil
}

func TestALineThatIsPlayedOverStaysWithItsReviewAndItsPuzzles(t *testing.T) {
	tab, g := openBlundered(t, 6)
	summary := tab.act("analyse").field("analysis-summary")
	puzzles := tab.act("close", "puzzles").list("own-puzzles", "key")
	require.NotEmpty(t, puzzles)
	tab = tab.act("close").change("timeline", "0").playOther(g, 0).act("analyse").act("close").reload()

	other := newBrowser(t).open("")
	other.act("stats").choose(backupOf(tab)).act("merge-import").act("close").act("history").onRow(0, "resume")
	for _, tab := range slices.Concat(tab.act("close").tabs, other.tabs) {
		require.Equal(t, []string{"1", strconv.Itoa(g.Played())}, tab.variations())
		assert.Len(t, tab.act("history").list("tries", "ref"), 1)
		assert.Subset(t, tab.act("close", "puzzles").list("own-puzzles", "key"), puzzles)

		assert.Equal(t, masked(g.Board()), tab.act("close", "variations", "pick-variation=1").table())
		assert.Empty(t, gradingAsks(tab.act("analyse")))
		assert.Equal(t, summary, tab.field("analysis-summary"))
		assert.Equal(t, []string{strconv.Itoa(g.Played()), "1"}, tab.act("close", "variations", "more-variations").list("variations", "move"))
	}
}

func TestManyUndosMakeNoClutterAndNoLongerSave(t *testing.T) {
	g := must(game.Replay(game.Deal{Suits: 1, Number: 5}.Board(), solution(t, "1-5")[:40]))
	tab := open(t, "#deal=1-5")
	tab.slowCoach = true
	undos := 0
	for played, m := range g.Moves() {
		for _, slip := range g.Step(played).Board.Moves() {
			tab.play(slip).act("undo")
			undos++
		}
		tab.play(m)
	}
	require.Greater(t, undos, 200)
	assert.Equal(t, []string{"40"}, tab.variations())
	assert.NotEmpty(t, tab.act("variations").field("other-variations"))

	for _, record := range tab.database.Under(librarytest.RecordPrefix + "variation ") {
		assert.Less(t, len(record.Text), 120, "each holds only its own moves")
	}
	assert.Less(t, len(tab.database.Under(librarytest.RecordPrefix + "try ")[0].Text), 250+len(tab.kept().Line))
}

func TestADeletedGameTakesItsVariationsWithIt(t *testing.T) {
	tab := open(t, "#deal=1-5").act("deal", "deal", "undo", "undo").moves("1-4")
	require.Contains(t, tab.database.Records(), "moves=d.d")
	tab.act("history").onRow(0, "delete-game", "confirm-delete")
	assert.False(t, strings.Contains(tab.database.Records(), "moves=d.d"))
}
