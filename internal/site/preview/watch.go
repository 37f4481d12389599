package preview

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/spinneret/spinneret/internal/site/source"
)

// settle is how long the sources must lie still. Editors save in several steps.
const settle = 50 * time.Millisecond

// watch calls changed at once, and after each change to the sources in dir.
func watch(ctx context.Context, dir string, changed func()) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("cannot watch for changes: %w", err)
	}
	defer watcher.Close()

	dir = filepath.Clean(dir)
	due := time.NewTimer(0)
	for {
		select {
		case <-ctx.Done():
			return nil
		case event := <-watcher.Events:
			if matters(dir, event) {
				due.Reset(settle)
			}
		case <-watcher.Errors: // events were lost, and any of them may have mattered
			due.Reset(settle)
		case <-due.C:
			// Before the build, so that nothing written after it has read a folder goes unseen.
			if err := watchFolders(watcher, dir); err != nil {
				return fmt.Errorf("cannot watch for changes: %w", err)
			}
			changed()
		}
	}
}

func matters(dir string, event fsnotify.Event) bool {
	name := filepath.Base(event.Name)
	if filepath.Dir(event.Name) == dir {
		return slices.Contains(source.Folders, name)
	}
	return !source.Ignored(name)
}

// watchFolders adds every source folder, as a watch covers only its own level.
func watchFolders(watcher *fsnotify.Watcher, dir string) error {
	failure := watcher.Add(dir)
	for _, folder := range source.Folders {
		// The walk's own errors are the build's to report.
		_ = fs.WalkDir(os.DirFS(dir), folder, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.IsDir() {
				return nil
			}
			if source.Ignored(entry.Name()) {
				return fs.SkipDir
			}
			err = watcher.Add(filepath.Join(dir, name))
			if failure == nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
				failure = err
			}
			return nil
		})
	}
	return failure
}
