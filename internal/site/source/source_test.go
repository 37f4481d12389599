package source

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/site/fault"
)

func files(data string, names ...string) fstest.MapFS {
	fsys := fstest.MapFS{}
	for _, name := range names {
		fsys[name] = &fstest.MapFile{Data: []byte(data)}
	}
	return fsys
}

func contents(tree *Tree) map[string]string {
	found := map[string]string{}
	for name, file := range tree.files {
		found[name] = string(file.Read())
	}
	return found
}

func TestOwnFilesOverrideAllButThePlayers(t *testing.T) {
	var log fault.Log
	tree := NewTree(
		files("built in", "content/a.md", "content/b.md", "layouts/player/index.html", "static/scripts/player.ts", "game/card.go"),
		files("own", "content/a.md", "content/cafe\u0301.md", "layouts/player/index.html", "static/scripts/player.ts", "static/scripts/mine.ts", "notes.md"),
		&log)
	assert.Equal(t, map[string]string{
		"content/a.md": "own", "content/b.md": "built in", "content/café.md": "own",
		"layouts/player/index.html": "built in", "static/scripts/player.ts": "built in", "static/scripts/mine.ts": "own",
	}, contents(tree))
	assert.Len(t, log.List(), 2)
	assert.Zero(t, log.List().Errors())
}

func TestEditorsFilesAreIgnored(t *testing.T) {
	own := files("", "content/.DS_Store", "content/.a.md.swp", "content/a.md~", "content/#a.md#", "content/.#a.md", "content/._a.md",
		"content/~$a.md", "content/Thumbs.db", "content/.obsidian/a.md", "static/.well-known/security.txt")
	assert.Equal(t, map[string]string{"static/.well-known/security.txt": ""}, contents(NewTree(files(""), own, new(fault.Log))))
}

func TestLinksToFilesAreFollowedAndOthersNamed(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, files("text", "content/a.md")))
	for name, target := range map[string]string{"b.md": "a.md", "loop": ".", "broken.md": "nowhere"} {
		if err := os.Symlink(target, filepath.Join(dir, "content", name)); err != nil {
			t.Skip(err)
		}
	}
	var log fault.Log
	assert.Equal(t, map[string]string{"content/a.md": "text", "content/b.md": "text"}, contents(NewTree(files(""), os.DirFS(dir), &log)))
	assert.Len(t, log.List(), 2)
}
