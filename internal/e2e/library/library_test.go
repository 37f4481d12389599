package library

import (
	"flag"
	"os"
	"path/filepath"
	"strconv"
	"strings"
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

func merge(p *harness.Visitor, backup string) {
	p.T.Helper()
	p.ChooseBackup(harness.WriteFile(p.T, backup))
	p.WaitFor(harness.Dialog("import"))
	p.Act("merge-import")
	p.WaitText(harness.Dialog("stats"), messagetest.Of("backup.merged"))
	p.CloseDialog()
}

func TestALongHistoryIsMergedInAndUsedByKeyboard(t *testing.T) {
	t.Parallel()
	line, records := game.FormatMoves(harness.SolutionOf(t, "4-3").Moves), librarytest.Played(*keptGames+1, "1-5", "1-4.d")
	for id := 1; id <= *keptGames; id++ {
		records += librarytest.Won(id, "4-3", line, 900)
	}
	timed := func(what string, do func()) {
		start := time.Now()
		do()
		t.Logf("%s with %d games: %v", what, *keptGames, time.Since(start).Round(time.Millisecond))
	}

	p := harness.OpenPlayer(t, harness.Desktop, "#deal=2-5")
	timed("merging", func() { merge(p, librarytest.File(records)); p.WaitSaved() })
	timed("reloading", p.Reopen)
	timed("listing", func() {
		p.OpenDialog("history")
		p.WaitFor(`[data-game="1-5"][data-result="playing"][data-played="2"]`)
	})

	p.TabTo(`[data-game="1-5"] > button`)
	p.Press("ArrowDown", "Enter")
	p.TabTo(`[data-action="delete-game"]`)
	p.Press("Enter", "Tab", "Enter")
	p.WaitText(harness.Dialog("history"), messagetest.Of("history.range", "first", 1, "last", 50, "games", *keptGames))
	p.Press("Home", "Enter", "Tab")
	p.Axe()
	p.Press("Enter")
	p.Game = harness.GameOf(t, "deal=1-5&moves=1-4.d")
	p.Agree()
	p.ExpectStats(map[string]string{"played-1": "1", "own-4": strconv.Itoa(*keptGames)})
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
	p := harness.NewVisitor(t, harness.Desktop)
	p.Visit(p.Server.URL + "faq/")
	p.Run(putSave, "spinneret:"+harness.SubPath, save)
	p.Open("#deal=2-5").PlayMoves(harness.ByKeys, "d")
	p.Reopen()
	p.ExpectStats(map[string]string{"played-1": "2", "won-1": "2", "moves-1": "100", "played-2": "1"})
	assert.Equal(t, save, p.Stored("save"))
}

func TestALongImportIsCancelledOrDoesNotFitAndMovesAreStillSaved(t *testing.T) {
	t.Parallel()
	file := harness.WriteFile(t, librarytest.Wins(1500, "4-3", game.FormatMoves(harness.SolutionOf(t, "4-3").Moves)))
	p := harness.NewVisitor(t, harness.Desktop)
	p.Visit(p.Server.URL + "faq/")
	p.WaitOffline()
	// Before the first write, after which Chromium remembers for a while how much room there is.
	quota := harness.Eval[float64](p.Page, "async () => (await navigator.storage.estimate()).usage") + 300_000
	harness.Call(p.Page, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: harness.Eval[string](p.Page, "location.origin"), QuotaSize: &quota})
	p.Open("#deal=1-5")
	cancel := func() {
		p.Run(`() => new MutationObserver((_, watch) => {
			if (document.querySelector(".importing progress").value === 0) return;
			watch.disconnect();
			setTimeout(() => document.querySelector('[data-action="cancel-import"]').click());
		}).observe(document.querySelector(".importing progress"), { attributes: true })`)
	}
	p.OpenDialog("stats")
	cancel()
	p.ChooseBackup(file)
	p.WaitText(harness.Dialog("stats"), messagetest.Of("backup.cancelled"))

	p.ChooseBackup(file)
	p.WaitFor(harness.Dialog("import"))
	cancel()
	p.Act("merge-import")
	p.WaitText(harness.Dialog("stats"), messagetest.Of("backup.cancelled"))
	p.CloseDialog()
	p.ExpectStats(map[string]string{"played-4": "0"})

	p.ChooseBackup(file)
	p.WaitFor(harness.Dialog("import"))
	p.Act("merge-import")
	p.WaitText(harness.Dialog("stats"), messagetest.Of("backup.no-room"))
	p.CloseDialog()
	p.PlayMoves(harness.ByKeys, "d.d")
	p.Reopen()
	p.ExpectStats(map[string]string{"played-1": "1", "played-4": "0"})
}

