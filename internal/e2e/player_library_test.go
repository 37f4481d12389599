package e2e

import (
	"flag"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/cdproto/storage"
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/library/librarytest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var keptGames = flag.Int("games", 250, "how many games the history is tested with")

func savedBy(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(harness.Root(), "internal", "play", "library", "testdata", name))
	require.NoError(t, err)
	return string(text)
}

func (p *player) merge(backup string) {
	p.t.Helper()
	p.chooseBackup(writeFile(p.t, backup))
	p.WaitFor(dialog("import"))
	p.Act("merge-import")
	p.WaitText(dialog("stats"), messagetest.Of("backup.merged"))
	p.closeDialog()
}

func TestALongHistoryIsMergedInAndUsedByKeyboard(t *testing.T) {
	t.Parallel()
	line, records := game.FormatMoves(solutionOf(t, "4-3").moves), librarytest.Played(*keptGames+1, "1-5", "1-4.d")
	for id := 1; id <= *keptGames; id++ {
		records += librarytest.Won(id, "4-3", line, 900)
	}
	timed := func(what string, do func()) {
		start := time.Now()
		do()
		t.Logf("%s with %d games: %v", what, *keptGames, time.Since(start).Round(time.Millisecond))
	}

	p := openPlayer(t, harness.Desktop, "#deal=2-5")
	timed("merging", func() { p.merge(librarytest.File(records)); p.waitSaved() })
	timed("reloading", p.reload)
	timed("listing", func() {
		p.openDialog("history")
		p.WaitFor(`[data-game="1-5"][data-result="playing"][data-played="2"]`)
	})

	p.tabTo(`[data-game="1-5"] > button`)
	p.Press("ArrowDown", "Enter")
	p.tabTo(`[data-action="delete-game"]`)
	p.Press("Enter", "Tab", "Enter")
	p.WaitText(dialog("history"), messagetest.Of("history.range", "first", 1, "last", 50, "games", *keptGames))
	p.Press("Home", "Enter", "Tab")
	p.Axe()
	p.Press("Enter")
	p.Game = harness.GameOf(t, "deal=1-5&moves=1-4.d")
	p.Agree()
	p.expectStats(map[string]string{"played-1": "1", "own-4": strconv.Itoa(*keptGames)})
}

// putSave writes as the first release did, through a connection that it keeps open.
const putSave = `async (name, text) => {
	window.kept ??= await new Promise((resolve, reject) => {
		const opening = indexedDB.open(name, 1);
		opening.onupgradeneeded = () => opening.result.createObjectStore("saves");
		opening.onsuccess = () => resolve(opening.result);
		opening.onerror = reject;
	});
	const transaction = kept.transaction("saves", "readwrite");
	transaction.objectStore("saves").put(text, "save");
	await new Promise((resolve) => transaction.oncomplete = resolve);
}`

func TestTheFirstReleasesSaveIsImportedAndLeftInPlace(t *testing.T) {
	t.Parallel()
	save := savedBy(t, "v1-win-screen.txt")
	p := newPlayer(t, harness.Desktop)
	p.Visit(p.server.URL + "faq/")
	p.Run(putSave, "spinneret:"+harness.SubPath, save)
	p.open("#deal=2-5").play(byKeys, "d")
	p.reload()
	p.expectStats(map[string]string{"played-1": "2", "won-1": "2", "moves-1": "100", "played-2": "1"})
	assert.Equal(t, save, p.stored("save"))
}

func TestALongImportIsCancelledOrDoesNotFitAndMovesAreStillSaved(t *testing.T) {
	t.Parallel()
	file := writeFile(t, librarytest.Wins(1500, "4-3", game.FormatMoves(solutionOf(t, "4-3").moves)))
	p := newPlayer(t, harness.Desktop)
	p.Visit(p.server.URL + "faq/")
	p.WaitOffline()
	// Before the first write, after which Chromium remembers for a while how much room there is.
	quota := harness.Eval[float64](p.Page, "async () => (await navigator.storage.estimate()).usage") + 300_000
	harness.Call(p.Page, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: harness.Eval[string](p.Page, "location.origin"), QuotaSize: &quota})
	p.open("#deal=1-5")
	cancel := func() {
		p.Run(`() => new MutationObserver((_, watch) => {
			if (document.querySelector(".importing progress").value === 0) return;
			watch.disconnect();
			setTimeout(() => document.querySelector('[data-action="cancel-import"]').click());
		}).observe(document.querySelector(".importing progress"), { attributes: true })`)
	}
	p.openDialog("stats")
	cancel()
	p.chooseBackup(file)
	p.WaitText(dialog("stats"), messagetest.Of("backup.cancelled"))

	p.chooseBackup(file)
	p.WaitFor(dialog("import"))
	cancel()
	p.Act("merge-import")
	p.WaitText(dialog("stats"), messagetest.Of("backup.cancelled"))
	p.closeDialog()
	p.expectStats(map[string]string{"played-4": "0"})

	p.chooseBackup(file)
	p.WaitFor(dialog("import"))
	p.Act("merge-import")
	p.WaitText(dialog("stats"), messagetest.Of("backup.no-room"))
	p.closeDialog()
	p.play(byKeys, "d.d")
	p.reload()
	p.expectStats(map[string]string{"played-1": "1", "played-4": "0"})
}

