package wasm

import (
	"archive/zip"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// An entry is a zip archive, whose checksums tell a damaged one from a sound one.
func (p *Player) parts() map[string]*[]byte {
	return map[string]*[]byte{"player.wasm": &p.Wasm, "player.wasm.gz": &p.Gzip, "wasm_exec.js": &p.Runtime}
}

// maxIdle is how long an entry that no build uses is kept.
const maxIdle = 30 * 24 * time.Hour

// cacheDir is a variable for the tests' sake.
var cacheDir = os.UserCacheDir

func entryPath(key string) (string, error) {
	dir, err := cacheDir()
	return filepath.Join(dir, "spinneret", key+".zip"), err
}

func readCache(key string) (player Player, err error) {
	name, err := entryPath(key)
	if err != nil {
		return player, err
	}
	archive, err := zip.OpenReader(name)
	if err != nil {
		return player, err
	}
	defer archive.Close()
	for part, data := range player.parts() {
		if *data, err = fs.ReadFile(archive, part); err != nil {
			return player, err
		}
	}
	_ = os.Chtimes(name, time.Time{}, time.Now()) // in a read-only cache, nothing is removed either
	return player, nil
}

func writeCache(key string, player Player) error {
	name, err := entryPath(key)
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
	if err := errors.Join(writeArchive(zip.NewWriter(file), player), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), name)
}

func writeArchive(archive *zip.Writer, player Player) error {
	for part, data := range player.parts() {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: part, Method: zip.Store})
		if err != nil {
			return err
		}
		if _, err := w.Write(*data); err != nil {
			return err
		}
	}
	return archive.Close()
}

func removeIdle(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > maxIdle {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
