// Package output writes a built site into a folder that it may share with other
// people's files, such as .git and CNAME.
//
// A list in the folder names the files that builds have written. Only those are
// ever replaced or removed. A file enters the list before it is written and
// leaves it after it is removed, so whenever a build is killed, the next one knows
// what is its own to mend.
package output

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/spinneret/spinneret/internal/site/parallel"
)

// staging holds the replacements of files until all of them are safely on disk.
const staging = ".spinneret-new"

// A Site is a set of files with slash-separated names.
type Site interface {
	Names() []string // sorted
	Open(name string) (io.ReadSeekCloser, error)
}

// An update is the difference between a folder and a site.
type update struct {
	root  *os.Root
	site  Site
	owned []string // the list as it was found, sorted
	stale []string // those of them that the site no longer has

	mu        sync.Mutex
	added     []string
	replaced  []string
	unchanged []string
}

// Write makes dir hold a site. It leaves unchanged files untouched. If it refuses the
// folder, or runs out of space, the folder is left as it was. If another build is
// writing there, it calls waiting, and waits.
func Write(ctx context.Context, dir string, site Site, waiting func()) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	unlock, err := lock(ctx, dir, waiting)
	if err != nil {
		return fmt.Errorf("cannot write to %s: %w", dir, err)
	}
	defer unlock()
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()

	u := &update{root: root, site: site}
	for _, step := range []func() error{u.plan, u.prepare, u.commit} {
		if err := step(); err != nil {
			return fmt.Errorf("cannot write to %s: %w", dir, err)
		}
	}
	return nil
}

// plan sorts the site's files by what has to be done with them.
func (u *update) plan() (err error) {
	u.owned, err = readList(u.root)
	if errors.Is(err, fs.ErrNotExist) {
		err = refuseForeignSite(u.root)
	}
	if err != nil {
		return err
	}
	names, staleByCase := u.site.Names(), map[string]string{}
	for _, name := range u.owned {
		if _, wanted := slices.BinarySearch(names, name); !wanted {
			u.stale, staleByCase[strings.ToLower(name)] = append(u.stale, name), name
		}
	}
	return each(names, func(name string) error {
		_, owned := slices.BinarySearch(u.owned, name)
		same, empty, err := u.compare(name)
		old, respelled := staleByCase[strings.ToLower(name)]
		u.mu.Lock()
		defer u.mu.Unlock()
		switch {
		case errors.Is(err, fs.ErrNotExist):
			u.added = append(u.added, name)
		case respelled && isSameFile(u.root, old, name): // it would go with its old name
			u.replaced = append(u.replaced, name)
		case same && owned:
			u.unchanged = append(u.unchanged, name)
		case owned, err != nil && u.onlyOwnFilesBlock(name):
			u.replaced = append(u.replaced, name)
		case same, empty:
			// Someone else's file will do, and stays theirs.
		default:
			return fmt.Errorf("%s is in the way, and no build wrote it: move it, or choose another folder", name)
		}
		return nil
	})
}

// onlyOwnFilesBlock reports whether a name is taken only because an earlier build
// had a file where this one has a folder, or the other way about.
func (u *update) onlyOwnFilesBlock(name string) bool {
	for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
		if slices.Contains(u.owned, folder) {
			return true
		}
	}
	return fs.WalkDir(u.root.FS(), name, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !slices.Contains(u.owned, name) {
			return fs.ErrExist
		}
		return err
	}) == nil
}

// prepare does all that needs space, and nothing that the last site would notice.
func (u *update) prepare() error {
	slices.Sort(u.added)
	slices.Sort(u.replaced)
	if err := errors.Join(u.root.RemoveAll(staging), u.root.Mkdir(staging, 0o777)); err != nil {
		return err
	}
	err := writeList(u.root, u.owned, u.added, u.replaced)
	if err == nil {
		err = errors.Join(
			each(u.added, u.create),
			each(u.replaced, func(name string) error { return u.copy(name, u.staged(name)) }),
		)
	}
	if err != nil {
		// Whatever this cannot undo is in the list, for the next build.
		_ = errors.Join(each(u.added, u.remove), u.root.RemoveAll(staging))
	}
	return err
}

func (u *update) commit() error {
	for _, name := range u.stale {
		if err := u.remove(name); err != nil {
			return err
		}
	}
	err := each(u.replaced, func(name string) error {
		rename := func() error { return u.root.Rename(u.staged(name), name) }
		return errors.Join(u.root.MkdirAll(path.Dir(name), 0o777), patiently(rename))
	})
	if err != nil {
		return err
	}
	return errors.Join(writeList(u.root, u.unchanged, u.added, u.replaced), u.root.RemoveAll(staging))
}

func (u *update) staged(name string) string {
	i, _ := slices.BinarySearch(u.replaced, name)
	return path.Join(staging, strconv.Itoa(i))
}

func (u *update) create(name string) error {
	if err := u.root.MkdirAll(path.Dir(name), 0o777); err != nil {
		return err
	}
	return u.copy(name, name)
}

// remove takes away a file, and the folders that this leaves empty.
func (u *update) remove(name string) error {
	if info, err := u.root.Lstat(name); err == nil && !info.IsDir() {
		if err := patiently(func() error { return u.root.Remove(name) }); err != nil {
			return err
		}
	}
	for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
		info, err := u.root.Lstat(folder)
		if err != nil {
			continue
		}
		if !info.IsDir() {
			break
		}
		if err := u.root.Remove(folder); err != nil {
			break // it is not empty
		}
	}
	return nil
}

// each works through names in parallel, and returns the error of the first that failed.
func each(names []string, do func(name string) error) error {
	return cmp.Or(parallel.Map(names, do)...)
}
