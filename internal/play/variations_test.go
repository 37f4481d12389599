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

func TestAWinThatIsUndoneAndPlayedOverKeepsOneRowAndBothLines(t *testing.T) {
	g := must(game.Replay(game.Deal{Suits: 1, Number: 5}.Board(), solution(t, "1-5")))
	tab := open(t, "").win("1-5").change("timeline", "0").playOther(g, 0).act("deal", "deal").reload()
	assert.Equal(t, []string{"3", "100"}, tab.variations())

	other := elsewhere(t).open("").merge(backupOf(tab))
	require.Equal(t, []string{"1-5 won 100"}, other.history())
	assert.Equal(t, []string{"100", "3"}, other.onRow(0, "resume").variations())
	assert.Equal(t, "1 1", other.figures("played", "won"))

	other.act("history").onRow(0, "delete-game", "confirm-delete")
	assert.Empty(t, other.rows())
}

func TestClosingAReviewFromTheHistoryBringsBackTheGameInHand(t *testing.T) {
	for _, closing := range []string{"close", "stop", "put-back"} {
		tab := open(t, "#deal=1-5").act("deal").follow("#deal=2-7").act("deal", "deal")
		inHand := tab.table()
		tab.reply = hasty(tab.reply)
		tab.act("history").onRow(1, "review-game").act("deal")
		require.Equal(t, "Deal 1-5", tab.field("deal"))
		assert.Equal(t, inHand, tab.act(closing).table(), closing)
		assert.Equal(t, inHand, tab.reload().table(), closing)
	}
}

func TestAHandOffOfAGameWithVariationsLosesNoneInAMerge(t *testing.T) {
	phone := open(t, "#deal=1-5").act("deal", "deal", "deal", "undo", "undo", "undo").moves("1-4")
	laptop := elsewhere(t).open(phone.copied("copy-handoff")).moves("10-9")
	phone.merge(backupOf(laptop))
	laptop.merge(backupOf(phone))
	for _, tab := range []*tab{phone, laptop} {
		assert.Equal(t, []string{"2", "3"}, tab.variations())
		assert.Equal(t, []string{"1-5 playing 2"}, tab.history())
	}
}

func TestAChallengeIsReviewedAndBranchedWithoutShowingTheRivalsMoves(t *testing.T) {
	tab := open(t, challengeOf(t, "1-5"))
	tab.reply = hasty(tab.reply)
	tab = tab.act("deal", "analyse").change("decision", "0").moves("1-4").act("take-over").reload()
	assert.Equal(t, "1200", tab.field("rival"))
	assert.Equal(t, []string{"1", "1"}, tab.act("variations", "more-variations").list("variations", "move"))
	assert.NotEmpty(t, tab.act("close", "compare").field("rival-hidden"))
	assert.Equal(t, []string{"1-5 playing 1"}, tab.act("close").history())
}

func TestTwoTabsOnTheStudyBoardKeepBothLines(t *testing.T) {
	a := open(t, "#deal=1-5").act("deal")
	a.reply = hasty(a.reply)
	b := a.open("")
	a.act("analyse").change("decision", "0")
	b.act("analyse").change("decision", "0")
	a.moves("1-4")
	b.act("deal", "deal", "deal")
	a.moves("10-9")
	assert.Equal(t, []string{"2", "3"}, []string{a.field("moves"), b.field("moves")})
	assert.ElementsMatch(t, []string{"1", "2", "3"}, a.reload().variations())
	assert.Equal(t, []string{"1-5 playing 1"}, b.act("close").history())
}

func TestTheGameInHandComesBackAfterASecondTryInAReviewFromTheHistory(t *testing.T) {
	tab, _ := openBlundered(t, 3)
	inHand := tab.follow("#deal=2-7").act("deal").table()
	tab.act("history").onRow(1, "review-game").act("try-again")
	require.Empty(t, tab.field("analysis"))
	require.NotEmpty(t, tab.act("back-to-review").field("analysis"))
	assert.Equal(t, inHand, tab.act("close").table())
}
