package site

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spinneret/spinneret/internal/e2e/harness"
)

const article = "# Club night\n\n{{play 1-617}}\n\nDoors open[^a] at seven.\n\n- [x] Shuffle\n- [ ] Deal\n\n" +
	"> [!WARNING]\n> Bring cards.\n\nRun\n: Cards of one suit.\n\n" +
	"```spider\nposition: ??:8S/7S\nmoves: 2-1\n```\n\n{{chart levels}}\n\n[^a]: Usually.\n"

func TestAnArticle(t *testing.T) {
	t.Parallel()
	server := harness.Serve(t, harness.SiteOf(t, map[string]string{
		"content/site.yaml":   "languages: [he]\n",
		"content/night.md":    article,
		"content/night.he.md": article,
		"messages/he.json":    `{"guide.chart-hint": "רמז"}`,
	}))

	t.Run("has a table to play on", func(t *testing.T) {
		page := harness.Chromium(t, harness.Tablet)
		page.Visit(server.URL + "night/")
		const inFrame = `(s) => document.querySelector("iframe").contentDocument.querySelector(s)`
		page.Wait(inFrame+` !== null`, "[data-board][data-ready]")
		frame := page.Box("iframe")
		stock := harness.Eval[harness.Box](page, inFrame+`.getBoundingClientRect()`, "[data-stock]")
		page.Tap(harness.Finger, stock.Centre().Plus(frame.Left, frame.Top))
		page.Wait(inFrame+` !== null`, `[data-stock="4"]`)
	})

	t.Run("is mirrored but for its cards", func(t *testing.T) {
		page := harness.Chromium(t, harness.SmallPhone.WithoutScript())
		page.Visit(server.URL + "he/night/")
		assert.Equal(t, harness.SmallPhone.Width, harness.Eval[int](page, `document.documentElement.scrollWidth`))
		assert.Greater(t, page.Box(".panel").Left, page.Box(".panel + .panel").Left)
		assert.Less(t, page.Box(".column").Left, page.Box(".column + .column").Left)
	})

	t.Run("is accessible", func(t *testing.T) {
		page := harness.Chromium(t, harness.Phone.InDark())
		page.Visit(server.URL + "night/")
		page.Axe()
	})
}
