package languages

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// partlyGerman is a site whose German has a few messages of its own. The others are ours, or else borrowed.
var partlyGerman = map[string]string{
	"content/site.yaml": "languages: [de, sv]",
	"messages/de.json":  `{"site.language.offer": "Auch auf Deutsch.", "site.language.accept": "Zu Deutsch"}`,
	"messages/sv.json":  `{"label.undo": "Ångra", "column.card": "{Card}!", "move.no-undo": "Inget att ångra."}`,
}

func prefer(page *harness.Page, languages ...string) {
	list, _ := json.Marshal(languages)
	page.BeforeLoad(`Object.defineProperty(navigator, "languages", { value: ` + string(list) + ` })`)
}

func waitAt(p *harness.Visitor, path string) {
	p.T.Helper()
	p.Wait(`(address) => location.href === address && document.readyState === "complete"`, p.Server.URL+path)
}

func TestChoosingALanguage(t *testing.T) {
	t.Parallel()
	site := harness.SiteOf(t, partlyGerman)
	visitor := func(t *testing.T, languages ...string) *harness.Visitor {
		p := harness.Chromium(t, harness.Phone).VisitorOf(harness.Serve(t, site))
		prefer(p.Page, languages...)
		return p
	}

	t.Run("a first visit is offered its own, which is then remembered", func(t *testing.T) {
		t.Parallel()
		p := visitor(t, "fi", "de-AT", "en")
		p.Visit(p.Server.URL + "rules/#scoring")
		p.WaitText(`.language-offer[lang="de"]`, "Auch auf Deutsch.")
		waitAt(p, "rules/#scoring")
		p.Axe()
		p.Click(".language-offer a")
		waitAt(p, "de/rules/#scoring")
		assert.False(t, p.Shows(".language-offer"))

		p.Visit(p.Server.URL + "#deal=1-17")
		waitAt(p, "de/")
		p.WaitText("[data-deal]", "1-17")

		// An installed app starts at the address that it was installed from.
		app := p.Beside(p.NewTab(harness.Phone))
		app.BeforeLoad(`{ const real = matchMedia; window.matchMedia = (query) => real(query.includes("standalone") ? "all" : query) }`)
		app.Visit(p.Server.URL + "sv/")
		waitAt(app, "de/")
	})

	t.Run("an offer that is declined does not come again", func(t *testing.T) {
		t.Parallel()
		p := visitor(t, "de").Open("#deal=1-17")
		p.Click(".language-offer button")
		p.WaitGone(".language-offer")
		p.Visit(p.Server.URL + "rules/")
		waitAt(p, "rules/")
		assert.False(t, p.Shows(".language-offer"))
	})

	t.Run("the switcher keeps this tab's game", func(t *testing.T) {
		t.Parallel()
		p := visitor(t, "en-US").Open("#deal=4-3")
		assert.False(t, p.Shows(".language-offer"))
		p.PlayMoves(harness.ByKeys, "d")
		p.WaitSaved()
		other := p.Beside(p.NewTab(harness.Phone)).Open("#deal=1-17")
		other.PlayMoves(harness.ByKeys, "d")
		other.WaitSaved()
		other.Close()

		for _, to := range []struct{ code, path string }{{"de", "de/"}, {"en", ""}} {
			p.OpenDialog("menu")
			p.Click(".languages summary")
			p.Click(`.languages [data-language="` + to.code + `"]`)
			p.WaitFor(`html[lang^="` + to.code + `"] [data-board][data-ready]`)
			waitAt(p, to.path)
			p.Agree()
		}
	})

	t.Run("what has not been translated is marked", func(t *testing.T) {
		t.Parallel()
		p := visitor(t, "sv").Open("sv/#deal=4-3")
		p.Press("u")
		p.WaitText("[aria-live]", "Inget att ångra.")
		assert.Zero(t, p.Count("[aria-live] [lang]"))
		p.AskHint()
		p.WaitFor(`[data-message] [lang="en-GB"]`)
		p.WaitFor(`[data-action="hint"] [lang="en-GB"]`)
		p.Press("1", "ArrowUp", "Escape", "d")
		p.Settle()
		shown := strings.Join(p.Words("kbd"), "\n")
		require.Contains(t, shown, "Ångra")
		assert.NotRegexp(t, `[\x{2060}\x{2068}\x{2069}]`, shown)
	})
}

func TestABrowsersLanguagesMayBeAnything(t *testing.T) {
	t.Parallel()
	server := harness.Serve(t, harness.SiteOf(t, map[string]string{"content/site.yaml": "languages: [zh, zh-TW, pt-BR, pt-PT]"}))
	p := harness.Chromium(t, harness.Phone).VisitorOf(server)
	for wanted, offered := range map[string]string{"zh-HK": "zh-TW", "zh-SG": "zh", "pt_PT.UTF-8": "pt-PT", "pt": "pt-BR"} {
		tab := p.Beside(p.NewTab(harness.Phone))
		prefer(tab.Page, "", "C", "*", wanted)
		tab.Visit(server.URL + "rules/")
		tab.WaitFor(".language-offer")
		assert.Equal(t, offered, tab.Attribute(".language-offer", "lang"), wanted)
		tab.Close()
	}

	prefer(p.Page, "en-", "en-US@posix")
	p.Open("#deal=1-17")
	p.OpenDialog("new")
	p.Choose(`[value="daily"]`)
	p.WaitFor(`.calendar [data-list] > :not(template)`)
	p.Press("Escape")
	p.PlayMoves(harness.ByKeys, "d")
}
