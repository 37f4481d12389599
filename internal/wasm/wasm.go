// Package wasm provides the player as WebAssembly. A released site command has it
// inside. Any other compiles it, once for each version of its sources and of Go.
package wasm

import (
	"context"
	_ "embed"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"strings"
)

// A Player is the compiled player.
type Player struct {
	Wasm    []byte
	Gzip    []byte // Wasm, for the many hosts that do not compress it
	Runtime []byte // wasm_exec.js, from the same toolchain
}

// ErrNoGo is returned when there is no compiler.
var ErrNoGo = errors.New(`the player is compiled with the Go toolchain, but there is no "go" command on the PATH: ` +
	`install Go from https://go.dev/dl/, or use a released "site", which has the player inside`)

// ReleasedFile is empty in the project. cmd/release has the compiler read
// [Player.Archive] in its place.
const ReleasedFile = "internal/wasm/released.zip"

//go:embed released.zip
var released string

// Load returns the player compiled from a copy of the project. It calls compiling
// first if the player is neither inside this program nor in the cache.
func Load(ctx context.Context, project fs.FS, compiling func()) (Player, error) {
	if released != "" {
		return readArchive(strings.NewReader(released), int64(len(released)))
	}
	if _, err := exec.LookPath("go"); err != nil {
		return Player{}, ErrNoGo
	}
	sources, err := extractModule(project)
	if err != nil {
		return Player{}, err
	}
	dir, err := os.MkdirTemp("", "spinneret-")
	if err != nil {
		return Player{}, err
	}
	defer os.RemoveAll(dir)
	compiler, err := findCompiler(ctx, dir, sources)
	if err != nil {
		return Player{}, err
	}

	key := cacheKey(compiler, sources)
	if player, err := readCache(key); err == nil {
		return player, nil
	}
	compiling()
	player, err := compiler.compile(ctx, sources)
	if err == nil {
		_ = writeCache(key, player) // without a cache, builds are only slower
	}
	return player, err
}
