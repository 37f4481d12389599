package wasm

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"
)

// maxIdle is how long an entry that no build uses is kept.
const maxIdle = 30 * 24 * time.Hour

//go:embed compile.go tighten/*.go
var recipeFiles embed.FS

// These are variables for the tests' sake.
var (
	cacheDir = os.UserCacheDir
	// recipe is the code that turns sources into a player, so that a change to it is a new key.
	recipe fs.FS = recipeFiles
)

func cacheKey(c *compiler, sources module) string {
	hash := sha256.New()
	fmt.Fprintln(hash, c.settings, runtime.Version()) // this program's own Go does the compressing
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		fmt.Fprintf(hash, "%s %x\n", name, sha256.Sum256(sources[name]))
	}
	_ = fs.WalkDir(recipe, ".", func(name string, _ fs.DirEntry, _ error) error {
		code, _ := fs.ReadFile(recipe, name) // of embedded files, only a folder fails
		fmt.Fprintf(hash, "%s %x\n", name, sha256.Sum256(code))
		return nil
	})
	return fmt.Sprintf("%x", hash.Sum(nil)[:16])
}

func entryPath(key string) (string, error) {
	dir, err := cacheDir()
	return filepath.Join(dir, "spinneret", key+".zip"), err
}

func readCache(key string) (Player, error) {
	name, err := entryPath(key)
	if err != nil {
		return Player{}, err
	}
	data, err := os.ReadFile(name)
	if err != nil {
		return Player{}, err
	}
	_ = os.Chtimes(name, time.Time{}, time.Now()) // in a read-only cache, nothing is removed either
	return readArchive(bytes.NewReader(data), int64(len(data)))
}

func writeCache(key string, player Player) error {
	name, err := entryPath(key)
	if err != nil {
		return err
	}
	data, err := player.Archive()
	if err != nil {
		return err
	}
	dir := filepath.Dir(name)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	removeIdle(dir)

	// Renamed into place, so that a build running beside this one never reads half of it.
	file, err := os.CreateTemp(dir, "new-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(data)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), name)
}

func removeIdle(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > maxIdle {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