func TestMovesOutlastWritesThatThrowAndADeletedDatabase(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, harness.Desktop)
	p.BeforeLoad(`const put = IDBObjectStore.prototype.put;
		IDBObjectStore.prototype.put = function (...args) {
			if (localStorage.broken) throw new DOMException("", "UnknownError");
			return put.apply(this, args);
		}`)
	p.open("#deal=1-5").play(byKeys, "1-4")
	p.waitSaved()
	p.Run(`localStorage.broken = "yes"`)
	for range 2 {
		p.play(byKeys, "d")
		p.WaitFor("[data-unsaved]")
		p.Reload()
		p.WaitReady()
		p.Agree()
	}
	p.Run(`delete localStorage.broken`)
	p.play(byKeys, "d")
	p.waitSaved()

	other := p.beside(p.NewTab(harness.Desktop))
	other.Visit(p.server.URL + "faq/")
	other.Run(`(name) => new Promise((resolve) => indexedDB.deleteDatabase(name).onsuccess = () => resolve())`, "spinneret:"+harness.SubPath)
	other.open("").openDialog("history")
	other.WaitFor(`[data-game="1-5"][data-played="4"]`)
}

func TestAStalledStoreIsGivenUpOnAndAClosedOneIsReopened(t *testing.T) {
	t.Parallel()
	holder := newPlayer(t, harness.Desktop)
	holder.Visit(holder.server.URL + "faq/")
	holder.Run(putSave, "spinneret:"+harness.SubPath, "")
	holder.Run(`() => {
		const store = kept.transaction("saves", "readwrite").objectStore("saves");
		const hold = () => { if (!window.released) store.get("save").onsuccess = () => hold() };
		hold();
	}`)

	p := holder.beside(holder.NewTab(harness.Desktop))
	p.BeforeLoad(`const transaction = IDBDatabase.prototype.transaction;
		IDBDatabase.prototype.transaction = function (...args) { window.connection = this; return transaction.apply(this, args) }`)
	p.open("#deal=1-5").WaitFor("[data-unsaved]")
	p.openDialog("stats")
	p.Act("export")
	p.WaitText(dialog("stats"), messagetest.Of("store.unread"))
	p.closeDialog()
	holder.Run(`window.released = true`)
	p.play(byKeys, "1-4")
	p.waitSaved()
	p.WaitGone("[data-unsaved]")

	p.Run(`() => {
		connection.close();
		new MutationObserver(() => window.alarmed = true).observe(document.querySelector("[data-unsaved]"), { attributes: true });
	}`)
	p.play(byKeys, "d")
	p.waitSaved()
	assert.False(t, harness.Eval[bool](p.Page, "!!window.alarmed"))
}

func TestTheShareSheetTakesLinksAndFilesAndPersistenceIsAskedForOnce(t *testing.T) {
	t.Parallel()
	win := solutionOf(t, "1-5")
	p := newPlayer(t, harness.Phone)
	p.BeforeLoad(`navigator.canShare = () => true;
		navigator.share = async ({ text, url, files }) => { window.sent = files ? await files[0].text() : text + " " + url };
		navigator.storage.persist = async () => { localStorage.asked = (localStorage.asked ?? "") + "x" }`)
	for range 2 {
		p.open(win.link).Rush(win.moves...)
		p.expectWin(win.score)
		p.reload()
	}
	assert.Equal(t, "x", harness.Eval[string](p.Page, "localStorage.asked"))

	p.openDialog("share")
	p.Click(`[data-action="send"][value="result"]`)
	p.Wait(`(link) => window.sent?.includes("won unaided") && sent.endsWith(link)`, p.server.URL+win.link)
	p.closeDialog()
	p.openDialog("stats")
	p.Act("send-backup")
	p.Wait(`sent.startsWith("spinneret 2")`)
}
