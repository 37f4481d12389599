package play_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/train"
)

// openWithOwnJudge opens a tab whose quick coach has the networks of a game.
func openWithOwnJudge(t *testing.T, deal game.Deal) *tab {
	b, judge := newBrowser(t), train.NewJudgeFor(deal.Rules)
	judge.Effort = quickJudge().Effort
	b.reply = func(question string) string { return must(coach.Reply(question, judge, func() {})) }
	return b.open("#deal=" + deal.String())
}

func (t *tab) storedAnswer() []game.Move { return must(game.ParseMoves(t.player.Try().Promise)) }

func (t *tab) puzzleLevel() string {
	defer t.act("close")
	level, _, _ := strings.Cut(t.act("puzzles").field("puzzle-level"), " of")
	return level
}

func TestMadePuzzlesFollowTheResultsAndTheNextIsReady(t *testing.T) {
	forEachGame(t, func(t *testing.T, rules game.Rules) {
		if testing.Short() && rules != (game.Rules{}) {
			t.Skip("plays many games")
		}
		tab := openWithOwnJudge(t, game.Deal{Rules: rules, Suits: 2, Number: 1}).act("puzzles", "new-puzzle")
		require.Contains(t, tab.field("task-title"), "Level 1: ")
		assert.Equal(t, rules, tab.player.Try().Deal.Rules)
		first := tab.table()
		assert.Contains(t, tab.play(tab.storedAnswer()...).message(), "Well played")

		tab = tab.reload()
		require.Equal(t, "Level 2", tab.puzzleLevel(), "the same puzzle counts once")
		tab.slowCoach = true
		require.Contains(t, tab.act("next-puzzle").field("task-title"), "Level 2: ", "no worker was needed")
		assert.NotEqual(t, first, tab.table())

		tab.slowCoach = false
		assert.Contains(t, tab.do().act("show-answer", "play-plan").message(), "That is the way")
		assert.Equal(t, "Level 1", tab.puzzleLevel())
	})
}

func TestAPuzzleThatIsNotReadyOpensWhenItIs(t *testing.T) {
	tab := open(t, "#deal=2-1")
	tab.slowCoach = true
	assert.Equal(t, messagetest.Of("puzzle.making"), tab.act("puzzles", "new-puzzle").field("puzzle-level"))
	tab.slowCoach = false
	assert.Contains(t, tab.do().field("task-title"), "Level 1: ")

	left := open(t, "#deal=2-1")
	left.slowCoach = true
	left.act("puzzles", "new-puzzle", "close").slowCoach = false
	assert.Empty(t, left.do().field("task-title"), "the player has gone back to the game")

	dead := open(t, "#deal=2-1")
	dead.slowCoach = true
	assert.Equal(t, messagetest.Of("coach.failed"), dead.act("puzzles", "new-puzzle").wait(60_000).field("note"))
}

func TestAListedPuzzleShowsItsStoredAnswerWithButtonsAllTheWay(t *testing.T) {
	puzzle := must(hint.ParsePuzzles(train.Puzzles))[7]
	tab := open(t, "").act("puzzles").do(protocol.PuzzlesFetched{Text: train.Puzzles})
	tab.act("open-puzzle=" + tab.list("puzzles-easy", "key")[7]).act("deal").act("show-answer")
	for range puzzle.Answer {
		require.Subset(t, tab.offers(), []string{"play-hint", "play-plan"})
		tab.act("play-hint")
	}
	assert.Equal(t, game.FormatMoves(puzzle.Answer), tab.player.Try().Line)
	assert.Contains(t, tab.message(), "That is the way")
}

func TestInaccuraciesComeBackAndTheCommonestFaultIsNamed(t *testing.T) {
	judge, tab, inaccurate := quickJudge(), open(t, ""), 0
	for number := 1; inaccurate < 2; number++ {
		require.Less(t, number, 100)
		deal := game.Deal{Suits: 2, Number: number}
		d := slices.Collect(judge.Review(must(game.Replay(deal.Board(), []game.Move{game.DealRow})), 1))[0]
		if d.Grade == hint.Inaccuracy {
			inaccurate++
			tab.follow("#deal="+deal.String()).act("deal", "analyse", "close")
		}
	}
	tab = tab.reload().act("puzzles")
	assert.Len(t, tab.list("own-puzzles", "key"), 2)
	assert.Equal(t, "Deal last", tab.field("habit-deal"))
	assert.Equal(t, messagetest.Of("puzzle.habit", "theme", "deal", "count", 2), tab.field("habit-deal-text"))
	assert.Empty(t, tab.field("habit-suit"))
}

func TestEachThemeHasItsRow(t *testing.T) {
	require.Len(t, protocol.Habits, int(hint.Themes))
	for theme := hint.NoTheme + 1; theme < hint.Themes; theme++ {
		assert.Equal(t, "habit-"+theme.String(), protocol.Habits[theme].Title.String())
	}
}

func TestTheHistorySaysWhichGamesAreStuck(t *testing.T) {
	_, line, _ := strings.Cut(gotStuck, "&moves=")
	moves := must(game.ParseMoves(line))
	tab := open(t, "#deal=2-104").play(moves[:52]...)
	assert.Equal(t, []string{"Unfinished"}, tab.act("history").list(protocol.Tries.String(), "outcome")[:1])
	assert.Equal(t, []string{"Stuck"}, tab.act("close").play(moves[52:]...).act("history").list(protocol.Tries.String(), "outcome")[:1])
}
