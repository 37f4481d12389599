package harness

// What only Chromium's pages can do.

import (
	"os"
	"path/filepath"
	"strconv"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

func (p *Page) tab() *tab {
	p.t.Helper()
	tab, ok := p.driver.(*tab)
	require.True(p.t, ok, "this step needs Chromium")
	return tab
}

// Call sends a DevTools command to the tab.
func Call[P, R any](p *Page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	result, err := call(p.tab(), command, params)
	require.NoError(p.t, err, command.Method)
	return result
}

// Emulate turns the tab into a device. On a loaded page it is a resize or a change of theme.
func (p *Page) Emulate(d Device) {
	p.t.Helper()
	p.hand = either(d.Touch, Finger, Mouse)
	Call(p, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: int64(d.Width), Height: int64(d.Height), DeviceScaleFactor: max(d.Scale, 1), Mobile: d.Touch,
	})
	Call(p, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: d.Touch, MaxTouchPoints: 5})
	Call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: d.NoScript})
	Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: either(d.Dark, "dark", "light")},
		{Name: "prefers-reduced-motion", Value: either(d.Motion, "no-preference", "reduce")},
		{Name: "forced-colors", Value: either(d.ForcedColours, "active", "none")},
	}})
}

// BeforeLoad runs statements in every later document, before its own scripts.
func (p *Page) BeforeLoad(statements string) {
	p.t.Helper()
	Call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: statements})
}

// FixShuffles makes the tab deal the same games in every run. A search for a
// good deal then takes the same work each time, and a failure can be repeated.
func (p *Page) FixShuffles() {
	p.t.Helper()
	// The window's name keeps the count through reloads, or a game would get an earlier one's ID.
	p.BeforeLoad(`{
		const fill = crypto.getRandomValues.bind(crypto);
		crypto.getRandomValues = (array) => array instanceof Uint32Array ? array.fill(Math.imul(++window.name, 0x9e3779b1)) : fill(array);
	}`)
}

// NewTab opens a blank tab that shares this one's storage.
func (p *Page) NewTab(device Device) *Page {
	p.t.Helper()
	return openTab(p.t, p.tab().profile, device)
}

// Close closes the tab. Its storage stays, for NewTab.
func (p *Page) Close() { p.tab().close() }

// Allow lets the page log errors that contain any of the texts, in their message or URL.
func (p *Page) Allow(texts ...string) { p.tab().faults.allow(texts) }

// callBrowser sends a command that concerns the tab's whole profile.
func callBrowser[P any](p *Page, command cdp.Command[P, cdp.Empty], params func(cdp.BrowserContextID) P) {
	p.t.Helper()
	_, err := chromedp.CallBrowser(p.tab().ctx, command, params(chromedp.FromContext(p.tab().profile).BrowserContextID))
	require.NoError(p.t, err, command.Method)
}

// AllowClipboard lets scripts read the clipboard, which all of a browser's tabs share.
func (p *Page) AllowClipboard() {
	p.t.Helper()
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		callBrowser(p, browser.SetPermission, func(profile cdp.BrowserContextID) browser.SetPermissionParams {
			return browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: name}, Setting: "granted", BrowserContextID: profile}
		})
	}
}

// ChooseFile picks a file for an <input type="file">.
func (p *Page) ChooseFile(selector, path string) {
	p.t.Helper()
	input := Call(p, runtime.Evaluate, runtime.EvaluateParams{Expression: "document.querySelector(" + strconv.Quote(selector) + ")"})
	Call(p, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, ObjectID: input.Result.ObjectID})
}

// Download clicks an element and returns the text of the file that arrives.
func (p *Page) Download(selector string) string {
	p.t.Helper()
	folder := p.t.TempDir()
	callBrowser(p, browser.SetDownloadBehavior, func(profile cdp.BrowserContextID) browser.SetDownloadBehaviorParams {
		return browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder, BrowserContextID: profile}
	})
	p.Click(selector)
	var text []byte
	Until(p.t, "a download", func() bool {
		if files, _ := filepath.Glob(filepath.Join(folder, "*")); len(files) == 1 && filepath.Ext(files[0]) != ".crdownload" {
			text, _ = os.ReadFile(files[0])
		}
		return len(text) > 0
	})
	return string(text)
}
