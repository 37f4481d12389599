package site

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/e2e/harness"
)

var guidePages = []string{
	"how-to-play/", "lessons/", "rules/", "strategy/", "review/", "difficulty/", "1-suit/", "2-suits/", "4-suits/",
	"relaxed-spider/", "spiderette/", "will-o-the-wisp/", "simple-simon/", "faq/",
}

// eachGuidePage visits the pages in one tab. The harness fails any request to another origin.
func eachGuidePage(t *testing.T, device harness.Device, check func(page *harness.Page, path string)) {
	server := harness.Serve(t, harness.Site(t))
	page := harness.Chromium(t, device)
	for _, path := range guidePages {
		page.Visit(server.URL + path)
		check(page, path)
	}
}

func TestGuidePagesAreLight(t *testing.T) {
	t.Parallel()
	const budget = 50_000
	eachGuidePage(t, harness.Desktop, func(page *harness.Page, path string) {
		total := gzippedSize(t, path+"index.html")
		assets := harness.Eval[[]string](page, `performance.getEntriesByType("resource")
			.filter((entry) => entry.initiatorType !== "other").map((entry) => entry.name)`)
		require.NotEmpty(t, assets)
		for _, asset := range assets {
			address, err := url.Parse(asset)
			require.NoError(t, err)
			total += gzippedSize(t, strings.TrimPrefix(address.Path, harness.SubPath))
		}
		t.Logf("%s: %d bytes gzipped, in %d files", path, total, 1+len(assets))
		assert.LessOrEqual(t, total, budget, path)
	})
}

func gzippedSize(t *testing.T, name string) int {
	data, err := os.ReadFile(filepath.Join(harness.Site(t), name))
	require.NoError(t, err)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(data)
	require.NoError(t, err)
	require.NoError(t, packer.Close())
	return packed.Len()
}

func TestGuideFitsASmallPhoneWithoutJavaScript(t *testing.T) {
	t.Parallel()
	diagrams := 0
	eachGuidePage(t, harness.SmallPhone.WithoutScript(), func(page *harness.Page, path string) {
		assert.True(t, page.Shows("h1") && page.Shows("article p"), path)
		assert.NotContains(t, page.Text("article"), "{{", path)
		assert.Equal(t, harness.SmallPhone.Width, harness.Eval[int](page, `document.documentElement.scrollWidth`), path)
		assert.Empty(t, harness.Eval[[]string](page, `[...document.querySelectorAll(".tableau .card")].filter((card) => {
			const box = card.getBoundingClientRect(), frame = card.closest(".tableau").getBoundingClientRect();
			return box.width < 22 || box.left < frame.left || box.right > frame.right;
		}).map((card) => card.closest("figure").textContent)`), "%s has cards that are tiny or out of their panel", path)
		diagrams += page.Count("figure.diagram")
	})
	assert.GreaterOrEqual(t, diagrams, 15)
}

func TestGuideIsAccessible(t *testing.T) {
	t.Parallel()
	for _, device := range []harness.Device{harness.Phone, harness.Desktop.InDark()} {
		t.Run(device.String(), func(t *testing.T) {
			t.Parallel()
			eachGuidePage(t, device, func(page *harness.Page, _ string) { page.Axe() })

			page := harness.Chromium(t, device)
			page.Visit(harness.ServeAt(t, harness.Site(t), "/").URL + "404.html")
			assert.Equal(t, "Page not found", page.Text("h1"))
			page.Axe()
		})
	}
}

func TestGuideReadsFromFirstPageToLast(t *testing.T) {
	t.Parallel()
	server := harness.Serve(t, harness.Site(t))
	page := harness.Chromium(t, harness.Desktop)
	page.Visit(server.URL + guidePages[0])
	page.Click(`.contents a[href="#controls"]`)
	page.Wait(`Math.abs(document.querySelector("#controls").getBoundingClientRect().top) < 50`)

	for _, path := range guidePages[1:] {
		page.Click(`a[rel="next"]`)
		page.Wait(`(url) => location.href === url && document.readyState === "complete"`, server.URL+path)
		assert.Equal(t, server.URL+path, harness.Eval[string](page, `document.querySelector('[aria-current="page"]').href`))
	}

	var faq struct{ MainEntity []struct{ Name string } }
	require.NoError(t, json.Unmarshal([]byte(page.Text(`script[type="application/ld+json"]`)), &faq))
	require.Len(t, faq.MainEntity, page.Count("article h3"))
	assert.Equal(t, page.Text("article h3"), faq.MainEntity[0].Name)
}
