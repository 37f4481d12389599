package play_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/library/librarytest"
	"github.com/spinneret/spinneret/internal/play/protocol"
)

// anotherDevice has its own chance, and a clock that is so many days fast.
func anotherDevice(t *testing.T, days float64) *browser {
	b := newBrowser(t)
	b.random, b.now = rand.New(rand.NewPCG(3, 4)), b.now+days*dayLength
	return b
}

func (t *tab) merge(file protocol.FileChosen) *tab {
	require.Equal(t.t, messagetest.Of("backup.merged"), t.choose(file).act("merge-import").field("note"))
	return t.act("close")
}

func (t *tab) reset() *tab { return t.act("stats", "reset", "confirm-reset") }

func downloads(t *tab) []protocol.Effect { return effectsOf(protocol.Download("", ""), t) }

func TestAResetNeverTakesAwayAnotherDevicesGames(t *testing.T) {
	for _, daysFast := range []float64{0.1, 2} {
		phone := open(t, "").win("1-5").follow("#deal=1-7").act("deal")
		laptop := anotherDevice(t, daysFast).open("#deal=1-9").act("deal", "deal").reset()
		phone.now += dayLength
		phone.win("1-4")
		assert.Equal(t, "3 2", laptop.merge(backupOf(phone)).reload().figures("played", "won"))
		assert.Equal(t, "3 2", phone.merge(backupOf(laptop.open(""))).figures("played", "won"))

		phone.reset()
		assert.Equal(t, "0 0", laptop.open("").merge(backupOf(phone)).figures("played", "won"), "now it had seen them")
	}
}

// A storedLibrary is a database that the release of format 2 wrote, and what that release showed of it.
type storedLibrary struct{ Database, Shown map[string]string }

func (l storedLibrary) requireShown(tab *tab) {
	shown := map[string]string{"history": strings.Join(tab.history(), ", ")}
	for _, suits := range []string{"1", "2", "4"} {
		tab.act("stats")
		for figure := range strings.FieldsSeq("played won own undo hints unsorted assisted rate streak longest score time moves") {
			shown[figure+"-"+suits] = tab.field(figure + "-" + suits)
		}
		shown["recent-"+suits] = strings.Join(tab.list("recent-"+suits, "ending"), "")
		var days []string
		for i, won := range tab.act("new").change("level", suits).change("kind", "daily").list("days", "won") {
			if won != "" {
				days = append(days, strconv.Itoa(i+1))
			}
		}
		shown["days-"+suits] = strings.Join(days, " ")
	}
	require.Equal(tab.t, l.Shown, shown)
}

// Both hold version 1's totals, wins, losses, dailies, and wins at deals that had been won or shown before.
func TestALibraryOfTheLastReleaseOpensWithTheSameFigures(t *testing.T) {
	for _, name := range []string{"library/testdata/v2-library", "library/testdata/v2-library-reset"} {
		var stored storedLibrary
		require.NoError(t, json.Unmarshal(must(os.ReadFile(name+".json")), &stored))
		backup := protocol.FileChosen{Text: string(must(os.ReadFile(name + ".txt")))}
		b := newBrowser(t)
		for key, text := range stored.Database {
			b.database.Put(key, text)
		}
		tab := b.open("")
		stored.requireShown(tab)
		stored.requireShown(tab.merge(backup).reload())
		stored.requireShown(open(t, "").merge(backup).reload())
		stored.requireShown(open(t, "").choose(backup).act("confirm-import").reload())

		// These games are older than the reset, which had not seen them.
		played := must(strconv.Atoi(stored.Shown["played-1"]))
		older := anotherDevice(t, 0).open("#deal=1-9").act("deal")
		assert.Equal(t, strconv.Itoa(played+1), b.open("").merge(backupOf(older)).reload().figures("played"))
		assert.Equal(t, strconv.Itoa(played+1), older.merge(backup).reload().figures("played"))
	}
}

func TestOnlyReplaceBringsSettingsAndNeitherBringsTheReadyDeal(t *testing.T) {
	phone := open(t, "#deal=1-5").act("deal", "large-print", "new").change("kind", "winnable").act("close")
	require.True(t, phone.stored().Ready.Get(library.Winnable, game.Rules{}, 1).Deal.Valid())
	backup := backupOf(phone)
	lesson := librarytest.Signed("note name=lesson-turn at=5 value=on")
	backup.Text = librarytest.File(phone.database.Records() + lesson)

	laptop := anotherDevice(t, -1).open("#deal=1-9").act("deal").merge(backup).open("")
	assert.Equal(t, []string{"off", "Deal 1-9", "2"}, []string{laptop.look("large-print"), laptop.field("deal"), laptop.figures("played")})
	assert.Contains(t, laptop.database.Records(), lesson)
	assert.NotContains(t, laptop.database.Records(), "ready-")

	laptop.choose(backup).act("confirm-import")
	assert.Equal(t, []string{"on", "Deal 1-5"}, []string{laptop.look("large-print"), laptop.field("deal")})
	assert.NotContains(t, laptop.database.Records(), "ready-")
}

func TestAPartOfTheLibraryIsNeverOfferedAsTheWhole(t *testing.T) {
	for transactions := range 3 { // before the store stalls: the last has read one page of the games
		b := filled(t, 300)
		tab := b.launch("", "")
		for range transactions {
			tab.transact()
		}
		b.database.Stalled = true
		tab.do().act("stats", "export")
		assert.NotEmpty(t, tab.field("unread"))
		assert.Contains(t, tab.field("note"), "could not be read")
		for _, file := range downloads(tab) {
			assert.Equal(t, "spinneret-partial-backup.txt", file.Args[0])
		}
		assert.Equal(t, messagetest.Of("store.unread"), tab.reset().field("note"))
		assert.NotEmpty(t, tab.act("history").field("unread"))

		b.database.Stalled = false
		assert.Equal(t, 300, strings.Count(backupOf(tab).Text, "result=won"))
		assert.Equal(t, "100", tab.figures("won"))
	}
}

