package e2e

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

var screenshots = flag.Bool("screenshots", false, "redraw the pictures in docs/images")

func TestScreenshots(t *testing.T) {
	if !*screenshots {
		t.Skip("redraws docs/images when given -screenshots")
	}
	folder := filepath.Join(harness.Root(), "docs", "images")
	phone := harness.Phone.InDark()
	phone.Scale = 2
	win := solutionOf(t, "4-3")
	for name, device := range map[string]harness.Device{"desktop": harness.Desktop, "phone": phone} {
		p := openPlayer(t, device, win.link)
		p.Rush(win.moves[:60]...)
		p.askHint()
		p.Run(`document.activeElement.blur()`) // the keyboard played, but its cursor is not the subject
		p.Settle()
		picture := harness.Call(p.Page, page.CaptureScreenshot, page.CaptureScreenshotParams{Format: "webp", Quality: new(int64(82))}).Data
		assert.Less(t, len(picture), 200_000, "too large for a README")
		require.NoError(t, os.WriteFile(filepath.Join(folder, name+".webp"), picture, 0o644))
	}
}
