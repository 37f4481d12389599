package play_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
)

// elsewhere returns another device, which draws other IDs.
func elsewhere(t testing.TB) *browser {
	b := newBrowser(t)
	for range 1000 {
		b.random.Uint64()
	}
	return b
}

// copied returns the fragment of the link that a button of the share screen gives.
func (t *tab) copied(action string) string {
	defer t.act("close")
	if t.dialog() != "share" {
		t.act("share")
	}
	_, fragment, found := strings.Cut(t.act(action).field("copied"), address)
	require.True(t.t, found)
	return fragment
}

// longerBy2 returns a winning line with a move there and back in it, and how many moves come before that.
func longerBy2(deal game.Deal, line []game.Move) (longer []game.Move, alike int) {
	g := must(game.Replay(deal.Board(), line))
	for n := range line {
		board := g.Step(n).Board
		for _, there := range board.Moves() {
			back := game.Move{From: there.To, To: there.From, Count: there.Count}
			away, _, _ := board.Play(there)
			if there == game.DealRow || there == line[n] {
				continue
			}
			if home, _, err := away.Play(back); err == nil && home == board {
				return append(append(line[:n:n], there, back), line[n:]...), n
			}
		}
	}
	panic("no move of the line can be taken back")
}

func TestAChallengeGoesThereAndBackInEveryGame(t *testing.T) {
	forEachGame(t, func(t *testing.T, rules game.Rules) {
		deal, line := winnable(rules)
		longer, alike := longerBy2(deal, line)
		sender := open(t, "#deal="+deal.String()).play(longer[0]).wait(61_000).act("undo", "redo").play(longer[1:]...)
		score, challenge := sender.field("score"), sender.copied("copy-result")

		friend := elsewhere(t).open(challenge)
		assert.Equal(t, []string{"0", score}, []string{friend.field("moves"), friend.field("rival")})
		friend = friend.play(line[:3]...).reload().follow(challenge).act("compare")
		assert.Equal(t, []string{"3", "yes", ""}, []string{friend.field("moves"), friend.field("rival-hidden"), friend.field("parted") + friend.field("their-line")})
		assert.Equal(t, "3", friend.act("watch-rival", "close").field("moves"))

		assert.Contains(t, friend.play(line[3:]...).field("win-note"), "You beat your rival by 2 points. Won on your own")
		friend.act("compare")
		assert.Equal(t, []string{score, fmt.Sprint(len(longer)), "1:01", "With undo"}, friend.list("compared", "theirs"))
		assert.Contains(t, friend.field("parted"), fmt.Sprintf("parted at move %d.", alike+1))
		assert.Contains(t, friend.field("their-line"), " 1000,")
		assert.NotEmpty(t, friend.field("my-line"))

		sender.follow(friend.act("send-back").copied("copy-result")).act("compare")
		assert.Equal(t, "Your rival is ahead by 2 points.", sender.field("standing"))
		assert.Equal(t, score, sender.list("compared", "mine")[0])
	})
}

func challengeOf(t testing.TB, deal string) string {
	return "#challenge=" + deal + "&moves=" + game.FormatMoves(solution(t, deal))
}

func TestGivingUpShowsTheRivalsGameAndALaterWinIsAssisted(t *testing.T) {
	tab := open(t, challengeOf(t, "1-5")).act("deal", "compare", "give-up")
	assert.Contains(t, tab.field("parted"), "move 1. Yours: deal a row.")
	assert.Empty(t, tab.field("can-send-back"))
	assert.NotEmpty(t, tab.act("watch-rival").field("playback"))
	assert.Equal(t, []string{"1", "1200"}, []string{tab.act("stop").field("moves"), tab.field("rival")})
	assert.Equal(t, []string{"1-5 given-up 1"}, tab.history())
	tab.act("close", "restart").play(solution(t, "1-5")...)
	assert.Equal(t, "1 0 1", tab.figures("played", "won", "assisted"))
}

func TestAChallengeOnTheDailyIsTheFriendsDailyAndSaysWhatHelpWasUsed(t *testing.T) {
	sender := open(t, "#daily")
	sender.player.CountHint()
	text := sender.play(todaysWin()...).act("share", "copy-result").field("copied")
	assert.Contains(t, text, "won with hints")
	friend := elsewhere(t).open(sender.copied("copy-result")).play(todaysWin()...)
	assert.Equal(t, []string{"", "1 of 31 days won."}, []string{friend.field("today-waits"), friend.field("win-days-note")})
}

func TestAChallengeLeavesAKeptGameAsItIsAndShedsNoHints(t *testing.T) {
	tab := open(t, "#deal=1-5").moves("1-4.d")
	tab.player.CountHint()
	before := tab.act("close").database.Under("2/try")
	assert.Equal(t, before, tab.follow(challengeOf(t, "1-5")).database.Under("2/try"))
	assert.Equal(t, "1 1", tab.play(solution(t, "1-5")...).figures("played", "hints"))
	assert.Contains(t, tab.history(), "1-5 playing 2")
}

func TestAReviewThatIsAskedForDuringAComparisonStillEnds(t *testing.T) {
	tab := open(t, challengeOf(t, "1-5")).play(solution(t, "1-5")...)
	tab.slowCoach = true
	assert.NotEmpty(t, tab.act("compare").field("comparing"))
	tab.act("analyse").slowCoach = false
	assert.NotEmpty(t, tab.do().player.Try().Review)
}

func TestAFriendsFinishedGameIsShownAsTheirs(t *testing.T) {
	tab := open(t, "#deal=1-5&moves="+game.FormatMoves(solution(t, "1-5")))
	for range 2 {
		assert.Equal(t, []string{"yes", "", "–", ""}, []string{tab.field("their-win"), tab.field("my-win"), tab.field("win-time"), tab.field("rival")})
		assert.NotContains(t, tab.act("undo", "redo").speech(), "You won")
	}
	assert.Equal(t, []string{"0", "1200"}, []string{tab.act("accept").field("moves"), tab.field("rival")})
}
