package wasm

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func project(main string) fstest.MapFS {
	fsys := fstest.MapFS{
		"go.mod":           {Data: []byte("module example.com/p\r\n\r\ngo 1.26.0\r\n\r\nrequire example.com/unreachable v1.0.0\r\n")},
		"cmd/wasm/main.go": {Data: []byte("package main\nfunc main() {" + main + "}\n")},
	}
	for _, folder := range folders {
		fsys[folder+"/a_test.go"] = &fstest.MapFile{}
	}
	return fsys
}

// ownCache gives the test an empty cache of players, and no network.
func ownCache(t *testing.T) {
	t.Setenv("GOPROXY", "off")
	dir := t.TempDir()
	cacheDir = func() (string, error) { return dir, nil }
	t.Cleanup(func() { cacheDir = os.UserCacheDir })
}

func TestCompilesOnlyWhenThePlayerChanges(t *testing.T) {
	ownCache(t)
	compiles := 0
	load := func(fsys fstest.MapFS) Player {
		player, err := Load(t.Context(), fsys, func() { compiles++ })
		require.NoError(t, err)
		return player
	}
	fsys := project("")
	first := load(fsys)
	assert.Equal(t, "\x00asm", string(first.Wasm[:4]))
	assert.Contains(t, string(first.Runtime), "globalThis.Go")
	unpacker, err := gzip.NewReader(bytes.NewReader(first.Gzip))
	require.NoError(t, err)
	unpacked, err := io.ReadAll(unpacker)
	require.NoError(t, err)
	assert.True(t, bytes.Equal(first.Wasm, unpacked))

	fsys["content/a.md"] = &fstest.MapFile{Data: []byte("new text")}
	fsys["game/a_test.go"].Data = []byte("new test")
	assert.True(t, assert.ObjectsAreEqual(first, load(fsys)))
	assert.Equal(t, 1, compiles)

	dir, _ := cacheDir()
	entries, _ := filepath.Glob(filepath.Join(dir, "spinneret", "*"))
	require.Len(t, entries, 1)
	entry, err := os.ReadFile(entries[0])
	require.NoError(t, err)
	entry[len(entry)/2] ^= 1
	require.NoError(t, os.WriteFile(entries[0], entry, 0o666))
	assert.True(t, assert.ObjectsAreEqual(first, load(fsys)), "a damaged entry is compiled again, to the same bytes")
	assert.Equal(t, 2, compiles)

	assert.False(t, bytes.Equal(first.Wasm, load(project("println()")).Wasm))
}

func TestCompilerErrorsAreShown(t *testing.T) {
	ownCache(t)
	_, err := Load(t.Context(), project("missing()"), func() {})
	assert.ErrorContains(t, err, "undefined: missing")
}

func TestSaysWhenGoIsMissing(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	_, err := Load(t.Context(), project(""), func() {})
	assert.ErrorIs(t, err, ErrNoGo)
}
