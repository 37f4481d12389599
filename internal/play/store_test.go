package play_test

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/library/librarytest"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

func TestAKilledBrowserKeepsTheTableItsHistoryAndTheClock(t *testing.T) {
	tab := open(t, "#deal=1-5").moves("1-4.10-9.2-6").act("undo").wait(16_000)
	tab.kill()
	again := tab.open("")
	assert.Equal(t, []string{tab.table(), "0:15"}, []string{again.table(), again.field("clock")})
	assert.Equal(t, "3", again.act("redo").field("moves"))
}

func TestAMoveIsRescuedWhenThePageGoesBeforeItsTransaction(t *testing.T) {
	tab := open(t, "#deal=1-5")
	tab.slowStore = true
	again := tab.moves("1-4.10-9").reload()
	assert.Equal(t, "2", again.field("moves"))
	assert.Equal(t, "1-4.10-9", again.stored().Find(again.mark).Line)
	assert.Empty(t, again.database.Rescues)
}

func TestARescueNeverUndoesALaterWrite(t *testing.T) {
	a := open(t, "#deal=1-5")
	b := a.open("")
	a.slowStore = true
	a.moves("1-4").do(protocol.Shown{}).kill()
	b.moves("d.d")
	assert.Equal(t, "3", b.open("").field("stock"))
}

func TestTabsOnOneGameMirrorEachOther(t *testing.T) {
	a := open(t, "#deal=1-5")
	b := a.open("")
	a.moves("1-4")
	b.moves("10-9").change("theme", "dark")
	assert.Equal(t, []string{b.table(), "dark"}, []string{a.table(), a.look("theme")})
	b.act("new", "start")
	assert.Equal(t, "Deal 1-5", a.field("deal"))
	assert.Equal(t, "1", a.figures("played"))
}

func TestTabsThatWriteAtOnceLoseNoStatistic(t *testing.T) {
	a := open(t, "#deal=1-5")
	c, b := a.open(""), a.open("#deal=1-4")
	a.slowStore, b.slowStore, c.slowStore = true, true, true
	a.play(solution(t, "1-5")...)
	b.play(solution(t, "1-4")...)
	c.play(solution(t, "1-5")...)
	a.slowStore, b.slowStore, c.slowStore = false, false, false
	a.settle()
	for _, tab := range a.tabs {
		assert.Equal(t, "2 2 2", tab.figures("played", "won", "streak"))
	}
}

func TestWithoutStorageTheGamePlaysSaysSoAndCatchesUp(t *testing.T) {
	for _, fault := range []func(*browser, bool){
		func(b *browser, on bool) { b.database.Blocked = on },
		func(b *browser, on bool) { b.database.Full = on },
	} {
		earlier := open(t, "").win("1-4")
		earlier.kill()
		fault(earlier.browser, true)
		tab := earlier.open("#deal=1-5").moves("1-4.10-9")
		assert.Contains(t, tab.message(), "cannot save")
		assert.NotEmpty(t, tab.act("dismiss").field("unsaved"))

		fault(tab.browser, false)
		assert.Empty(t, tab.moves("2-6").field("unsaved"))
		assert.Equal(t, "2 1", tab.reload().figures("played", "won"))
	}
}

func TestAVersionOneSaveCutAtAnyByteIsSetAsideOrOpensWhole(t *testing.T) {
	whole := string(must(os.ReadFile("library/testdata/v1-first-game.txt")))
	played := open(t, "#deal=1-5&moves=1-4.10-9.2-6.9-6x2")
	for cut := 1; cut < len(whole)-1; cut++ { // the last byte is a line end, which holds nothing
		b := newBrowser(t)
		b.database.Put("save", whole[:cut])
		tab := b.open("")
		require.Equal(t, whole[:cut], b.database.Get("aside"), cut)
		require.Contains(t, tab.message(), "set aside", cut)
		if tab.field("moves") != "0" {
			require.Equal(t, played.table(), tab.table(), cut)
		}
	}
}

func TestEveryDamagedSaveCanBeDownloaded(t *testing.T) {
	b := newBrowser(t)
	for _, damaged := range []string{"first", "second"} {
		b.database.Put("2/note table", damaged)
		b.open("").kill()
	}
	assert.Equal(t, "first\nsecond", effectsOf(protocol.Download("", ""), b.open("").act("save-aside"))[0].Args[1].(string))
}

func TestALaterVersionsSaveIsLeftAloneWhilePlayGoesOnBesideIt(t *testing.T) {
	const later = "spinneret 3\nwho knows what"
	b := newBrowser(t)
	b.database.Put("save", later)
	tab := b.open("#deal=1-5")
	assert.Contains(t, tab.message(), "later version")
	assert.Equal(t, "1", tab.moves("1-4").reload().field("moves"))
	assert.Equal(t, later, b.database.Get("save"))
}

