package site

import (
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheOfferToInstall(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Phone, "#deal=1-17")
	p.OpenDialog("menu")
	assert.False(t, p.Shows("[data-install-app], .install-how"))
	p.Run(`dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: async () => { window.prompted = true } }))`)
	p.Click("[data-install-app]")
	p.Wait(`window.prompted`)
	p.WaitGone("[data-install-app]")

	p.BeforeLoad(`navigator.standalone = false`) // as on an iPhone
	p.Reopen()
	p.OpenDialog("menu")
	p.WaitFor(".install-how")
}

func TestTheAppsShortcuts(t *testing.T) {
	t.Parallel()
	p := harness.OpenPlayer(t, harness.Phone, "#deal=4-3")
	manifest := harness.Call(p.Page, page.GetAppManifest, page.GetAppManifestParams{})
	assert.Empty(t, manifest.Errors)
	require.Len(t, manifest.Manifest.Shortcuts, 2)
	assert.Len(t, manifest.Manifest.Screenshots, 2)
	for _, shortcut := range manifest.Manifest.Shortcuts {
		p.Visit("about:blank")
		p.Open("#deal=4-3").WaitSaved()
		p.Visit(shortcut.URL)
		harness.Until(t, shortcut.Name, func() bool { return p.Shows("dialog[open]") || p.Deal().String() != "4-3" })
	}
}
