package wasm

import (
	"bytes"
	"errors"
	"fmt"
	"go/build"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const mainPackage = "cmd/wasm"

// A module is the files of a Go module, by slash-separated name.
type module map[string][]byte

var (
	moduleLine = regexp.MustCompile(`(?m)^module (\S+)`)
	goLine     = regexp.MustCompile(`(?m)^go \S+`)
)

// extractModule returns the packages that the player links, as a module that requires
// no other and so needs no network.
func extractModule(project fs.FS) (module, error) {
	goMod, err := fs.ReadFile(project, "go.mod")
	if err != nil {
		return nil, err
	}
	name := moduleLine.FindSubmatch(goMod)
	if name == nil {
		return nil, errors.New("the player's go.mod names no module")
	}
	m := module{"go.mod": bytes.Join([][]byte{name[0], goLine.Find(goMod), nil}, []byte("\n"))}

	browser := browserContext(project)
	for folders, i := []string{mainPackage}, 0; i < len(folders); i++ {
		if !browser.IsDir(folders[i]) {
			return nil, fmt.Errorf("the player imports %s, which is not embedded: add it to embed.go", folders[i])
		}
		found, err := browser.ImportDir(folders[i], 0)
		if err != nil {
			return nil, fmt.Errorf("reading the player: %w", err)
		}
		for _, file := range found.GoFiles {
			file = path.Join(folders[i], file)
			if m[file], err = fs.ReadFile(project, file); err != nil {
				return nil, err
			}
		}
		for _, imported := range found.Imports {
			if folder, ours := strings.CutPrefix(imported, string(name[1])+"/"); ours && !slices.Contains(folders, folder) {
				folders = append(folders, folder)
			}
		}
	}
	return m, nil
}

// browserContext reads packages from a project as the compiler does for the browser.
func browserContext(project fs.FS) *build.Context {
	return &build.Context{
		GOOS: "js", GOARCH: "wasm", Compiler: "gc", ReleaseTags: build.Default.ReleaseTags,
		JoinPath: path.Join,
		OpenFile: func(name string) (io.ReadCloser, error) { return project.Open(name) },
		IsDir: func(name string) bool {
			info, err := fs.Stat(project, name)
			return err == nil && info.IsDir()
		},
		ReadDir: func(name string) ([]fs.FileInfo, error) {
			entries, err := fs.ReadDir(project, name)
			infos := make([]fs.FileInfo, len(entries))
			for i := 0; i < len(entries) && err == nil; i++ {
				infos[i], err = entries[i].Info()
			}
			return infos, err
		},
	}
}

func (m module) writeTo(dir string) error {
	for name, data := range m {
		name = filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(name, data, 0o666); err != nil {
			return err
		}
	}
	return nil
}
