package site

import (
	"flag"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spinneret/spinneret/internal/e2e/harness"
)

var lastRelease = flag.String("last-release", "", "a folder that the last release built, to update a browser from")

func TestUpdateFromTheLastRelease(t *testing.T) {
	if *lastRelease == "" {
		t.Skip("docs/releasing.md says how to run this")
	}
	t.Parallel()
	for name, next := range map[string]struct{ site, player string }{
		"as it comes":      {harness.Site(t), ""},
		"with a home page": {harness.SiteOf(t, map[string]string{"content/index.md": "# Club"}), "play/"},
	} {
		t.Run(name, func(t *testing.T) {
			profile, win, underWay := harness.ProfileFolder(t), harness.SolutionOf(t, "1-5"), harness.SolutionOf(t, "2-5")
			page, kill := harness.ChromiumWithProfile(t, harness.Desktop, profile)
			page.Allow("sw.js", "fetching the script")
			p := page.VisitorOf(harness.Serve(t, *lastRelease)).Open(win.Link)
			p.Rush(win.Moves...)
			p.WaitStatus("won")
			p.Open(underWay.Link).Rush(underWay.Moves[:20]...)
			p.Run(`document.querySelector('[data-action="mute"]').click()`)
			p.WaitOffline()
			before := p.Attribute("html", "data-wasm")

			p.Server.Publish(next.site)
			p.Run(`dispatchEvent(new Event("focus"))`)
			p.WaitFor(playerUpdate)
			p.Rush(underWay.Moves[20:25]...)
			p.WaitSaved()
			p.Server.Stop()
			p.Click(playerUpdate)
			p.Wait(`(before) => document.readyState === "complete" && document.documentElement.dataset.wasm !== before`, before)
			p.WaitReady()
			p.Agree()
			p.Wait(`async () => (await caches.keys()).length === 1`)
			p.Rush(underWay.Moves[25:30]...)
			p.WaitSaved()
			kill()

			page, _ = harness.ChromiumWithProfile(t, harness.Desktop, profile)
			page.Allow("sw.js", "fetching the script")
			p = p.Beside(page).Open(next.player)
			p.Agree()
			for range 12 { // back into the moves of the last release
				p.Undo()
			}
			assert.Equal(t, "true", p.Attribute(`[data-action="mute"]`, "aria-pressed"))
			p.ExpectStats(map[string]string{"played-1": "1", "won-1": "1", "played-2": "1"})
			p.AskHint()
			p.Visit(p.Server.URL + "rules/")
			assert.True(t, isStyled(p.Page))
		})
	}
}
