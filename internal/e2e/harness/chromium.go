package harness

import (
	"context"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

var (
	sharedChromium struct {
		once    sync.Once
		browser context.Context
		err     error
	}
	closeSharedChromium = func() {}
)

// Chromium opens a blank tab with storage of its own. The test fails if the
// page logs an error, breaks its content security policy or calls another origin.
func Chromium(t testing.TB, device Device) *Page {
	t.Helper()
	SkipIfShort(t)
	// The shell is the same engine without the windows, and takes a quarter less time.
	program, err := exec.LookPath("chromium-headless-shell")
	if err != nil {
		program = findChromium(t)
	}
	shared := &sharedChromium
	shared.once.Do(func() { shared.browser, closeSharedChromium, shared.err = launchChromium(program) })
	require.NoError(t, shared.err, "starting %s", program)

	// No tab owns the storage, so it outlives any that a test closes.
	made, err := chromedp.CallBrowser(shared.browser, target.CreateBrowserContext, target.CreateBrowserContextParams{})
	require.NoError(t, err)
	profile, cancel := chromedp.NewContext(shared.browser, chromedp.WithExistingBrowserContext(made.BrowserContextID))
	t.Cleanup(func() {
		cancel()
		chromedp.CallBrowser(shared.browser, target.DisposeBrowserContext, target.DisposeBrowserContextParams(made))
	})
	return openTab(t, profile, device)
}

// ChromiumWithProfile starts a browser of its own, which keeps its storage in
// a folder, and returns its tab and a function that kills it without warning.
func ChromiumWithProfile(t testing.TB, device Device, folder string) (page *Page, kill func()) {
	t.Helper()
	browser, closeBrowser, err := launchChromium(findChromium(t), chromedp.UserDataDir(folder))
	t.Cleanup(closeBrowser)
	require.NoError(t, err)
	return openTab(t, browser, device), func() {
		require.NoError(t, chromedp.FromContext(browser).Browser.Process().Kill())
		closeBrowser()
	}
}

func findChromium(t testing.TB) string {
	t.Helper()
	return Need(t, "install Chromium or Chrome (Debian: apt install chromium)",
		"chromium", "chromium-browser", "google-chrome", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		`C:\Program Files\Google\Chrome\Application\chrome.exe`)
}

func launchChromium(program string, extra ...chromedp.ExecAllocatorOption) (context.Context, func(), error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program),
		chromedp.StartTimeout(*patience),
		chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // it refuses to start as root otherwise
		// Each window would otherwise start renderers for a toolbar that nobody sees, at a second of CPU apiece.
		chromedp.Flag("disable-features", "Translate,InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
		// A headless browser claims to have no mouse; touch emulation overrides this.
		chromedp.Flag("blink-settings", "primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4"),
	)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(options, extra...)...)
	browser, _ := chromedp.NewContext(allocator, chromedp.WithErrorf(func(string, ...any) {}))
	return browser, sync.OnceFunc(func() {
		chromedp.Cancel(browser)
		stop()
	}), chromedp.Do(browser)
}

// ProfileFolder returns an empty folder for a browser's profile. Unlike
// t.TempDir it is removed after the whole run, when the browser's last helper
// process has stopped writing to it.
func ProfileFolder(t testing.TB) string {
	t.Helper()
	folder, err := os.MkdirTemp(scratch, "profile-")
	require.NoError(t, err)
	return folder
}
