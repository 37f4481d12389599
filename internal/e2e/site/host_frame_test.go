package site

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// probe tells the page around a frame what it cannot see for itself.
const probe = `setInterval(() => {
	const stock = document.querySelector("[data-stock]");
	if (!document.querySelector("[data-board][data-ready]")) return;
	const { x, y, width, height } = stock.getBoundingClientRect();
	const deal = document.querySelector("[data-deal]").textContent;
	parent.postMessage({ deal, rows: stock.dataset.stock, x: x + width / 2, y: y + height / 2 }, "*");
}, 20)`

// framingPage puts the manual's iframe for a game's URL into a page.
func framingPage(t *testing.T, game string) string {
	manual, err := os.ReadFile(filepath.Join(harness.Root(), "docs", "deploy.md"))
	require.NoError(t, err)
	frame := regexp.MustCompile(`(?s)<iframe .*?</iframe>`).FindString(string(manual))
	return `<!doctype html><link rel="icon" href="data:,"><script>onmessage = ({ data }) => (window.table = data)</script>` +
		strings.Replace(frame, "https://spider.example.com/", game, 1)
}

func TestHostLetsOnlyTheNamedOriginsFrameTheGame(t *testing.T) {
	t.Parallel()
	pages := t.TempDir()
	friend, stranger := harness.ServeAt(t, pages, "/"), harness.ServeAt(t, pages, "/")
	// By another name it is another site, not only another origin, and so its frames get storage of their own.
	friendURL := strings.Replace(friend.URL, "127.0.0.1", "localhost", 1)
	dir := harness.SiteOf(t, map[string]string{"content/site.yaml": fmt.Sprintf("framed_by: [%q]", friendURL), "static/probe.js": probe})
	game := harness.Serve(t, dir)
	game.Intercept(hostWith(dir, harness.SubPath, obeysHeaders(t, dir), func(r *reply) {
		if r.name == "index.html" {
			r.body = bytes.Replace(r.body, []byte("</body>"), []byte(`<script src="probe.js"></script></body>`), 1)
		}
	}))
	harness.WriteSource(t, pages, "index.html", framingPage(t, game.URL))
	page := harness.Chromium(t, harness.Desktop)
	page.Allow("request to another origin: "+game.URL, "frame-ancestors")

	page.Visit(stranger.URL)
	page.Wait(`performance.getEntriesByType("resource").some(({ initiatorType }) => initiatorType === "iframe")`)
	assert.Equal(t, []string{""}, game.Requests(), "the page is refused before it loads anything")

	page.Visit(friendURL)
	page.Wait(`window.table?.deal.includes("1-617") && table.rows === "5"`)
	frame, stock := page.Box("iframe"), harness.Eval[harness.Point](page, "table")
	page.Tap(harness.Mouse, stock.Plus(frame.Left, frame.Top))
	page.Wait(`table.rows === "4"`)
	assert.NotContains(t, game.Requests(), "sw.js", "a reader of someone else's page is spared the offline copy")
}

func TestOfflineArticleKeepsItsTable(t *testing.T) {
	t.Parallel()
	dir := harness.SiteOf(t, map[string]string{"content/index.md": "# Club\n\n{{play 1-617}}"})
	server := harness.Serve(t, dir)
	server.Intercept(hostWith(dir, harness.SubPath, obeysHeaders(t, dir)))
	page := offlinePage(t)
	page.Visit(server.URL)
	page.WaitOffline()
	server.Stop()
	page.Reload()
	page.Wait(`frames[0].document.querySelector("[data-board][data-ready]") && frames[0].document.querySelector("[data-deal]").textContent.includes("1-617")`)
	assert.Equal(t, "_blank", harness.Eval[string](page, `() => {
		frames[0].addEventListener("click", (event) => event.preventDefault());
		const link = frames[0].document.querySelector('a[href$="rules/"]');
		link.click();
		return link.target;
	}`), "the guide opens outside the frame")
}
