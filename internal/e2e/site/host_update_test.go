package site

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/e2e/harness"
)

const (
	playerUpdate = `[data-offer="update"]`
	guideUpdate  = `[data-update] button`
)

// A version's title is in its pages and its colour in its style sheets, so a mixture shows.
type version struct{ title, colour string }

var versionA, versionB = version{"Version A", "#0a0a3a"}, version{"Version B", "#3b0b0b"}

// build builds the version with some more pages, outside the navigation.
func (v version) build(t *testing.T, morePages int) string {
	files := map[string]string{"content/site.yaml": fmt.Sprintf("title: %s\ncolours:\n  table: %q\n", v.title, v.colour)}
	for n := range morePages {
		files[fmt.Sprintf("content/more/%d.md", n)] = "# More"
	}
	return harness.SiteOf(t, files)
}

func (v version) isShown(t *testing.T, page *harness.Page) {
	t.Helper()
	page.Wait(`title => document.readyState === "complete" && document.title.includes(title)`, v.title)
	assert.Equal(t, v.colour, tableColour(page))
}

// offlinePage allows the errors of a browser that looks for an update and finds no host.
func offlinePage(t *testing.T) *harness.Page {
	page := harness.Chromium(t, harness.Desktop)
	page.Allow("sw.js", "fetching the script")
	return page
}

func cacheCount(page *harness.Page) int {
	return harness.Eval[int](page, `async () => (await caches.keys()).length`)
}

func TestUpdateIsOfferedAndKeepsTheGame(t *testing.T) {
	t.Parallel()
	a, b := versionA.build(t, 0), versionB.build(t, 0)
	server := harness.Serve(t, a)
	server.Intercept(hostWith(a, harness.SubPath, cachesTenMinutes))
	page := offlinePage(t)
	table := harness.OpenTable(page, server.URL+"#deal=1-5")
	table.Play(harness.ByKeys, harness.Moves(t, "d")...)
	page.WaitOffline()
	assert.False(t, page.Shows(playerUpdate), "a first visit is no update")

	server.Publish(b)
	server.Intercept(hostWith(b, harness.SubPath, cachesTenMinutes))
	page.Run(`() => { window.neverReloaded = true; dispatchEvent(new Event("focus")); }`)
	page.WaitFor(playerUpdate)
	table.Play(harness.ByKeys, harness.Moves(t, "d")...)
	assert.True(t, harness.Eval[bool](page, "window.neverReloaded === true"))

	server.Stop()
	page.Click(playerUpdate)
	versionB.isShown(t, page)
	table.WaitReady()
	table.Agree()
	page.Wait(`async () => (await caches.keys()).length === 1`)
}

func TestUpdateInOneTabLeavesAnotherWhole(t *testing.T) {
	t.Parallel()
	server := harness.Serve(t, versionA.build(t, 0))
	old := offlinePage(t)
	old.Visit(server.URL + "rules/")
	old.WaitOffline()

	server.Publish(versionB.build(t, 0))
	page := old.NewTab(harness.Desktop)
	harness.OpenTable(page, server.URL+"#deal=1-5")
	versionA.isShown(t, page)
	page.Click(playerUpdate)
	versionB.isShown(t, page)

	old.WaitFor(guideUpdate)
	versionA.isShown(t, old)
	assert.True(t, harness.Eval[bool](old, `async () => (await fetch(document.styleSheets[0].href)).ok`), "its own files are still served")
	assert.Equal(t, 2, cacheCount(old))

	old.Run(`selector => document.querySelector(selector).click()`, guideUpdate)
	versionB.isShown(t, old)
	old.Wait(`async () => (await caches.keys()).length === 1`)
}

