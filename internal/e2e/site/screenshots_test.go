package site

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/spinneret/spinneret/internal/e2e/harness"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var screenshots = flag.Bool("screenshots", false, "redraw the pictures in docs/images, and the manifest's")

func TestScreenshots(t *testing.T) {
	if !*screenshots {
		t.Skip("redraws docs/images when given -screenshots")
	}
	phone := harness.Phone.InDark()
	phone.Scale = 2
	win := harness.SolutionOf(t, "4-3")
	for device, files := range map[harness.Device][]string{
		harness.Desktop: {"docs/images/desktop.webp", "static/icons/screenshot-wide.webp"},
		phone:           {"docs/images/phone.webp", "static/icons/screenshot-narrow.webp"},
	} {
		p := harness.OpenPlayer(t, device, win.Link)
		p.Rush(win.Moves[:36]...)
		p.AskHint()
		p.Run(`document.activeElement.blur()`) // the keyboard played, but its cursor is not the subject
		p.Settle()
		picture := harness.Call(p.Page, page.CaptureScreenshot, page.CaptureScreenshotParams{Format: "webp", Quality: new(int64(82))}).Data
		assert.Less(t, len(picture), 200_000, "too large for a README")
		for _, file := range files {
			require.NoError(t, os.WriteFile(filepath.Join(harness.Root(), file), picture, 0o644))
		}
	}
}
