package output

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A folder's files and their text. A name that ends in a slash is an empty folder.
type folder map[string]string

func (f folder) bytes() map[string][]byte {
	files := map[string][]byte{}
	for name, text := range f {
		files[name] = []byte(text)
	}
	return files
}

func (f folder) putIn(t *testing.T, dir string) string {
	for name, text := range f {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	return dir
}

func read(t *testing.T, dir string) folder {
	found, fsys := folder{}, os.DirFS(dir)
	require.NoError(t, fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if inside, _ := fs.ReadDir(fsys, name); entry.IsDir() && len(inside) == 0 && name != "." {
			found[name+"/"] = ""
		} else if data, err := fs.ReadFile(fsys, name); err == nil && name != ledgerFile {
			found[name] = string(data)
		}
		return err
	}))
	return found
}

var (
	siteA = folder{"index.html": "A", "same.css": "same", "old/deep/index.html": "A", "swap": "file", "back/index.html": "folder"}
	siteB = folder{"index.html": "B", "same.css": "same", "new/index.html": "B", "swap/index.html": "folder", "back": "file"}
)

func TestOnlyItsOwnFilesAreRemoved(t *testing.T) {
	dir := folder{".git/index.html": "git", "CNAME": "example.com", ".nojekyll": "\n"}.putIn(t, t.TempDir())
	require.NoError(t, Write(dir, folder{"a/index.html": "A", "b/c/index.html": "A", "CNAME": "example.com", ".nojekyll": ""}.bytes()))
	folder{"a/notes.txt": "mine", "google123.html": "mine"}.putIn(t, dir)

	require.NoError(t, Write(dir, folder{"index.html": "B"}.bytes()))
	assert.Equal(t, folder{
		".git/index.html": "git", "CNAME": "example.com", ".nojekyll": "\n", "a/notes.txt": "mine", "google123.html": "mine", "index.html": "B",
	}, read(t, dir))
}

func TestUnchangedFilesKeepTheirTime(t *testing.T) {
	dir, then := t.TempDir(), time.Unix(1e9, 0)
	require.NoError(t, Write(dir, siteA.bytes()))
	require.NoError(t, os.Chtimes(filepath.Join(dir, "same.css"), then, then))
	require.NoError(t, Write(dir, siteB.bytes()))

	assert.Equal(t, siteB, read(t, dir))
	info, err := os.Stat(filepath.Join(dir, "same.css"))
	require.NoError(t, err)
	assert.True(t, info.ModTime().Equal(then))
}

func TestOtherPeoplesFoldersAreRefused(t *testing.T) {
	for _, c := range []struct {
		theirs folder
		want   string
	}{
		{folder{"index.html": "theirs"}, "it holds another site (no build wrote index.html)"},
		{folder{"blog/post.HTM": "theirs"}, "it holds another site"},
		{folder{"content/rules.md": "theirs"}, "it holds another site"},
		{folder{"same.css": "theirs"}, "same.css is in the way"},
		{folder{"swap/notes.txt": "theirs"}, "swap is in the way"},
		{folder{"old": "theirs"}, "old/deep/index.html is in the way"},
	} {
		dir := c.theirs.putIn(t, t.TempDir())
		assert.ErrorContains(t, Write(dir, siteA.bytes()), c.want)
		assert.Equal(t, c.theirs, read(t, dir))
		assert.NoFileExists(t, filepath.Join(dir, ledgerFile))
	}
}

func TestAFailedWriteLeavesTheLastSite(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, Write(dir, siteA.bytes()))
	files := siteB.bytes()
	files["new/"+strings.Repeat("too long", 50)] = nil
	require.Error(t, Write(dir, files))
	assert.Equal(t, siteA, read(t, dir))
}

func TestTheNextBuildMendsAKilledOne(t *testing.T) {
	for _, earlier := range []folder{nil, siteA} {
		for _, next := range []folder{siteA, siteB} {
			dir := t.TempDir()
			if earlier != nil {
				require.NoError(t, Write(dir, earlier.bytes()))
			}
			root, err := os.OpenRoot(dir)
			require.NoError(t, err)
			killed := &update{root: root, files: siteB.bytes()}
			require.NoError(t, killed.plan())
			require.NoError(t, killed.prepare())
			require.NoError(t, root.Close())
			folder{"new/index.html": ""}.putIn(t, dir) // cut short

			require.NoError(t, Write(dir, next.bytes()))
			assert.Equal(t, next, read(t, dir))
		}
	}
}

func TestTheLedgerCannotReachOutOfTheFolder(t *testing.T) {
	parent := folder{"precious": "mine", "dist/" + ledgerFile: `["../precious"]`}.putIn(t, t.TempDir())
	require.NoError(t, Write(filepath.Join(parent, "dist"), siteA.bytes()))
	assert.FileExists(t, filepath.Join(parent, "precious"))
}

func TestSourcesAreRefused(t *testing.T) {
	parent := folder{"src/content/a.md": ""}.putIn(t, t.TempDir())
	src := filepath.Join(parent, "src")
	cases := map[string]bool{".": true, "src": true, "src/content": true, "src/static/out": true, "src/dist": false, "src/contents": false, "dist": false}
	if os.Symlink(src, filepath.Join(parent, "alias")) == nil {
		cases["alias/content/out"] = true
	}
	for out, refused := range cases {
		assert.Equal(t, refused, RefuseSources(filepath.Join(parent, out), src) != nil, out)
	}
}
