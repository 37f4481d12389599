package e2e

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
		"with a home page": {siteOf(t, map[string]string{"content/index.md": "# Club"}), "play/"},
	} {
		t.Run(name, func(t *testing.T) {
			profile, win, underWay := harness.ProfileFolder(t), solutionOf(t, "1-5"), solutionOf(t, "2-5")
			page, kill := harness.ChromiumWithProfile(t, harness.Desktop, profile)
			page.Allow("sw.js", "fetching the script")
			p := (&player{&harness.Table{Page: page}, t, harness.Serve(t, *lastRelease)}).open(win.link)
			p.Rush(win.moves...)
			p.WaitStatus("won")
			p.open(underWay.link).Rush(underWay.moves[:20]...)
			p.Run(`document.querySelector('[data-action="mute"]').click()`)
			p.WaitOffline()
			before := p.Attribute("html", "data-wasm")

			p.server.Publish(next.site)
			p.Run(`dispatchEvent(new Event("focus"))`)
			p.WaitFor(playerUpdate)
			p.Rush(underWay.moves[20:25]...)
			p.waitSaved()
			p.server.Stop()
			p.Click(playerUpdate)
			p.Wait(`(before) => document.readyState === "complete" && document.documentElement.dataset.wasm !== before`, before)
			p.WaitReady()
			p.Agree()
			p.Wait(`async () => (await caches.keys()).length === 1`)
			p.Rush(underWay.moves[25:30]...)
			p.waitSaved()
			kill()

			page, _ = harness.ChromiumWithProfile(t, harness.Desktop, profile)
			page.Allow("sw.js", "fetching the script")
			p = p.beside(page).open(next.player)
			p.Agree()
			for range 12 { // back into the moves of the last release
				p.undo()
			}
			assert.Equal(t, "true", p.Attribute(`[data-action="mute"]`, "aria-pressed"))
			p.expectStats(map[string]string{"played-1": "1", "won-1": "1", "played-2": "1"})
			p.askHint()
			p.Visit(p.server.URL + "rules/")
			assert.True(t, isStyled(p.Page))
		})
	}
}
