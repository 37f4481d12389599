package library

import (
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"
	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/play/library/librarytest"
	"github.com/stretchr/testify/assert"
)

// reopenWith leaves the player, puts a text under a key of its store and comes back.
func reopenWith(p *harness.Visitor, key, text string) {
	p.T.Helper()
	p.WaitSaved()
	p.Visit(p.Server.URL + "faq/")
	p.Run(harness.InStore, "put", text, key)
	p.Run(`localStorage.clear()`)
	p.Open("")
}

func TestReadingTheGuideKeepsTheTableHistoryAndClock(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Phone, "#deal=1-5")
	assert.Zero(t, p.Seconds())
	p.PlayMoves(harness.ByKeys, "1-4.10-9.d")
	p.Undo()
	p.WaitForClock(2)
	// The page may go before the script answers, which only a wait lasts through.
	back := func() {
		p.Wait(`() => {
			if (!location.pathname.includes("how-to-play")) return true;
			if (!window.leaving) history.back();
			window.leaving = true;
		}`)
	}
	for _, comeBack := range []func(){back, func() { p.Visit(p.Server.URL) }} {
		before := p.Seconds()
		p.OpenDialog("menu")
		p.Click(`dialog[open] a[href*="how-to-play"]`)
		p.WaitGone("[data-board]")
		p.WaitFor("article, main")
		comeBack()
		p.WaitReady()
		p.Agree()
		assert.GreaterOrEqual(t, p.Seconds(), before)
	}
	p.Press("r")
	p.Game.Redo()
	p.Agree()
}

func TestAKilledBrowserLosesNoSavedMove(t *testing.T) {
	t.Parallel()
	win := harness.SolutionOf(t, "2-5")
	profile := harness.ProfileFolder(t)
	page, kill := harness.ChromiumWithProfile(t, harness.Desktop, profile)
	p := page.VisitorOf(harness.Serve(t, harness.Site(t))).Open(win.Link)
	for round := range 3 {
		p.WaitForClock(round)
		before := p.Seconds()
		p.Play(harness.ByKeys, win.Moves[5*round:5*round+5]...)
		p.WaitSaved()
		kill()

		page, kill = harness.ChromiumWithProfile(t, harness.Desktop, profile)
		p = p.Beside(page).Open("")
		p.Agree()
		assert.GreaterOrEqual(t, p.Seconds(), before)
	}
	p.Undo()
	p.ExpectStats(map[string]string{"played-2": "1"})
}

func TestTwoTabsAgreeAndLoseNoStatistic(t *testing.T) {
	t.Parallel()
	win := harness.SolutionOf(t, "1-5")
	one := harness.OpenPlayer(t, harness.Desktop, win.Link)
	one.Play(harness.ByKeys, win.Moves[0])
	one.WaitSaved()
	two := one.Beside(one.NewTab(harness.Phone)).Open("")
	for i, move := range win.Moves[1:7] {
		tab := []*harness.Visitor{two, one}[i%2]
		tab.Agree()
		tab.Play(harness.ByKeys, move)
	}

	// Now each plays games of its own, as fast as it can.
	const games = 8
	for _, tab := range []struct {
		*harness.Visitor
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
	for _, tab := range []*harness.Visitor{one, two} {
		tab.Wait("done")
	}
	for _, tab := range []*harness.Visitor{one, two} {
		tab.ExpectStats(map[string]string{"played-1": "1", "played-2": strconv.Itoa(games), "played-4": strconv.Itoa(games)})
	}
}

func TestWithStorageBlockedTheGamePlaysAndSaysSo(t *testing.T) {
	t.Parallel()
	p := harness.NewVisitor(t, harness.Phone)
	// This is what a browser does when its user blocks a site's data.
	p.BeforeLoad(`for (const name of ["indexedDB", "localStorage", "sessionStorage", "caches"]) {
		Object.defineProperty(window, name, { get() { throw new DOMException("Access is denied.", "SecurityError") } });
	}`)
	p.Open("#deal=1-5")
	p.WaitText("[data-message]", messagetest.Of("store.failing"))
	p.PlayMoves(harness.ByFinger, "1-4.d")
	p.Undo()
	p.WaitFor("[data-unsaved]")
	p.ExpectClearTable(harness.Phone)
	p.ExpectStats(map[string]string{"played-1": "1"})
}

func TestWithStorageFullTheGamePlaysAndSavesWhenThereIsRoom(t *testing.T) {
	t.Parallel()
	p := harness.NewVisitor(t, harness.Desktop)
	p.Visit(p.Server.URL + "faq/")
	p.WaitOffline()
	origin := harness.Eval[string](p.Page, "location.origin")
	harness.Call(p.Page, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: origin, QuotaSize: new(1.0)})
	p.Open("#deal=1-5")
	p.PlayMoves(harness.ByKeys, "1-4.d")
	p.WaitFor("[data-unsaved]")
	p.WaitText("[data-message]", messagetest.Of("store.failing"))

	harness.Call(p.Page, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: origin})
	p.PlayMoves(harness.ByKeys, "d")
	p.WaitGone("[data-unsaved]")
	p.Reopen()
}

