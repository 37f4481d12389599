package site

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spinneret/spinneret/internal/e2e/harness"
)

const languageMissing = "[data-language-missing]"

func clubWith(t *testing.T, notice string) string {
	return harness.SiteOf(t, map[string]string{"content/site.yaml": "languages: [de, fr]", "content/index.md": "# " + notice})
}

func TestAReaderSeesTodaysPageOrElseTheCopy(t *testing.T) {
	t.Parallel()
	server := harness.Serve(t, clubWith(t, "Spring"))
	page := offlinePage(t)
	page.Allow("503")
	page.Visit(server.URL)
	page.WaitOffline()

	server.Publish(clubWith(t, "Summer"))
	page.Reload()
	assert.Equal(t, "Summer", page.Text("h1"))
	harness.Until(t, "the update", func() bool { return harness.LookForUpdate(page) == "installed" })
	harness.OpenTable(page, server.URL+"play/#deal=1-5").WaitFor(playerUpdate)

	for trouble, host := range map[string]func(http.ResponseWriter, *http.Request){
		"fails": func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) },
		"hangs": func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
		"stalls": func(w http.ResponseWriter, r *http.Request) {
			w.Write([]byte("<!doctype html><h1>Aut"))
			w.(http.Flusher).Flush()
			<-r.Context().Done()
		},
	} {
		server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
			if r.URL.Path == harness.SubPath {
				host(w, r)
			}
			return r.URL.Path == harness.SubPath
		})
		page.Visit(server.URL + "?" + trouble)
		assert.Equal(t, "Summer", page.Text("h1"), "when the host %s", trouble)
		assert.False(t, page.Shows(guideUpdate))
	}
}

func TestASiteThatHasMovedLetsTheGamesGoAlong(t *testing.T) {
	t.Parallel()
	site := clubWith(t, "Spring")
	old, moved := harness.Serve(t, site), harness.ServeAt(t, site, "/")
	player, reader := offlinePage(t), offlinePage(t)
	player.Allow("redirect")
	reader.Allow("redirect")
	harness.OpenTable(player, old.URL+"play/#deal=1-5").PlayMoves(harness.ByKeys, "d")
	player.WaitOffline()
	reader.Visit(old.URL + "rules/")
	reader.WaitOffline()
	old.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		http.Redirect(w, r, moved.URL+strings.TrimPrefix(r.URL.Path, harness.SubPath), http.StatusMovedPermanently)
		return true
	})

	reader.Run(`location.reload()`)
	reader.Wait(`url => location.href === url`, moved.URL+"rules/")

	player.Emulate(harness.Phone)
	player.Visit(old.URL)
	player.WaitFor("[data-moved]")
	player.Keep("guide")
	player.Click("[data-moved] a")
	assert.Contains(t, player.Download(harness.Offer("export")), "deal=1-5")
	player.Keep("player")
	player.Click(harness.Offer("new-address"))
	player.Wait(`url => location.href === url`, moved.URL+"play/")
}

func TestALanguageThatIsNotKeptLeavesTheChosenOne(t *testing.T) {
	t.Parallel()
	server := harness.Serve(t, clubWith(t, "Spring"))
	page := offlinePage(t)
	page.Emulate(harness.Phone)
	page.Allow("/fr/", "/hashed/", "404") // the 404 page first tries the root of the host
	isAt := func(path string) {
		page.Wait(`url => location.href === url && document.readyState === "complete"`, server.URL+path)
	}
	table := harness.OpenTable(page, server.URL+"play/#deal=1-5")
	pick := func(code string) {
		table.WaitReady()
		table.OpenDialog("menu")
		page.Click(".languages summary")
		page.Click(`.languages [data-language="` + code + `"]`)
	}
	page.WaitOffline()
	pick("de")
	isAt("de/play/")
	page.WaitOffline()

	page.Visit(server.URL + "no/such/page")
	isAt("de/404.html")

	server.Stop()
	page.Visit(server.URL + "de/play/")
	pick("fr")
	page.WaitText("dialog[open] "+languageMissing, "Diese Sprache")
	page.Keep("missing")
	page.Click(languageMissing + " button")
	page.WaitGone(languageMissing)

	page.Visit(server.URL + "fr/rules/")
	isAt("de/rules/")
	page.WaitFor(languageMissing)
}