func TestMovesOutlastWritesThatThrowAndADeletedDatabase(t *testing.T) {
	t.Parallel()
	p := harness.NewVisitor(t, harness.Desktop)
	p.BeforeLoad(`const put = IDBObjectStore.prototype.put;
		IDBObjectStore.prototype.put = function (...args) {
			if (localStorage.broken) throw new DOMException("", "UnknownError");
			return put.apply(this, args);
		}`)
	p.Open("#deal=1-5").PlayMoves(harness.ByKeys, "1-4")
	p.WaitSaved()
	p.Run(`localStorage.broken = "yes"`)
	for range 2 {
		p.PlayMoves(harness.ByKeys, "d")
		p.WaitFor("[data-unsaved]")
		p.Reload()
		p.WaitReady()
		p.Agree()
	}
	p.Run(`delete localStorage.broken`)
	p.PlayMoves(harness.ByKeys, "d")
	p.WaitSaved()

	other := p.Beside(p.NewTab(harness.Desktop))
	other.Visit(p.Server.URL + "faq/")
	other.Run(`(name) => new Promise((resolve) => indexedDB.deleteDatabase(name).onsuccess = () => resolve())`, "spinneret:"+harness.SubPath)
	other.Open("").OpenDialog("history")
	other.WaitFor(`[data-game="1-5"][data-played="4"]`)
}

func TestAStalledStoreIsGivenUpOnAndAClosedOneIsReopened(t *testing.T) {
	t.Parallel()
	holder := harness.NewVisitor(t, harness.Desktop)
	holder.Visit(holder.Server.URL + "faq/")
	holder.Run(putSave, "spinneret:"+harness.SubPath, "")
	holder.Run(`() => {
		const store = kept.transaction("saves", "readwrite").objectStore("saves");
		const hold = () => { if (!window.released) store.get("save").onsuccess = () => hold() };
		hold();
	}`)

	p := holder.Beside(holder.NewTab(harness.Desktop))
	p.BeforeLoad(`const transaction = IDBDatabase.prototype.transaction;
		IDBDatabase.prototype.transaction = function (...args) { window.connection = this; return transaction.apply(this, args) }`)
	p.Open("#deal=1-5").WaitFor("[data-unsaved]")
	p.OpenDialog("stats")
	p.Act("export")
	p.WaitText(harness.Dialog("stats"), messagetest.Of("store.unread"))
	p.CloseDialog()
	holder.Run(`window.released = true`)
	p.PlayMoves(harness.ByKeys, "1-4")
	p.WaitSaved()
	p.WaitGone("[data-unsaved]")

	p.Run(`() => {
		connection.close();
		new MutationObserver(() => window.alarmed = true).observe(document.querySelector("[data-unsaved]"), { attributes: true });
	}`)
	p.PlayMoves(harness.ByKeys, "d")
	p.WaitSaved()
	assert.False(t, harness.Eval[bool](p.Page, "!!window.alarmed"))
}

func TestTheShareSheetTakesLinksAndFilesAndPersistenceIsAskedForOnce(t *testing.T) {
	t.Parallel()
	win := harness.SolutionOf(t, "1-5")
	p := harness.NewVisitor(t, harness.Phone)
	p.BeforeLoad(`navigator.canShare = () => true;
		navigator.share = async ({ text, url, files }) => { window.sent = files ? await files[0].text() : text + " " + url };
		navigator.storage.persist = async () => { localStorage.asked = (localStorage.asked ?? "") + "x" }`)
	for range 2 {
		p.Open(win.Link).Rush(win.Moves...)
		p.ExpectWin(win.Score)
		p.Reopen()
	}
	assert.Equal(t, "x", harness.Eval[string](p.Page, "localStorage.asked"))

	p.OpenDialog("share")
	p.Click(`[data-action="send"][value="result"]`)
	p.Wait(`(link) => window.sent?.includes("won unaided") && sent.includes(link)`, p.Server.URL+strings.Replace(win.Link, "#deal=", "#challenge=", 1))
	p.CloseDialog()
	p.OpenDialog("stats")
	p.Act("send-backup")
	p.Wait(`sent.startsWith("spinneret 2")`)
}
