package harness

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMain(m *testing.M) { Main(m) }

func serveHTML(t *testing.T, body string) *Server {
	dir := t.TempDir()
	html := `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">` + body
	require.NoError(t, os.WriteFile(filepath.Join(dir, "index.html"), []byte(html), 0o644))
	return Serve(t, dir)
}

// complaints stands in for a test that is meant to fail.
type complaints struct {
	testing.TB
	text *strings.Builder
}

func (c complaints) Errorf(format string, args ...any) { fmt.Fprintf(c.text, format+"\n", args...) }

func TestAFaultyPageFailsItsTest(t *testing.T) {
	findChromium(t)
	var text strings.Builder
	other := serveHTML(t, "")
	t.Run("page", func(t *testing.T) {
		page := Chromium(complaints{t, &text}, Desktop)
		page.Visit(serveHTML(t, `<meta http-equiv="Content-Security-Policy" content="style-src 'none'">
			<p style="color: red"><img src="`+other.URL+`">
			<script>console.error("logged"); console.error("expected"); throw new Error("thrown")</script>`).URL)
		page.Allow("expected")
		page.Wait(`new Promise((resolve) => new PerformanceObserver(() => setTimeout(resolve, 0, true)).observe({ type: "resource", buffered: true }))`)
	})
	for _, fault := range []string{"logged", "thrown", "Content Security Policy", "another origin"} {
		assert.Contains(t, text.String(), fault)
	}
	assert.NotContains(t, text.String(), `"expected"`)
}

func TestAxeFindsAFault(t *testing.T) {
	var text strings.Builder
	page := Chromium(complaints{t, &text}, Desktop)
	page.Visit(serveHTML(t, "<button></button>").URL)
	page.Axe()
	assert.Contains(t, text.String(), "button-name")
}

func TestInputIsRealAndOfTheRightKind(t *testing.T) {
	page := Chromium(t, Phone)
	page.Visit(serveHTML(t, `<body style="height: 90vh; touch-action: none"><input><script>
		const seen = [];
		onpointerup = onkeydown = (e) => e.isTrusted && seen.push(e.pointerType ?? (e.ctrlKey ? "^" : "") + e.key);
	</script>`).URL)
	for _, pointer := range []Pointer{Mouse, Finger, Pen} {
		page.Drag(pointer, Point{50, 200}, Point{200, 300})
	}
	page.Click("input")
	page.Press("a", "Space", "?", "Control+b", "Enter", "ArrowUp")
	assert.Equal(t, []string{"mouse", "touch", "pen", "touch", "a", " ", "?", "^b", "Enter", "ArrowUp"}, Eval[[]string](page, "seen"))
	assert.Equal(t, "a ?", Eval[string](page, `document.querySelector("input").value`))
}

func TestAStoppedServerAnswersNothing(t *testing.T) {
	server := serveHTML(t, `<a href="?next">next</a>`)
	page := Chromium(t, Desktop.WithoutScript())
	page.Visit(server.URL)
	page.Click("a")
	page.Wait(`location.search === "?next"`)
	server.Stop()
	assert.Error(t, page.driver.navigate(server.URL))
}
