package e2e

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/library"
	"github.com/spinneret/spinneret/internal/play/library/librarytest"
)

// inStore runs a request on the player's object store, and gives its result.
const inStore = `(method, ...args) => new Promise((resolve, reject) => {
	const opening = indexedDB.open("spinneret:` + harness.SubPath + `");
	opening.onerror = reject;
	opening.onsuccess = () => {
		const transaction = opening.result.transaction("saves", method.startsWith("get") ? "readonly" : "readwrite");
		const request = transaction.objectStore("saves")[method](...args);
		transaction.oncomplete = () => resolve(request.result);
		transaction.onabort = reject;
		opening.result.close();
	};
})`

// stored returns what the store holds under a key, once nothing waits to be written.
func (p *player) stored(key string) string {
	p.t.Helper()
	p.waitSaved()
	return harness.Eval[string](p.Page, inStore, "get", key)
}

// backup returns the records in the store as a file.
func (p *player) backup() string {
	p.t.Helper()
	p.waitSaved()
	texts := harness.Eval[[]string](p.Page, `(prefix) => (`+inStore+`)("getAll", IDBKeyRange.bound(prefix, prefix + "~"))`, librarytest.RecordPrefix)
	return librarytest.File(strings.Join(texts, ""))
}

// records returns them as a library, once they have passed the check of a backup.
func (p *player) records() *library.Library {
	p.t.Helper()
	backup := p.backup()
	check := library.New(nil, library.Start{}).ReadBackup(backup)
	for !check.Checked() {
		check.Step()
	}
	require.Nil(p.t, check.Fault)
	_, records, _ := strings.Cut(backup[:strings.LastIndex(backup, "end records")], "\n")
	return library.New(nil, library.Start{Rescues: []string{"", records}})
}

// reopenWith leaves the player, puts a text under a key of its store and comes back.
func (p *player) reopenWith(key, text string) {
	p.t.Helper()
	p.waitSaved()
	p.Visit(p.server.URL + "faq/")
	p.Run(inStore, "put", text, key)
	p.Run(`localStorage.clear()`)
	p.open("")
}

func writeFile(t testing.TB, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "backup.txt")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func (p *player) chooseBackup(path string) {
	p.t.Helper()
	if !p.Shows(dialog("stats")) {
		p.openDialog("stats")
	}
	p.ChooseFile(`input[type="file"]`, path)
}

// seconds reads the clock.
func (p *player) seconds() (total int) {
	p.t.Helper()
	for part := range strings.SplitSeq(p.Text("[data-clock]"), ":") {
		n, err := strconv.Atoi(part)
		require.NoError(p.t, err)
		total = total*60 + n
	}
	return total
}

func (p *player) waitForClock(seconds int) {
	p.t.Helper()
	harness.Until(p.t, "the clock to run", func() bool { return p.seconds() >= seconds })
}

func TestReadingTheGuideKeepsTheTableHistoryAndClock(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Phone, "#deal=1-5")
	assert.Zero(t, p.seconds())
	p.play(byKeys, "1-4.10-9.d")
	p.undo()
	p.waitForClock(2)
	// The page may go before the script answers, which only a wait lasts through.
	back := func() {
		p.Wait(`() => {
			if (!location.pathname.includes("how-to-play")) return true;
			if (!window.leaving) history.back();
			window.leaving = true;
		}`)
	}
	for _, comeBack := range []func(){back, func() { p.Visit(p.server.URL) }} {
		before := p.seconds()
		p.openDialog("menu")
		p.Click(`dialog[open] a[href*="how-to-play"]`)
		p.WaitGone("[data-board]")
		p.WaitFor("article, main")
		comeBack()
		p.WaitReady()
		p.Agree()
		assert.GreaterOrEqual(t, p.seconds(), before)
	}
	p.Press("r")
	p.Game.Redo()
	p.Agree()
}

func TestAKilledBrowserLosesNoSavedMove(t *testing.T) {
	t.Parallel()
	win := solutionOf(t, "2-5")
	profile := harness.ProfileFolder(t)
	page, kill := harness.ChromiumWithProfile(t, harness.Desktop, profile)
	p := (&player{&harness.Table{Page: page}, t, harness.Serve(t, harness.Site(t))}).open(win.link)
	for round := range 3 {
		p.waitForClock(round)
		before := p.seconds()
		p.Play(byKeys, win.moves[5*round:5*round+5]...)
		p.waitSaved()
		kill()

		page, kill = harness.ChromiumWithProfile(t, harness.Desktop, profile)
		p = p.beside(page).open("")
		p.Agree()
		assert.GreaterOrEqual(t, p.seconds(), before)
	}
	p.undo()
	p.expectStats(map[string]string{"played-2": "1"})
}

