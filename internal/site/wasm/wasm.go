// Package wasm compiles the player to WebAssembly, and keeps the result so that
// it is compiled once for each version of its sources and of Go.
package wasm

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/site/squeeze"
	"github.com/spinneret/spinneret/internal/site/wasm/tighten"
)

// A Player is the compiled player.
type Player struct {
	Wasm    []byte
	Gzip    []byte // Wasm, for the many hosts that do not compress it
	Runtime []byte // wasm_exec.js, from the same toolchain
}

// ErrNoGo is returned when there is no compiler.
var ErrNoGo = errors.New(`the player is compiled with the Go toolchain, but there is no "go" command on the PATH: install Go from https://go.dev/dl/`)

// The packages that make up the player. They import only the standard library.
var folders = []string{"game", "internal/solver", "internal/play", "cmd/wasm"}

// With these, the same sources and toolchain give the same bytes on any machine.
var (
	buildArgs = []string{
		"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=",
		// Inlining adds 60 KB to the download, so it is kept for the code that is hot.
		"-gcflags=all=-l", "-gcflags=./game=", "-gcflags=./internal/solver/...=", "-gcflags=math/bits=", "-gcflags=runtime=",
		"-gcflags=./internal/play/patch=", "-gcflags=./internal/play/geometry=", "-gcflags=syscall/js=",
		// The runtime's own helpers too: the browser would otherwise compile each of them at start-up.
		"-gcflags=internal/...=", "-gcflags=internal/strconv=-l",
		"-o", "player.wasm", "./cmd/wasm",
	}
	buildEnv = []string{"GOOS=js", "GOARCH=wasm", "GOWASM=", "GOWORK=off", "GO111MODULE=on", "GOFLAGS=-mod=mod", "GOEXPERIMENT="}
)

// Load returns the player compiled from a copy of the project. It calls compiling
// first if the player is not in the cache.
func Load(ctx context.Context, project fs.FS, compiling func()) (Player, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return Player{}, ErrNoGo
	}
	version, err := runGo(ctx, os.TempDir(), "env", "GOVERSION")
	if err != nil {
		return Player{}, err
	}
	module, err := extractModule(project)
	if err != nil {
		return Player{}, err
	}
	key := cacheKey(version, module)
	if player, err := readCache(key); err == nil {
		return player, nil
	}
	compiling()
	player, err := compile(ctx, module)
	if err == nil {
		_ = writeCache(key, player) // without a cache, builds are only slower
	}
	return player, err
}

var moduleLines = regexp.MustCompile(`(?m)^(module|go) .*\n`)

// extractModule returns the player's files, as a module that requires no other and
// so needs no network.
func extractModule(project fs.FS) (map[string][]byte, error) {
	goMod, err := fs.ReadFile(project, "go.mod")
	if err != nil {
		return nil, err
	}
	module := map[string][]byte{"go.mod": bytes.Join(moduleLines.FindAll(goMod, -1), nil)}
	for _, folder := range folders {
		err := fs.WalkDir(project, folder, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && !strings.HasSuffix(name, "_test.go") && !strings.Contains(name, "/testdata/") {
				module[name], err = fs.ReadFile(project, name)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return module, nil
}

// recipe goes up with any change to what is done with the compiler's output.
const recipe = 5

func cacheKey(goVersion string, module map[string][]byte) string {
	hash := sha256.New()
	fmt.Fprintln(hash, goVersion, recipe, buildArgs, buildEnv)
	for _, name := range slices.Sorted(maps.Keys(module)) {
		fmt.Fprintf(hash, "%s %x\n", name, sha256.Sum256(module[name]))
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:16])
}

func compile(ctx context.Context, module map[string][]byte) (player Player, err error) {
	dir, err := os.MkdirTemp("", "spinneret-")
	if err != nil {
		return player, err
	}
	defer os.RemoveAll(dir)
	for name, data := range module {
		name = filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, data, 0o666)); err != nil {
			return player, err
		}
	}
	if _, err := runGo(ctx, dir, buildArgs...); err != nil {
		return player, fmt.Errorf("compiling the player: %w", err)
	}
	if player.Wasm, err = os.ReadFile(filepath.Join(dir, "player.wasm")); err != nil {
		return player, err
	}
	if player.Wasm, err = tighten.Module(player.Wasm); err != nil {
		return player, err
	}
	// Asked in the module, since its go line may have chosen another toolchain.
	goRoot, err := runGo(ctx, dir, "env", "GOROOT")
	if err != nil {
		return player, err
	}
	if player.Runtime, err = os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js")); err != nil {
		return player, err
	}
	player.Gzip = squeeze.Gzip(player.Wasm)
	return player, nil
}

func runGo(ctx context.Context, dir string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), buildEnv...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(stderr.Bytes()))
	}
	return string(bytes.TrimSpace(out)), nil
}
