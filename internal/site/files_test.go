package site

import (
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/site/output"
)

func TestALargeFileIsNeverHeldInMemory(t *testing.T) {
	const size = 64 << 20
	src, out := t.TempDir(), t.TempDir()
	require.NoError(t, os.CopyFS(src, sources{"content/final.md": "[Watch](final.mp4)", "content/final.mp4": "film"}.options().Source))
	require.NoError(t, os.Truncate(filepath.Join(src, "content", "final.mp4"), size))
	options := sources{}.small()
	options.Source = os.DirFS(src)
	built := mustBuild(t, options)
	assert.NotContains(t, built.Files, "final.mp4")
	assert.Greater(t, built.Size(), int64(size))

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for range 2 { // copied, and then compared
		require.NoError(t, output.Write(t.Context(), out, built, func() {}))
	}
	runtime.ReadMemStats(&after)
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(size/2))

	written, err := os.Open(filepath.Join(out, "final.mp4"))
	require.NoError(t, err)
	defer written.Close()
	start, err := io.ReadAll(io.LimitReader(written, 4))
	require.NoError(t, err)
	assert.Equal(t, "film", string(start))
	end, err := written.Seek(0, io.SeekEnd)
	require.NoError(t, err)
	assert.EqualValues(t, size, end)
}

func TestNamesMustWorkOnEverySystem(t *testing.T) {
	t.Parallel()
	faults := faultsOf(t, sources{
		"content/About.md": "---\naliases: [/About/, /a:b/]\n---\n", "content/C# tips.md": "", "content/Why play?.md": "", "content/aux.md": "",
		"content/e.v./a.md": "", "static/COM1.pdf": "", "static/A.pdf": "", "static/a.pdf": "", "static/SW.js": "", "static/Rules/card.pdf": "",
		"content/" + strings.Repeat("n", 241) + ".md": "",
	}.small())
	for _, want := range []string{
		"content/About.md:1:1: error: /About/index.html and /about/index.html differ only in letter case",
		`content/About.md:1:1: error: /a:b cannot be published, as Windows or some hosts refuse ":"`,
		`content/C# tips.md:1:1: error: /c#-tips cannot be published`,
		`content/Why play?.md:1:1: error: /why-play? cannot be published`,
		`content/aux.md:1:1: error: /aux cannot be published, as Windows keeps that name`,
		`content/e.v./a.md:1:1: error: /e.v. cannot be published, as Windows drops a dot`,
		`static/COM1.pdf:1:1: error:`, `static/A.pdf:1:1: error: /A.pdf and /a.pdf differ`, `static/SW.js:1:1: error: /SW.js and /sw.js differ`,
		`static/Rules/card.pdf:1:1: warning: /Rules and /rules differ`, "longer than 240 bytes",
	} {
		assert.Contains(t, faults, want)
	}
	assert.Empty(t, faultsOf(t, sources{"static/Photos/A.pdf": "a", "static/Photos/b.pdf": "b", "content/auxiliary 100%.md": ""}.small()))
}

func TestOddNamesAreFaultsOrPages(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"content/ .md", "content/news/  .md", "content/ /index.md"} {
		assert.Regexp(t, `\.md.*error`, faultsOf(t, sources{name: "# Blank"}.small()), name)
	}
	built := mustBuild(t, sources{"content/4913/index.md": "# A year far off", "content/news/4913": "Vim's"}.small())
	assert.Contains(t, built.Files, "4913/index.html")
	assert.NotContains(t, built.Files, "news/4913")
}