func TestTwoTabsAgreeAndLoseNoStatistic(t *testing.T) {
	t.Parallel()
	win := solutionOf(t, "1-5")
	one := openPlayer(t, harness.Desktop, win.link)
	one.Play(byKeys, win.moves[0])
	one.waitSaved()
	two := one.beside(one.NewTab(harness.Phone)).open("")
	for i, move := range win.moves[1:7] {
		tab := []*player{two, one}[i%2]
		tab.Agree()
		tab.Play(byKeys, move)
	}

	// Now each plays games of its own, as fast as it can.
	const games = 8
	for _, tab := range []struct {
		*player
		suits int
	}{{one, 2}, {two, 4}} {
		tab.Run(`(suits, games) => void (window.done = (async () => {
			for (let number = 1; number <= games; number++) {
				location.hash = "deal=" + suits + "-" + number;
				await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
				document.querySelector("[data-stock]").click();
			}
			return true;
		})())`, tab.suits, games)
	}
	for _, tab := range []*player{one, two} {
		tab.Wait("done")
	}
	for _, tab := range []*player{one, two} {
		tab.expectStats(map[string]string{"played-1": "1", "played-2": strconv.Itoa(games), "played-4": strconv.Itoa(games)})
	}
}

func TestWithStorageBlockedTheGamePlaysAndSaysSo(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, harness.Phone)
	// This is what a browser does when its user blocks a site's data.
	p.BeforeLoad(`for (const name of ["indexedDB", "localStorage", "sessionStorage", "caches"]) {
		Object.defineProperty(window, name, { get() { throw new DOMException("Access is denied.", "SecurityError") } });
	}`)
	p.open("#deal=1-5")
	p.WaitText("[data-message]", messagetest.Of("store.failing"))
	p.play(byFinger, "1-4.d")
	p.undo()
	p.WaitFor("[data-unsaved]")
	p.expectClearTable(harness.Phone)
	p.expectStats(map[string]string{"played-1": "1"})
}

func TestWithStorageFullTheGamePlaysAndSavesWhenThereIsRoom(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, harness.Desktop)
	p.Visit(p.server.URL + "faq/")
	p.WaitOffline()
	origin := harness.Eval[string](p.Page, "location.origin")
	harness.Call(p.Page, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: origin, QuotaSize: new(1.0)})
	p.open("#deal=1-5")
	p.play(byKeys, "1-4.d")
	p.WaitFor("[data-unsaved]")
	p.WaitText("[data-message]", messagetest.Of("store.failing"))

	harness.Call(p.Page, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: origin})
	p.play(byKeys, "d")
	p.WaitGone("[data-unsaved]")
	p.reload()
}

func TestADamagedSaveIsSetAside(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Desktop, "#deal=1-5")
	p.play(byKeys, "1-4.d")
	key, _, _ := strings.Cut(librarytest.RecordPrefix+p.records().LastTable(), "@")
	whole := p.stored(key)
	damaged := whole[:strings.Index(whole, "1-4.d")+len("1-4")]
	p.reopenWith(key, damaged)
	p.WaitText("[data-message]", messagetest.Of("store.damaged"))
	assert.NotEqual(t, game.Deal{Suits: 1, Number: 5}, p.expectDeal(), "half a game must not open")
	assert.Equal(t, damaged, p.Download(offer("save-aside")))

	p.play(byKeys, "d")
	p.reload()
	assert.Equal(t, damaged, p.stored("aside"))
	p.expectStats(map[string]string{"played-1": "1"})
}

func TestALaterVersionsSaveIsLeftAlone(t *testing.T) {
	t.Parallel()
	const later = "spinneret 999\nsomething new\n"
	p := openPlayer(t, harness.Desktop, "")
	p.reopenWith("save", later)
	p.WaitText("[data-message]", messagetest.Of("store.later"))
	p.expectDeal()
	p.play(byKeys, "d")
	p.reload()
	assert.Equal(t, later, p.stored("save"))
}

func TestABackupCarriesEverythingToAnotherDevice(t *testing.T) {
	t.Parallel()
	old := openPlayer(t, harness.Desktop, "#deal=4-3")
	old.play(byKeys, "4-3.d")
	old.toggle("four-colour")
	old.openDialog("stats")
	backup := old.Download(`[data-action="export"]`)

	p := openPlayer(t, harness.Phone, "#deal=1-5")
	p.play(byKeys, "d")
	for _, bad := range []struct{ text, says string }{
		{"\x89PNG\r\n\x1a\n\xff\xfe", messagetest.Of("backup.cause", "cause", "foreign")},
		{backup[:strings.Index(backup, "\nend")], messagetest.Of("backup.cause", "cause", "short")},
		{strings.Replace(backup, "4-3.d", "4-7.d", 1), messagetest.Of("backup.cause", "cause", "altered")},
		{"spinneret 999\n", messagetest.Of("backup.cause", "cause", "later")},
		{backup + strings.Repeat("\n", 64<<20), messagetest.Of("fault.too-large", "megabytes", 64)},
	} {
		p.chooseBackup(writeFile(t, bad.text))
		p.WaitText(dialog("stats"), bad.says)
	}
	p.closeDialog()
	p.reload()

	p.chooseBackup(writeFile(t, backup))
	p.WaitFor(dialog("import"))
	p.Agree()
	p.Act("confirm-import")
	p.Game = old.Game
	p.Agree()
	p.reload()
	p.undo()
	p.WaitFor(`html[data-four-colour="on"]`)
	p.expectStats(map[string]string{"played-1": "0", "played-4": "1"})
}
