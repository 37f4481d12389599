package site

import (
	"io"
	"os"
	"path/filepath"
	"runtime"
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

func TestNamesThatDifferOnlyInCaseAreWarnedOf(t *testing.T) {
	t.Parallel()
	assert.Contains(t, faultsOf(t, sources{"static/Rules/card.pdf": "a"}.small()), "/Rules and /rules differ only in letter case")
	assert.Contains(t, faultsOf(t, sources{"static/A.pdf": "a", "static/a.pdf": "b"}.small()), "/a.pdf and /A.pdf differ only in letter case")
	assert.Empty(t, faultsOf(t, sources{"static/Photos/A.pdf": "a", "static/Photos/b.pdf": "b"}.small()))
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