func TestUpdateThatIsHalfUploadedChangesNothing(t *testing.T) {
	t.Parallel()
	a, b := versionA.build(t, 0), versionB.build(t, 0)
	server := harness.Serve(t, a)
	page := offlinePage(t)
	page.Allow("integrity", "404", "is missing")
	page.Visit(server.URL + "rules/")
	page.WaitOffline()

	stale, err := os.ReadFile(filepath.Join(a, "faq", "index.html"))
	require.NoError(t, err)
	server.Publish(b)
	cutShort := func(r *reply) { r.body = r.body[:len(r.body)/2] }
	for _, upload := range []struct {
		ending string
		damage hostHabit
	}{
		{".css", cutShort}, // first, before the browser has cached a whole one
		{"rules/index.html", cutShort},
		{"faq/index.html", func(r *reply) { r.body = stale }},
		{"webmanifest", func(r *reply) { r.status = http.StatusNotFound }},
	} {
		server.Intercept(hostWith(b, harness.SubPath, cachesTenMinutes, func(r *reply) {
			if strings.HasSuffix(r.name, upload.ending) {
				upload.damage(r)
			}
		}))
		assert.Equal(t, "redundant", harness.LookForUpdate(page), upload.ending)
	}
	assert.False(t, page.Shows(guideUpdate))
	assert.Equal(t, 1, cacheCount(page))

	server.Stop()
	harness.OpenTable(page, server.URL+"#deal=1-5")
	versionA.isShown(t, page)

	server.Intercept(nil)
	server.Start()
	harness.Until(t, "the finished upload to install", func() bool { return harness.LookForUpdate(page) == "installed" })
	page.Click(playerUpdate)
	versionB.isShown(t, page)
}

func TestUpdateLeavesANeighbourOnTheOriginAlone(t *testing.T) {
	t.Parallel()
	a, b := versionA.build(t, 0), versionB.build(t, 0)
	server := harness.ServeAt(t, a, "/")
	server.Intercept(hostWith(a, "/inner/"))
	page := offlinePage(t)
	for _, site := range []string{"", "inner/"} {
		page.Visit(server.URL + site + "rules/")
		page.WaitOffline()
		assert.False(t, page.Shows(guideUpdate))
	}

	page.Visit(server.URL + "rules/")
	page.WaitOffline()
	server.Publish(b)
	harness.Until(t, "the outer site's update", func() bool { return harness.LookForUpdate(page) == "installed" })
	page.Click(guideUpdate)
	versionB.isShown(t, page)
	page.Wait(`async () => (await caches.keys()).length === 2`)

	server.Stop()
	page.Visit(server.URL + "inner/faq/")
	versionA.isShown(t, page)
	page.Visit(server.URL + "faq/")
	versionB.isShown(t, page)
}

func TestOfflineCopyIsRestoredIfDeleted(t *testing.T) {
	t.Parallel()
	server := harness.Serve(t, harness.Site(t))
	page := offlinePage(t)
	page.Visit(server.URL + "rules/")
	page.WaitOffline()
	page.Run(`async () => { for (const name of await caches.keys()) await caches.delete(name); }`)
	page.Reload()
	page.Wait(`async url => Boolean(await caches.match(url))`, server.URL+"faq/")
}

func TestOfflineLargeSiteKeepsPagesAsTheyAreVisited(t *testing.T) {
	t.Parallel()
	server := harness.Serve(t, versionA.build(t, 150))
	page := offlinePage(t)
	page.Visit(server.URL + "rules/")
	page.WaitOffline()
	assert.NotContains(t, strings.Join(server.Requests(), " "), "more/")

	visit := func(name string) {
		page.Visit(server.URL + name)
		page.Wait(`async () => (await caches.match(location.href)) && caches.match(document.styleSheets[0].href)`)
	}
	visit("more/1/")
	server.Publish(versionB.build(t, 150))
	visit("more/2/")
	harness.Until(t, "the update", func() bool { return harness.LookForUpdate(page) == "installed" })

	server.Stop()
	for name, want := range map[string]version{"more/1/": versionA, "more/2/": versionB, "faq/": versionB} {
		page.Visit(server.URL + name)
		want.isShown(t, page)
	}
}
