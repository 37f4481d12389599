package play_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/coach"
	"github.com/spinneret/spinneret/internal/solver"
	"github.com/spinneret/spinneret/internal/solver/hint"
	"github.com/spinneret/spinneret/internal/solver/train"
)

// Two lost games. The first deals at move 48 with a run to clear, and the second gets stuck from move 53.
const (
	dealtOnRun = "#deal=2-105&moves=1-7.5-6.5-4.1-2.5-2.5-3.3-5x2.3-6.8-3.5-7x3.4-5x2.d.7-1.5-1.8-1.6-7.6-2.6-1x2.1-6x2.3-4.3-6x2.4-6x2.4-3.4-7.10-9.10-1.10-2.10-9.10-9.10-1.8-10.9-2x4.d.7-2.7-3.4-2.d.9-4.10-7.2-5.2-4.3-2.3-7x2.5-7x2.8-3.7-8x6.d.6-9x2.10-5.10-4.10-3.3-10x2.3-2.d.8-2.10-5.3-2.6-10.7-3.9-3.4-3.9-1x3.4-9x2.7-4.7-4x4.1-4x3.4-5x11.8-4.8-7x7"
	gotStuck   = "#deal=2-104&moves=6-9.5-9.10-6.1-10.9-1x3.4-6.6-3x3.6-9.d.9-4.9-3.9-5.9-4.10-4.10-8x2.10-1.9-8.10-6.7-3.7-4.2-4.2-9.2-6.2-9.5-4x2.d.1-2.4-1.9-4.9-1.5-9.5-7.8-4.d.4-9.1-9.2-1.8-3.6-8.7-6.3-7x2.d.3-5.3-9.6-2.7-5.4-5.4-5x4.3-7x3.2-8x2.6-4x2.d.6-10.9-10.7-9.4-8.3-1.3-1x3.6-3x3.8-6x2"
)

// openAtFullEffort opens a tab whose coach is as strong as a player's.
func openAtFullEffort(t *testing.T, fragment string) *tab {
	if testing.Short() {
		t.Skip("reviews a game at full effort")
	}
	b, judge := newBrowser(t), train.NewJudge()
	b.reply = func(question string) string { return must(coach.Reply(question, judge, func() {})) }
	return b.open(fragment)
}

// mistakeAt returns what the open review says of a costly decision.
func (t *tab) mistakeAt(move string) string {
	index := slices.Index(t.list("mistakes", "move"), move)
	require.GreaterOrEqual(t.t, index, 0)
	return t.list("mistakes", "text")[index]
}

func TestAReviewNamesTheRunThatWasDealtOn(t *testing.T) {
	tab := openAtFullEffort(t, dealtOnRun).act("analyse")
	assert.Regexp(t, `^You dealt while a run of \w+ could be cleared\.`, tab.mistakeAt("48"))
}

func TestAReviewGivesEachMistakeItsReason(t *testing.T) {
	tab := openAtFullEffort(t, gotStuck).act("analyse")
	assert.Regexp(t, `^You dealt while a card could still be turned up in column \d+\.`, tab.mistakeAt("43"))
	assert.NotContains(t, tab.mistakeAt("43"), "hard to find", "a short plan makes the point")
	assert.Contains(t, tab.mistakeAt("53"), "Your moves left you stuck")
}

func TestASecondTryThatGetsStuckSaysSo(t *testing.T) {
	_, line, _ := strings.Cut(gotStuck, "&moves=")
	tab := openAtFullEffort(t, gotStuck).act("analyse")
	last := len(tab.list("decisions", "key")) - 1
	tab.act("pick-decision="+strconv.Itoa(last), "try-again").play(must(game.ParseMoves(line))[52:]...)
	assert.Equal(t, messagetest.Of("coach.stuck"), tab.message())
	assert.Contains(t, tab.offers(), "way-back")
	assert.Equal(t, messagetest.Of("puzzle.task"), tab.act("way-back").message())
}

func TestAMistakeThatWasHardToFindIsNoPuzzle(t *testing.T) {
	tab := openAtFullEffort(t, dealtOnRun).act("analyse")
	assert.Contains(t, tab.mistakeAt("48"), "hard to find")
	assert.NotContains(t, strings.Join(tab.act("close", "puzzles").list("own-puzzles", "key"), " "), ":48:")
}

func TestAGameThatHidesNothingIsCoachedByTheFullSearch(t *testing.T) {
	deal := must(game.ParseDeal("simon-4-1"))
	won := open(t, "#deal="+deal.String()).followHints()
	assert.False(t, won.kept().Assisted)

	g := game.New(deal.Board())
	for solver.Solve(g.Board(), solver.Budget{Work: solver.WorkPerSecond}).Verdict == solver.Won {
		require.Less(t, g.Played(), 30)
		must(g.Play(g.Board().Moves()[0]))
	}
	first := strconv.Itoa(hint.LastProgress(g) + 1)
	tab := open(t, "#deal="+deal.String()).play(g.Moves()...).act("analyse")
	blame := "Move " + strconv.Itoa(g.Played()) + " lost the game: "
	assert.Contains(t, tab.mistakeAt(first), blame)
	assert.NotContains(t, tab.field("analysis-summary"), "new cards")
	assert.Contains(t, tab.reload().act("analyse").mistakeAt(first), blame)
}

func TestHintsWinALostGameFromWhereItsShownWinWasTakenOver(t *testing.T) {
	deal, line, _ := strings.Cut(gotStuck, "&moves=")
	tab := openAtFullEffort(t, deal).moves(line).act("review", "look-anyway").act("take-over").act("show")
	require.Less(t, must(strconv.Atoi(tab.field("moves"))), 54)
	for tab.field("moves") != "54" {
		require.NotEmpty(t, tab.act("step").field("playback"))
	}
	assert.Equal(t, "won", tab.act("take-over").followHints().field("status"))
}
