package play_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

func (t *tab) result() (fields []string) {
	for name := range strings.FieldsSeq("win-note win-score win-time win-moves best-score best-time best-moves assisted") {
		fields = append(fields, t.field(name))
	}
	return fields
}

func TestWinsAreSplitByTheirHelpAndTheResultSaysWhich(t *testing.T) {
	var line []game.Move
	tab := open(t, "")
	for _, c := range []struct {
		deal        string
		help        func()
		note, stats string
	}{
		{"1-4", func() { tab.player.CountHint(); tab.act("restart").play(line[0]) }, "Won with hints", "1 0 0 1 0 –"},
		{"1-5", func() { tab.act("undo", "redo") }, "Won with 1 undo", "2 0 1 1 0 100"},
		{"1-3793", func() {}, "Won on your own", "3 1 1 1 0 100"},
		{"1-19599", func() { tab.player.MarkAssisted() }, "assisted", "3 1 1 1 1 100"},
	} {
		line = solution(t, c.deal)
		tab.follow("#deal=" + c.deal).play(line[0])
		c.help()
		assert.Contains(t, tab.play(line[1:]...).field("win-note"), c.note)
		assert.Equal(t, c.note == "Won with 1 undo", tab.field("best-moves") != "")
		assert.Equal(t, c.stats, tab.figures("won", "own", "undo", "hints", "assisted", "moves"))
	}
}

func TestAFinishedResultNeverChanges(t *testing.T) {
	tab := open(t, "").win("1-5")
	first := tab.result()
	tab.act("undo", "undo").wait(9000).player.MarkAssisted()
	assert.Equal(t, first, tab.act("redo", "redo").result())
	assert.Equal(t, first, tab.reload().result())
}

func TestPlayingOnFromAnUndoneWinLeavesTheWinWhole(t *testing.T) {
	line := solution(t, "1-5")
	tab := open(t, "").win("1-5").act("undo", "undo").play(line[98])
	assert.Equal(t, []string{"1-5 won 100"}, tab.history())
	assert.Contains(t, tab.act("close").play(line[99]).field("win-note"), "does not change")
	assert.Equal(t, "1 1", tab.figures("played", "won"))
	assert.Equal(t, "import", tab.do(backupOf(tab)).dialog())
}

func TestPlayAgainDealsAtTheSameLevelInOnePress(t *testing.T) {
	tab := open(t, "").win("2-5").act("play-again")
	assert.Regexp(t, `^Deal 2-\d\d`, tab.field("deal"))
	assert.Equal(t, tab.field("deal"), tab.act("play-again").field("deal"), "a second press changes nothing")
}

func TestPersistenceIsNotAskedForBeforeAWin(t *testing.T) {
	line := solution(t, "1-5")
	tab := open(t, "#deal=1-5")
	for i, move := range line {
		require.Equal(t, i == len(line)-1, len(effectsOf(protocol.Persist(), tab.play(move))) > 0)
	}
}

func TestTheChartsShowTheTrendAndWhatReviewsFound(t *testing.T) {
	tab := filled(t, 15).open("").follow("#deal=1-7").act("deal")
	assert.Empty(t, tab.act("stats").field("any-trend"), "five games make one point")
	tab.player.Update(func(try *library.Try) { try.Review, try.ChanceLost = "x", 254 })
	tab.act("new", "start", "stats")
	assert.Equal(t, []string{"0,0 1000,20 "}, tab.list("trends", "points"))
	assert.Equal(t, []string{"1 suit: from 100% to 80%, over 5 games at a time."}, tab.list("trends", "caption"))
	assert.Equal(t, []string{"1 suit: 25% on average, in 1 reviewed game."}, tab.list("losses", "caption"))
}

func TestTwoDevicesMergeToTheSameInEitherOrderAndTwice(t *testing.T) {
	a, b := open(t, "").win("1-5"), newBrowser(t)
	b.random.Uint64() // so that it draws other IDs
	other := b.open("").win("1-4").follow("#deal=2-7").act("deal")
	fromA, fromB := backupOf(a), backupOf(other)
	a.do(fromB).act("merge-import").do(fromB).act("merge-import")
	other.do(fromA).act("merge-import")
	assert.Equal(t, a.database.Under("2/try"), other.database.Under("2/try"))
	assert.Equal(t, []string{"Deal 1-5", "2 2"}, []string{a.field("deal"), a.figures("played", "won")})
}

func TestTheShareSheetIsOfferedOnlyWhereThereIsOne(t *testing.T) {
	tab := open(t, "#deal=1-5").moves("1-4")
	assert.Empty(t, tab.act("share").field("share-sheet")+tab.act("stats").field("can-send-backup"))
	tab.shareSheet = true
	assert.NotEmpty(t, tab.act("share").field("share-sheet"))
	assert.Contains(t, tab.act("send=game").effects, protocol.ShareLink("", address+"#deal=1-5&moves=1-4"))
	backup := backupOf(tab).Text
	assert.Contains(t, tab.act("send-backup").effects, protocol.ShareFile("spinneret-backup.txt", backup))
}

func TestTheShareScreenFollowsItsGame(t *testing.T) {
	tab := open(t, "#deal=1-5").moves("1-4").act("share", "copy-game").do(protocol.Copied{OK: true})
	assert.Equal(t, "Copied.", tab.field("share-note"))
	tab.open("").act("deal")
	assert.Equal(t, []string{address + "#deal=1-5&moves=1-4.d", ""}, []string{tab.field("copied"), tab.field("share-note")})

	tab.follow("#deal=2-7").act("history").onRow(0, "share-game")
	assert.Equal(t, []string{address + "#deal=1-5", "Deal 2-7"}, []string{tab.field("copied"), tab.field("deal")})
	assert.Equal(t, "history", tab.act("close").dialog())
}

func TestADealIsTakenAsItIsShownTypedOrPasted(t *testing.T) {
	player := open(t, "")
	enter := func(text string) *tab {
		return player.follow("#deal=1-1").act("new").change("level", "4").change("kind", "number").change("number", text).act("start")
	}
	for _, text := range []string{
		"Deal 4-14934", "4 – 14 934", "14.934", "#14934", "４－１４９３４", "第4-14934局", "التوزيعة \u2066٤-١٤٩٣٤\u2069", " " + address + "#deal=4-14934 ",
	} {
		assert.Equal(t, "Deal 4-14934", enter(text).field("deal"), text)
	}
	for _, text := range []string{"", "1.5", "1e5", "-5", "Deal 3-1", address, address + "#deal=4-0"} {
		assert.Equal(t, "new", enter(text).dialog(), text)
		assert.NotEmpty(t, player.field("note"), text)
	}
}
