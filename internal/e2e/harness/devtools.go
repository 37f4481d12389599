package harness

// What only Chromium's pages can do.

import (
	"context"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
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

// Context returns the tab's chromedp context, for what the harness lacks.
func (p *Page) Context() context.Context { return p.tab().ctx }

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

// NewTab opens a blank tab that shares this one's storage.
func (p *Page) NewTab(device Device) *Page {
	p.t.Helper()
	return openTab(p.t, p.tab().profile, device)
}

// Close closes the tab. Its storage stays, for NewTab.
func (p *Page) Close() { p.tab().close() }

// Allow lets the page log errors that contain any of the texts, in their message or URL.
func (p *Page) Allow(texts ...string) { p.tab().faults.allow(texts) }
