package main

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// createAll writes new files among a site's sources, by their slash-separated names. If
// one cannot be written, it takes back every file and folder that it has made.
func createAll(src string, files map[string][]byte) error {
	var made []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file := filepath.Join(src, name)
		made = append(made, missingParts(file)...)
		if err := writeSource(src, name, files[name]); err != nil {
			for _, part := range slices.Backward(made) {
				_ = os.Remove(part) // the last of them were never made
			}
			return err
		}
	}
	return nil
}

// missingParts returns the folders above a file that do not exist, the outermost first, and then the file if that does not.
func missingParts(name string) []string {
	if _, err := os.Lstat(name); !errors.Is(err, fs.ErrNotExist) || name == filepath.Dir(name) {
		return nil
	}
	return append(missingParts(filepath.Dir(name)), name)
}

// writeSource writes a file whole or not at all, so that a full disk cannot cut short the one that is there.
func writeSource(src, name string, data []byte) error {
	file := filepath.Join(src, name)
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		return err
	}
	staged := filepath.Join(filepath.Dir(file), ".spinneret-new")
	defer os.Remove(staged)
	if err := os.WriteFile(staged, data, 0o666); err != nil {
		return err
	}
	return os.Rename(staged, file)
}
