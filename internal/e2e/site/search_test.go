package site

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// searchable has a base URL, a home page and news, and so every kind of structured data.
var searchable = map[string]string{
	"content/site.yaml":   "base_url: https://example.org/spider/",
	"content/index.md":    "# Welcome",
	"content/news/cup.md": "---\ntitle: The cup\ndate: 2026-01-05\nlastmod: 2026-01-06\n---\nWe played.",
}

// Package schema-dts is schema.org's vocabulary as TypeScript types.
func TestStructuredDataKeepsToTheVocabulary(t *testing.T) {
	t.Parallel()
	types, tsc := harness.NodeModule(t, "schema-dts/dist/schema.js"), harness.NodeModule(t, ".bin/tsc")
	program := fmt.Sprintf("import type { Thing, WithContext } from %q;\n", types)
	data := regexp.MustCompile(`(?s)<script type="application/ld\+json">(.*?)</script>`)
	for _, page := range []string{"", "play", "faq", "2-suits", "news/cup"} {
		text, err := os.ReadFile(filepath.Join(harness.SiteOf(t, searchable), page, "index.html"))
		require.NoError(t, err)
		for _, match := range data.FindAllSubmatch(text, -1) {
			program += fmt.Sprintf("(%s) satisfies WithContext<Thing>;\n", match[1])
		}
	}
	for _, kind := range []string{"WebSite", "VideoGame", "Article", "BreadcrumbList", "FAQPage"} {
		assert.Contains(t, program, `"@type":"`+kind+`"`)
	}
	program += "// @ts-expect-error: so the check can fail\n" + `({ "@context": "https://schema.org", "@type": "Article", playMode: "" }) satisfies WithContext<Thing>;`

	check := exec.Command(tsc, "--noEmit", "--strict", "--skipLibCheck", "data.ts")
	check.Dir = harness.WriteSources(t, map[string]string{"data.ts": program})
	output, err := check.CombinedOutput()
	assert.NoError(t, err, "%s", output)
}

func TestTheHeaderIsOneRowAndItsMenuNeedsNoScript(t *testing.T) {
	t.Parallel()
	p := harness.NewVisitor(t, harness.Phone.WithoutScript())
	const mostHeight = 80 // a row of 44-pixel controls and its padding, but not two
	p.Visit(p.Server.URL + "rules/")
	assert.Less(t, p.Box(".masthead").Height, float64(mostHeight))
	assert.False(t, p.Shows(".chapters"))
	assert.True(t, harness.Eval[bool](p.Page, `(() => {
		for (const summary of [".opener summary", ".chapters details:nth-of-type(2) summary"]) document.querySelector(summary).click();
		return document.querySelector('.chapters [href$="2-suits/"]').checkVisibility();
	})()`))

	p.Emulate(harness.Device{Width: 960, Height: 700})
	for _, edition := range []string{"", "ru/", "ja/", "es/"} { // the longest words
		p.Visit(p.Server.URL + edition + "rules/")
		assert.True(t, p.Shows(".chapters summary"), edition)
		assert.Less(t, p.Box(".masthead").Height, float64(mostHeight), edition)
		assert.True(t, harness.Eval[bool](p.Page, `document.documentElement.scrollWidth <= innerWidth`), edition)
	}
}

// BenchmarkLighthouse reports Lighthouse's scores, out of 100, on its phone. npx fetches it.
func BenchmarkLighthouse(b *testing.B) {
	npx := harness.Need(b, "install Node.js", "npx")
	chromium := harness.Need(b, "install Chromium", "chromium", "chromium-browser", "google-chrome")
	server := harness.Serve(b, harness.Site(b))
	flags := "--headless --disable-gpu --disable-background-networking --disable-component-update"
	if os.Geteuid() == 0 {
		flags += " --no-sandbox" // it refuses to start as root otherwise
	}
	for name, page := range map[string]string{"table": "", "rules": "rules/", "2-suits": "2-suits/"} {
		run := exec.Command(npx, "--yes", "lighthouse@12.2.3", server.URL+page, "--quiet", "--output=json", "--no-enable-error-reporting",
			"--only-categories=seo,accessibility,best-practices", "--chrome-flags="+flags)
		run.Env, run.Stderr = append(os.Environ(), "CHROME_PATH="+chromium), b.Output()
		output, err := run.Output()
		require.NoError(b, err)
		var report struct {
			Categories map[string]struct{ Score float64 }
			Audits     map[string]struct{ Score *float64 }
		}
		require.NoError(b, json.Unmarshal(output, &report))
		for category, result := range report.Categories {
			b.ReportMetric(100*result.Score, name+"-"+category)
		}
		for audit, result := range report.Audits {
			if result.Score != nil && *result.Score < 1 {
				b.Logf("%s fails %s", name, audit)
			}
		}
	}
}