func backupOf(tab *tab) protocol.FileChosen {
	text := effectsOf(protocol.Download("", ""), tab.act("stats", "export"))[0].Args[1].(string)
	return protocol.FileChosen{Size: len(text), Text: text}
}

func TestAMoveThatAMergedGameAlsoMadeDoesNotLeapToItsEnd(t *testing.T) {
	here := open(t, "#deal=1-5").act("deal")
	elsewhere := newBrowser(t)
	elsewhere.random = rand.New(rand.NewPCG(3, 4))
	there := elsewhere.open("").do(backupOf(here)).act("confirm-import").act("close", "deal", "deal")
	move := must(game.Replay(game.Deal{Suits: 1, Number: 5}.Board(), []game.Move{game.DealRow})).Board().Moves()[0]
	here.act("close").play(move).do(backupOf(there)).act("merge-import", "close")

	assert.Equal(t, "2", here.act("undo", "deal").reload().field("moves"))
}

func TestABackupMovesEverythingToAnotherDeviceAfterAYes(t *testing.T) {
	from := open(t, "").win("1-4").follow("#deal=2-7").act("deal").change("four-colour", "on")
	to := open(t, "#deal=1-9").act("deal").do(backupOf(from))
	assert.Contains(t, to.field("note"), "2 games, 1 unfinished game ")
	assert.Equal(t, "Deal 1-9", to.act("close", "confirm-import").field("deal"))

	to.do(backupOf(from)).act("confirm-import")
	assert.Equal(t, from.table(), to.table())
	assert.Equal(t, from.database.Records(), to.database.Records())
}

func TestABadBackupChangesNothing(t *testing.T) {
	good := backupOf(open(t, "#deal=2-7").act("deal"))
	for cause, file := range map[string]protocol.FileChosen{
		"larger than 64 MB":           {Size: 64<<20 + 1},
		"could not read it":           {Unreadable: true},
		"does not start as":           {Text: "{}"},
		"a later version":             {Text: "spinneret 3\n"},
		"at line 2, it has been chan": {Text: strings.Replace(good.Text, "name=", "name=x", 1)},
	} {
		tab := open(t, "#deal=1-5").act("deal")
		before := tab.database.Records()
		assert.Contains(t, tab.do(file).field("note"), cause)
		assert.Equal(t, before, tab.act("confirm-import").database.Records())
	}
}

func longGame(t testing.TB) *tab {
	return open(t, oneMoveLeft+"&moves="+strings.Repeat("2-3.3-2.", 5000))
}

func TestAGameOfTenThousandMovesIsSavedAndUndone(t *testing.T) {
	tab := longGame(t).act("undo").reload()
	assert.Equal(t, "9999", tab.field("moves"))
	assert.Equal(t, "10000", tab.act("redo").field("moves"))
}

func BenchmarkUndoAndSaveInALongGame(b *testing.B) {
	tab := longGame(b)
	for b.Loop() {
		tab.act("undo").act("redo")
	}
}

func TestBackupsFromARealBrowserOpenWhole(t *testing.T) {
	for name, want := range map[string]struct {
		history []string
		figures string
	}{
		"v1-win-screen.txt": {[]string{"1-16068 won 123", "1-5 won 100"}, "2 2 0 2 2 0:10"},
		"v2-first-game.txt": {[]string{"1-5 playing 2"}, "1 0 0 0 0 –"},
		"v2-backup.txt": {
			[]string{"1-4 playing 1", "1-4180 won 135", "1-719703918 playing 1", "2-5 given-up 1", "2-5 given-up 2", "1-5 won 100"}, "4 2 1 1 2 0:06",
		},
	} {
		tab := open(t, "").do(protocol.FileChosen{Text: string(must(os.ReadFile("library/testdata/" + name)))}).act("confirm-import").reload()
		assert.Equal(t, want.history, tab.history(), name)
		assert.Equal(t, want.figures, tab.figures("played", "won", "undo", "unsorted", "streak", "time"), name)
	}
}

func BenchmarkImport(b *testing.B) {
	file := protocol.FileChosen{Text: librarytest.Wins(5000, "1-5", game.FormatMoves(solution(b, "1-5")))}
	b.Run("check", func(b *testing.B) {
		tab := open(b, "")
		for b.Loop() {
			require.Equal(b, "import", tab.choose(file).dialog())
		}
	})
	b.Run("check-again", func(b *testing.B) {
		tab := open(b, "").choose(file).act("merge-import")
		for b.Loop() {
			require.Equal(b, "import", tab.choose(file).dialog())
		}
	})
	b.Run("merge", func(b *testing.B) {
		for b.Loop() {
			b.StopTimer()
			tab := open(b, "").choose(file)
			b.StartTimer()
			tab.act("merge-import")
		}
	})
}
