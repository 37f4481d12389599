package wasm

import (
	"bytes"
	"compress/gzip"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func project(main string) fstest.MapFS {
	return fstest.MapFS{
		"go.mod":           {Data: []byte("module example.com/p\r\n\r\ngo 1.26.0\r\n\r\nrequire example.com/unreachable v1.0.0\r\n")},
		"cmd/wasm/main.go": {Data: []byte("package main\nfunc main() {" + main + "}\n")},
	}
}

// ownCache gives the test an empty cache of players, and no network.
func ownCache(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles Go's runtime for the browser")
	}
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
	fsys["cmd/wasm/a_test.go"] = &fstest.MapFile{Data: []byte("package main")}
	fsys["unlinked/a.go"] = &fstest.MapFile{Data: []byte("package unlinked")}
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

	// That the mistake is found shows that a changed player is compiled.
	_, err = Load(t.Context(), project("missing()"), func() {})
	assert.ErrorContains(t, err, "undefined: missing")
}

func TestSaysWhenGoIsMissing(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	_, err := Load(t.Context(), project(""), func() {})
	assert.ErrorIs(t, err, ErrNoGo)
}

func TestFollowsThePlayersImports(t *testing.T) {
	fsys := project("")
	for name, text := range map[string]string{
		"cmd/wasm/more.go": `package main; import (_ "example.com/p/a"; _ "strings")`,
		"a/a.go":           `package a; import _ "example.com/p/a/deep"`,
		"a/a_linux.go":     `package a; import _ "example.com/p/native"`,
		"a/a_test.go":      `package a; import _ "example.com/p/native"`,
		"a/deep/deep.go":   `package deep`,
		"a/tool/tool.go":   `package tool`,
	} {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	sources, err := extractModule(fsys)
	require.NoError(t, err)
	assert.Equal(t, []string{"a/a.go", "a/deep/deep.go", "cmd/wasm/main.go", "cmd/wasm/more.go", "go.mod"}, slices.Sorted(maps.Keys(sources)))

	delete(fsys, "a/deep/deep.go")
	_, err = extractModule(fsys)
	assert.ErrorContains(t, err, "the player imports a/deep, which is not embedded")
}

func TestTheKeyFollowsTheRecipe(t *testing.T) {
	t.Cleanup(func() { recipe = recipeFiles })
	keyWith := func(code string) string {
		recipe = fstest.MapFS{"tighten/jumps.go": {Data: []byte(code)}}
		return cacheKey(&compiler{}, nil)
	}
	assert.NotEqual(t, keyWith("old"), keyWith("new"))
}

func pretendTestedOn(t *testing.T, versions ...string) {
	usual := testedOn
	testedOn = versions
	t.Cleanup(func() { testedOn = usual })
}

// compilerFor returns the compiler that Load would use, and the sources of an empty player.
func compilerFor(t *testing.T) (*compiler, module) {
	sources, err := extractModule(project(""))
	require.NoError(t, err)
	c, err := findCompiler(t.Context(), t.TempDir(), sources)
	require.NoError(t, err)
	return c, sources
}

func TestAnUntestedGoGivesItsOwnOutput(t *testing.T) {
	ownCache(t)
	pretendTestedOn(t, "go1.2")
	c, sources := compilerFor(t)
	player, err := c.compile(t.Context(), sources)
	require.NoError(t, err)
	own, err := os.ReadFile(filepath.Join(c.dir, "player.wasm"))
	require.NoError(t, err)
	assert.True(t, bytes.Equal(own, player.Wasm))
}

func TestGoEnvChangesTheKey(t *testing.T) {
	settings := filepath.Join(t.TempDir(), "env")
	t.Setenv("GOENV", settings)
	t.Setenv("GOEXPERIMENT", "")
	keyWith := func(setting string) string {
		require.NoError(t, os.WriteFile(settings, []byte(setting), 0o666))
		return cacheKey(compilerFor(t))
	}
	assert.NotEqual(t, keyWith(""), keyWith("GOEXPERIMENT=fieldtrack"))
}

const mistakes = `
	var (pointer *[2]int; list []int; table map[int]int; value any = ""; call func(); kept [][]byte)
	for _, mistake := range []func(){
		func() { pointer[1]++ }, func() { list[0]++ }, func() { list = list[1:] }, func() { table[0]++ },
		func() { _ = value.(int) }, func() { call() }, func() { _ = make([]int, len(list)-1) }, func() { print(1 / len(list)) },
	} {
		func() {
			defer func() { print(recover() != nil, " ") }()
			mistake()
		}()
	}
	for i := range 100_000 { // through many collections
		if block := append(make([]byte, 0, 1000+len(list)), byte(i/1000)); i%1000 == 0 {
			kept = append(kept, block)
		}
	}
	sum := 0
	for _, block := range kept { sum += int(block[0]) }
	println(sum)
`

func TestThePlayerKeepsGosChecks(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		require.NotEqual(t, "1", os.Getenv("SPINNERET_STRICT"), "install Node.js to run WebAssembly")
		t.Skip("install Node.js to run WebAssembly")
	}
	ownCache(t)
	player, err := Load(t.Context(), project(mistakes), func() {})
	require.NoError(t, err)
	dir := t.TempDir()
	require.NoError(t, module{"player.wasm": player.Wasm, "run.cjs": append(player.Runtime, `
		const go = new Go();
		WebAssembly.instantiate(require("fs").readFileSync("player.wasm"), go.importObject).then(({ instance }) => go.run(instance));`...),
	}.writeTo(dir))
	node := exec.CommandContext(t.Context(), "node", "run.cjs")
	node.Dir = dir
	output, err := node.CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.Equal(t, "true true true true true true true true 4950\n", string(output))
}