func TestADamagedSaveIsSetAside(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Desktop, "#deal=1-5")
	p.PlayMoves(harness.ByKeys, "1-4.d")
	key, _, _ := strings.Cut(librarytest.RecordPrefix+p.Records().LastTable(), "@")
	whole := p.Stored(key)
	damaged := whole[:strings.Index(whole, "1-4.d")+len("1-4")]
	reopenWith(p, key, damaged)
	p.WaitText("[data-message]", messagetest.Of("store.damaged"))
	assert.NotEqual(t, game.Deal{Suits: 1, Number: 5}, p.ExpectDeal(), "half a game must not open")
	assert.Equal(t, damaged, p.Download(harness.Offer("save-aside")))

	p.PlayMoves(harness.ByKeys, "d")
	p.Reopen()
	assert.Equal(t, damaged, p.Stored("aside"))
	p.ExpectStats(map[string]string{"played-1": "1"})
}

func TestALaterVersionsSaveIsLeftAlone(t *testing.T) {
	t.Parallel()
	const later = "spinneret 999\nsomething new\n"
	p := harness.OpenPlayer(t, harness.Desktop, "")
	reopenWith(p, "save", later)
	p.WaitText("[data-message]", messagetest.Of("store.later"))
	p.ExpectDeal()
	p.PlayMoves(harness.ByKeys, "d")
	p.Reopen()
	assert.Equal(t, later, p.Stored("save"))
}

func TestABackupCarriesEverythingToAnotherDevice(t *testing.T) {
	t.Parallel()
	old := harness.OpenPlayer(t, harness.Desktop, "#deal=4-3")
	old.PlayMoves(harness.ByKeys, "4-3.d")
	old.Toggle("four-colour")
	old.OpenDialog("stats")
	backup := old.Download(`[data-action="export"]`)

	p := harness.OpenPlayer(t, harness.Phone, "#deal=1-5")
	p.PlayMoves(harness.ByKeys, "d")
	for _, bad := range []struct{ text, says string }{
		{"\x89PNG\r\n\x1a\n\xff\xfe", messagetest.Of("backup.cause", "cause", "foreign")},
		{backup[:strings.Index(backup, "\nend")], messagetest.Of("backup.cause", "cause", "short")},
		{strings.Replace(backup, "4-3.d", "4-7.d", 1), messagetest.Of("backup.cause", "cause", "altered")},
		{"spinneret 999\n", messagetest.Of("backup.cause", "cause", "later")},
		{backup + strings.Repeat("\n", 64<<20), messagetest.Of("fault.too-large", "megabytes", 64)},
	} {
		p.ChooseBackup(harness.WriteFile(t, bad.text))
		p.WaitText(harness.Dialog("stats"), bad.says)
	}
	p.CloseDialog()
	p.Reopen()

	p.ChooseBackup(harness.WriteFile(t, backup))
	p.WaitFor(harness.Dialog("import"))
	p.Agree()
	p.Act("confirm-import")
	p.Game = old.Game
	p.Agree()
	p.Reopen()
	p.Undo()
	p.WaitFor(`html[data-four-colour="on"]`)
	p.ExpectStats(map[string]string{"played-1": "0", "played-4": "1"})
}