func TestWithoutStorageATabsOwnGamesCanStillBeExported(t *testing.T) {
	b := newBrowser(t)
	b.database.Blocked = true
	tab := b.open("#deal=1-5")
	assert.Empty(t, downloads(tab.act("stats", "export")))
	backup := backupOf(tab.act("close", "deal"))
	assert.Equal(t, messagetest.Of("backup.partial", "games", 1), tab.field("note"))
	assert.Equal(t, "1", open(t, "").merge(backup).figures("played"))
}

func TestAnExportHoldsWhatAnotherTabHasJustStored(t *testing.T) {
	tab := open(t, "#deal=1-5")
	tab.slowStore = true
	tab.open("#deal=1-9").act("deal")
	tab.slowStore, tab.news = false, false // as when it was frozen
	assert.Contains(t, backupOf(tab).Text, "deal=1-9")
}

func longBackup(t *testing.T) protocol.FileChosen {
	return protocol.FileChosen{Text: librarytest.Wins(650, "1-5", game.FormatMoves(solution(t, "1-5")))}
}

func TestABackupThatDoesNotFitChangesNothingAndMovesAreStillSaved(t *testing.T) {
	for _, button := range []string{"merge-import", "confirm-import"} {
		tab := open(t, "#deal=1-9")
		tab.database.Quota = 30_000
		assert.Equal(t, messagetest.Of("backup.no-room"), tab.choose(longBackup(t)).act(button).field("note"))
		assert.Empty(t, tab.act("close", "deal", "deal").field("unsaved"))
		tab.kill()
		assert.Equal(t, []string{"1-9 playing 2"}, tab.open("").history())
	}
}

func TestALongImportShowsProgressAndCanBeCancelledAtAnyStep(t *testing.T) {
	file, tab := longBackup(t), open(t, "#deal=1-9")
	var seen []int
	note := func() { seen = append(seen, must(strconv.Atoi(tab.field("import-progress")))) }
	for tab.do(file); tab.dialog() != "import"; tab.wait(1) {
		note()
	}
	assert.Greater(t, len(seen), 5)
	assert.IsNonDecreasing(t, seen)

	seen, tab.slowStore = nil, true
	tab.act("merge-import")
	for range 3 {
		tab.send(tab.store.Step())
		note()
	}
	assert.IsIncreasing(t, seen)
	tab.slowStore = false
	assert.Equal(t, messagetest.Of("backup.cancelled"), tab.act("cancel-import").field("note"))

	assert.Equal(t, messagetest.Of("backup.cancelled"), tab.do(file).act("cancel-import").wait(100).field("note"))
	assert.Empty(t, tab.do(file).act("close").wait(100).dialog(), "leaving the screen ends a check")
	assert.Empty(t, tab.reload().history())
}

func TestSuccessIsSaidOnlyOnceTheWorkIsStored(t *testing.T) {
	backup := backupOf(anotherDevice(t, 0).open("#deal=1-5").act("deal"))
	for success, do := range map[string]func(*tab){
		"backup.merged":    func(tab *tab) { tab.choose(backup).act("merge-import") },
		"backup.imported":  func(tab *tab) { tab.choose(backup).act("confirm-import") },
		"statistics.reset": func(tab *tab) { tab.reset() },
		"history.deleted":  func(tab *tab) { tab.act("history").onRow(0, "delete-game", "confirm-delete") },
	} {
		for _, full := range []bool{false, true} {
			tab := open(t, "#deal=1-9").act("deal")
			tab.slowStore, tab.database.Full = true, full
			do(tab)
			assert.NotContains(t, tab.speech(), messagetest.Of(success))
			assert.False(t, tab.frame.Saved, success)

			tab.slowStore = false
			assert.Equal(t, !full, strings.Contains(tab.do().speech(), messagetest.Of(success)), success)
			if full {
				assert.Regexp(t, "did not fit|could not save", tab.field("note"), success)
			}
		}
	}
}

func TestAMergeGoesOnWhenItsScreenIsClosed(t *testing.T) {
	backup := backupOf(anotherDevice(t, 0).open("#deal=1-5").act("deal"))
	tab := open(t, "#deal=1-9").choose(backup).act("merge-import", "close", "deal")
	assert.Equal(t, messagetest.Of("backup.merged"), tab.message())
	assert.Equal(t, "2", tab.reload().figures("played"))
}

// The first file has a reset, a win with a branch, a hand-off, a try of Spiderette, and a challenge with variations.
// The release of format 2 imported it, dealt a row in the challenge, and exported the second.
func TestNewKindsOfRecordOpenAndComeBackWholeFromTheLastRelease(t *testing.T) {
	for name, played := range map[string]string{"v2-variations": "1", "v2-variations-carried": "2"} {
		tab := open(t, "").choose(protocol.FileChosen{Text: string(must(os.ReadFile("library/testdata/" + name + ".txt")))}).act("confirm-import").reload()
		assert.Equal(t, "1 0", tab.figures("played", "won"))
		require.Equal(t, []string{"1-5 playing " + played, "2-7 playing 2", "spiderette-4-24 playing 1", "2-5 won 114", "1-4 won 104"}, tab.history())
		assert.Equal(t, []string{played, "3", "1"}, tab.onRow(0, "resume").variations())
		assert.Equal(t, "1200", tab.field("rival"))
		assert.Equal(t, []string{"114", "3"}, tab.act("history").onRow(3, "resume").variations())
	}
}
