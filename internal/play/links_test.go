package play_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spinneret/spinneret/internal/play/protocol"
)

func TestClosingAReplayBringsBackTheGameInHand(t *testing.T) {
	tab := open(t, "").win("1-5").win("1-4").follow("#deal=2-7").act("deal")
	tab.act("history").onRow(1, "replay-game").wait(2000).act("history").onRow(2, "replay-game").act("stop")
	assert.Equal(t, []string{"Deal 2-7", "1"}, []string{tab.field("deal"), tab.field("moves")})
	assert.Equal(t, "Deal 2-7", tab.open("").field("deal"))

	tab.follow("#deal=2-8").act("history").onRow(1, "replay-game").press("Escape")
	assert.Equal(t, "Deal 2-8", tab.field("deal"), "an untouched one too")
	tab.act("history").onRow(0, "replay-game").act("take-over")
	assert.Equal(t, "Deal 2-7", tab.field("deal"), "taking over stays")
}

func TestTheWayBackSkipsAnUntouchedTable(t *testing.T) {
	for _, actions := range [][]string{{"new", "start", "new", "start"}, {"restart", "new", "start"}} {
		tab := open(t, "#deal=1-5").moves("1-4").act(actions...)
		assert.Contains(t, tab.list("offers", "label")[0], "(1 move,")
		assert.Equal(t, "Deal 1-5", tab.act("back").field("deal"))
	}
	assert.NotContains(t, open(t, "").act("new", "start").offers(), "back")
}

func TestTheHistoryFindsADealAsItIsShownTypedOrPasted(t *testing.T) {
	tab := open(t, "#deal=1-17").act("deal").follow("#deal=wisp-2-617").act("deal").follow("#deal=4-3").act("deal", "history")
	for typed, want := range map[string]int{
		"Deal 1-17": 1, " 17": 2, "１－１７": 1, address + "#deal=4-3": 1, "Deal Wisp-2-617": 1, "wisp": 1, "4-": 1, " ": 3, "99": 0,
	} {
		assert.Len(t, tab.change("history-deal", typed).rows(), want, typed)
	}
}

func TestATabIsToldWhenAnotherDeletesItsGame(t *testing.T) {
	playing := open(t, "#deal=1-5").moves("1-4")
	playing.open("").act("history").onRow(0, "delete-game", "confirm-delete")
	assert.Contains(t, playing.message(), "deleted in another tab")
	assert.Contains(t, playing.speech(), "deleted in another tab")
}

func TestBackAndAReloadAgree(t *testing.T) {
	tab := open(t, "#deal=1-5").moves("1-4")
	earlier := tab.mark
	tab.follow("#deal=2-7").act("deal").do(protocol.Travelled{Mark: earlier})
	assert.Equal(t, []string{"Deal 1-5", "1"}, []string{tab.field("deal"), tab.field("moves")})
	assert.Equal(t, "Deal 1-5", tab.reload().field("deal"))
}
