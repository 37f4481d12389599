package site

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/e2e/harness"
)

// noise returns a PNG that does not compress, of about four bytes a pixel.
func noise(t *testing.T, side int) string {
	picture := image.NewNRGBA(image.Rect(0, 0, side, side))
	rand.NewChaCha8([32]byte{}).Read(picture.Pix)
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, picture))
	return file.String()
}

// silence returns a WAV file.
func silence(seconds uint32) string {
	const rate = 8000
	size := rate * seconds
	var file bytes.Buffer
	for _, field := range []any{
		[]byte("RIFF"), 36 + size, []byte("WAVEfmt "), uint32(16), []uint16{1, 1}, []uint32{rate, rate}, []uint16{1, 8},
		[]byte("data"), size, make([]byte, size),
	} {
		binary.Write(&file, binary.LittleEndian, field)
	}
	return file.String()
}

// isKept waits until the offline copy has a file whose address contains some text.
func isKept(page *harness.Page, text string) {
	page.Wait(`async (text) => {
		for (const name of await caches.keys()) {
			if ((await (await caches.open(name)).keys()).some(({ url }) => url.includes(text))) return true;
		}
	}`, text)
}

func TestOfflinePageKeepsItsPicturesSoundAndLinkedFiles(t *testing.T) {
	t.Parallel()
	dir := harness.SiteOf(t, map[string]string{
		"content/site.yaml": "raw_html: true",
		// The large picture is too far down to be loaded, and too large for a first visit.
		"content/final.md": "![Badge](badge.png) [Table](table.html)\n\n<audio src=\"talk.wav\"></audio>\n\n" +
			strings.Repeat("A round.\n\n", 400) + "![Hall](hall.png)",
		"content/badge.png":  noise(t, 2),
		"content/hall.png":   noise(t, 760),
		"content/talk.wav":   silence(30),
		"content/table.html": `<!doctype html><link rel="icon" href="data:,"><h1>Results</h1><a href="final/">Back</a>`,
	})
	server := harness.Serve(t, dir)
	server.Intercept(hostWith(dir, harness.SubPath, rewritesHTML))
	page := offlinePage(t)
	page.Visit(server.URL + "final/")
	page.WaitOffline()
	server.Stop()

	page.Reload()
	assert.Equal(t, []int{2, 760}, harness.Eval[[]int](page, `() => Promise.all([...document.querySelectorAll("main img")].map(async (image) => {
		image.loading = "eager";
		await image.decode();
		return image.naturalWidth;
	}))`))

	page.Wait(`() => { const { duration, seekable } = document.querySelector("audio"); return duration === 30 && seekable.end(0) === 30 }`)
	page.Allow("416")
	for asked, want := range map[string]string{
		"bytes=8-11":     "206 bytes 8-11/240044 4",
		"bytes=240040-":  "206 bytes 240040-240043/240044 4",
		"bytes=-3":       "206 bytes 240041-240043/240044 3",
		"bytes=0-999999": "206 bytes 0-240043/240044 240044",
		"bytes=240044-":  "416 bytes */240044 0",
	} {
		assert.Equal(t, want, harness.Eval[string](page, `async (Range) => {
			const response = await fetch("../talk.wav", { headers: { Range } });
			return [response.status, response.headers.get("Content-Range"), (await response.blob()).size].join(" ");
		}`, asked))
	}

	page.Visit(server.URL + "table.html")
	assert.Equal(t, "Results", page.Text("h1"))
}

func TestOfflineCopyOutlivesAClearedCacheAndAnUpdateLeftWaiting(t *testing.T) {
	t.Parallel()
	server := harness.Serve(t, versionA.build(t, 0))
	page := offlinePage(t)
	page.Allow("integrity", "404", "is missing", "/hashed/") // the 404 page first tries the root of the host
	page.Visit(server.URL + "rules/")
	page.WaitOffline()
	page.Run(`async () => { for (const name of await caches.keys()) await caches.delete(name); }`)
	server.Publish(versionB.build(t, 0))
	page.Reload()
	harness.Until(t, "the update", func() bool { return harness.LookForUpdate(page) == "installed" })
	page.WaitOffline()
	server.Stop()

	page.Visit(server.URL + "faq/")
	versionB.isShown(t, page)
	harness.OpenTable(page, server.URL+"#deal=1-5")

	page.Visit(server.URL + "rlues/scoring")
	assert.Equal(t, http.StatusNotFound, harness.Eval[int](page, `performance.getEntriesByType("navigation")[0].responseStatus`))
	page.Wait(`url => document.querySelector("main a").href === url`, server.URL)
	harness.Until(t, "the style sheet", func() bool { return isStyled(page) })
}

func TestOfflineCopyForgetsAHostsWrongPolicy(t *testing.T) {
	t.Parallel()
	server := harness.Serve(t, harness.Site(t))
	server.Intercept(func(w http.ResponseWriter, _ *http.Request) bool {
		w.Header().Set("Content-Security-Policy", "script-src 'self'; frame-ancestors 'none'") // which forbids WebAssembly
		return false
	})
	page := offlinePage(t)
	page.Allow("inline script")
	page.Visit(server.URL + "rules/")
	page.WaitOffline()

	server.Intercept(nil)
	harness.OpenTable(page, server.URL+"#deal=1-5").Play(harness.ByKeys, harness.Moves(t, "d")...)
	assert.Equal(t, "frame-ancestors 'none'", harness.Eval[string](page, `async () => (await fetch("./")).headers.get("Content-Security-Policy")`))
}

func TestOfflineCopyHoldsWhatTheVisitorChose(t *testing.T) {
	t.Parallel()
	server := harness.Serve(t, clubWith(t, "Spring"))
	asked := func() string { return " " + strings.Join(server.Requests(), " ") }
	page := offlinePage(t)
	harness.OpenTable(page, server.URL+"de/play/#deal=1-5")
	page.WaitOffline()
	assert.NotRegexp(t, ` (rules/|play/|fr/)`, asked())

	page.Visit(server.URL + "fr/")
	page.WaitOffline()

	server.Publish(clubWith(t, "Summer"))
	harness.Until(t, "the update", func() bool { return harness.LookForUpdate(page) == "installed" })
	assert.NotRegexp(t, ` (rules/|play/)`, asked())
	server.Stop()
	page.Click(guideUpdate)
	page.Wait(`async () => (await caches.keys()).length === 1`)
	isKept(page, "hashed/tartan-")

	for _, language := range []string{"de/", "fr/"} {
		page.Visit(server.URL + language)
		page.WaitText("h1", "Summer")
		harness.OpenTable(page, server.URL+language+"play/#deal=1-5")
	}
	for _, file := range []string{"weights", "puzzles"} {
		assert.True(t, harness.Eval[bool](page, `async (file) => (await fetch(document.documentElement.dataset[file])).ok`, file))
	}

	harness.OpenTable(page, server.URL+"play/#deal=1-6")
	assert.Regexp(t, fmt.Sprintf("^%s(de|fr)/play/$", harness.SubPath), harness.Eval[string](page, "location.pathname"), "a language that is kept stands in")
	assert.Contains(t, page.Text("[data-deal]"), "1-6")
}
