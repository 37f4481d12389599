package e2e

import (
	"testing"

	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/stretchr/testify/assert"
)

func TestTheOfferToInstall(t *testing.T) {
	t.Parallel()
	p := openPlayer(t, harness.Phone, "#deal=1-17")
	p.openDialog("menu")
	assert.False(t, p.Shows("[data-install-app], .install-how"))
	p.Run(`dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: async () => { window.prompted = true } }))`)
	p.Click("[data-install-app]")
	p.Wait(`window.prompted`)
	p.WaitGone("[data-install-app]")

	p.BeforeLoad(`navigator.standalone = false`) // as on an iPhone
	p.reload()
	p.openDialog("menu")
	p.WaitFor(".install-how")
}
