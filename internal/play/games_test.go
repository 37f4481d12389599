package play_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/lesson"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

const oneMoveLeft = "#position=KSQSJSTS9S8S7S6S5S4S3S2S/AS////////"

func TestAFirstVisitDealsOneSuitAndWelcomesOnce(t *testing.T) {
	tab := open(t, "")
	assert.Regexp(t, `^Deal 1-\d+$`, tab.field("deal"))
	assert.Equal(t, []string{"dismiss"}, tab.offers())
	assert.Zero(t, tab.wait(1000).frame.WakeAt, "an untouched table is idle, once the coach has thought")

	again := tab.act("dismiss", "dismiss").reload()
	assert.Equal(t, tab.table(), again.table())
	assert.Empty(t, again.message())
}

func TestTheClockRunsFromTheFirstMoveWhileThePageShows(t *testing.T) {
	tab := open(t, oneMoveLeft).wait(9000).moves("2-3").wait(61_000)
	assert.Equal(t, "1:01", tab.field("clock"))
	tab.do(protocol.Shown{}).wait(9000).do(protocol.Shown{Visible: true}).wait(1000)
	assert.Equal(t, "1:02", tab.field("clock"))
	tab.moves("3-1").wait(9000)
	assert.Equal(t, "1:02", tab.reload().field("clock"))
}

func TestAnAccidentalRestartOrNewGameIsTakenBackInOneAction(t *testing.T) {
	for _, accident := range [][]string{{"restart"}, {"new", "start"}} {
		for _, remedy := range []string{"back", "undo"} {
			tab := open(t, "#deal=1-5").moves("1-4.10-9.2-6").act("undo").wait(7000)
			table := tab.table()
			tab.act(accident...)
			require.Equal(t, []string{"0", "0:00"}, []string{tab.field("moves"), tab.field("clock")})

			tab = tab.reload()
			assert.Equal(t, []string{"back"}, tab.offers())
			tab.act(remedy)
			assert.Equal(t, []string{table, "0:07"}, []string{tab.table(), tab.field("clock")})
			assert.Equal(t, "3", tab.act("redo").field("moves"))
		}
	}
}

func TestALinkKeepsEveryUnfinishedGame(t *testing.T) {
	tab := open(t, "")
	for number := 1; number <= 12; number++ {
		tab.follow("#deal=1-" + strconv.Itoa(number)).act("deal")
	}
	tab.follow(oneMoveLeft).moves("2-3").follow("#deal=1-1")
	assert.Equal(t, "1", tab.field("moves"), "a link to a kept deal resumes it")

	names := tab.act("new").list("unfinished", "name")
	assert.Equal(t, []string{"Deal 1-12", "Deal 1-11"}, names[:2])
	assert.Len(t, names, 5)
	assert.Equal(t, "Deal 1-12", tab.act("resume="+tab.list("unfinished", "key")[0]).field("deal"))
}

func TestLinkedMovesCanBeUndoneAndLaterOnesSurviveAReload(t *testing.T) {
	tab := open(t, "#deal=1-5&moves=1-4.10-9").act("deal").reload()
	assert.Equal(t, "3", tab.field("moves"))
	assert.Equal(t, "0", tab.act("undo", "undo", "undo").field("moves"))
	assert.Equal(t, "0", tab.figures("played"))
}

func TestPracticeSurvivesAReloadButTheFrontPageOpensTheRealGame(t *testing.T) {
	tab := open(t, "#deal=1-5").act("deal").follow(oneMoveLeft).moves("2-3").reload()
	assert.Equal(t, "Practice table", tab.field("deal"))
	assert.Equal(t, "Deal 1-5", tab.open("").field("deal"))
}

func TestABadLinkExplainsItselfAndLeavesTheGame(t *testing.T) {
	tab := open(t, "#deal=1-5").act("deal")
	tab.open("#deal=3-1")
	for _, opened := range tab.follow("#deal=3-1").tabs {
		assert.Contains(t, opened.field("message"), "That link does not work: in “deal”, character 1:")
		assert.Equal(t, "1", opened.field("moves"))
	}
}

func TestADealIsChosenByLevelAndNumber(t *testing.T) {
	tab := open(t, "").press("n").change("level", "4").act("start")
	assert.Regexp(t, `^Deal 4-`, tab.field("deal"))

	tab.act("new").change("kind", "number").change("number", "0").act("start")
	assert.Contains(t, tab.field("note"), "from 1 to 2,147,483,647")
	assert.Equal(t, "Deal 4-14934", tab.change("number", " 14,934").act("start").field("deal"))
	tab.act("new").change("kind", "number").change("number", "2-617").act("start")
	assert.Equal(t, "Deal 2-617", tab.field("deal"))
}

func TestShareCopiesLinksThatOpenTheSameTable(t *testing.T) {
	tab := open(t, "#deal=1-5").moves("1-4.d").act("share", "copy-deal", "copy-game")
	assert.Equal(t, []protocol.Effect{protocol.Copy(address + "#deal=1-5"), protocol.Copy(address + "#deal=1-5&moves=1-4.d")}, effectsOf(protocol.Copy(""), tab))
	assert.Contains(t, tab.do(protocol.Copied{}).field("share-note"), "copy it yourself")

	tab = open(t, choices).moves("1-2").act("share", "copy-game")
	assert.Equal(t, tab.table(), open(t, strings.TrimPrefix(tab.field("copied"), address)).table())
}

func TestLessonsNoticeSuccessAndLeadOn(t *testing.T) {
	lessons := lesson.All()
	tab := open(t, "#lesson="+lessons[0].ID)
	for n, current := range lessons {
		require.Equal(t, []string{"Lesson " + strconv.Itoa(n+1), messagetest.Text(current.Task)}, []string{tab.field("deal"), tab.message()})
		for _, m := range must(game.ParseMoves(current.Solution)) {
			require.Equal(t, m.String(), tab.press("h").field("hint"), "the hint does what the task says")
			tab.press("p")
		}
		assert.Equal(t, messagetest.Text(current.Praise), tab.message())
		assert.Contains(t, tab.speech(), messagetest.Text(current.Praise))
		tab.act(tab.offers()[0])
	}
	assert.Regexp(t, `^Deal 1-`, tab.field("deal"))
}

func TestAnUpdateIsOfferedAndNeverApplied(t *testing.T) {
	tab := open(t, "#deal=1-5").act("deal").do(protocol.UpdateReady{})
	assert.Empty(t, effectsOf(protocol.ApplyUpdate(), tab))
	assert.Equal(t, []string{"update", "dismiss"}, tab.offers())
	assert.Len(t, effectsOf(protocol.ApplyUpdate(), tab.act("update")), 1)
}
