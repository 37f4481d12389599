package output

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/spinneret/spinneret/internal/site/source"
)

// RefuseSources returns an error if writing into out would mix a site with the
// sources in src.
func RefuseSources(out, src string) error {
	if contains(out, src) {
		return fmt.Errorf("cannot write to %s: it holds the site's sources: choose a folder of its own, such as dist", out)
	}
	for _, folder := range source.Folders {
		if folder := filepath.Join(src, folder); contains(folder, out) || contains(out, folder) && exists(folder) {
			return fmt.Errorf("cannot write to %s: %s is for the site's sources: choose a folder of its own, such as dist", out, folder)
		}
	}
	return nil
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}

// contains reports whether inner is outer or lies within it. Neither need exist.
func contains(outer, inner string) bool {
	outer, inner = realPath(outer), realPath(inner)
	// On macOS, two spellings of a path may be one folder.
	if folder, err := os.Stat(outer); err == nil {
		for name := inner; name != filepath.Dir(name); name = filepath.Dir(name) {
			if info, err := os.Stat(name); err == nil && os.SameFile(folder, info) {
				return true
			}
		}
	}
	relative, err := filepath.Rel(outer, inner)
	return err == nil && filepath.IsLocal(relative)
}

// realPath follows the symbolic links in as much of a path as exists.
func realPath(name string) string {
	name, _ = filepath.Abs(name)
	if real, err := filepath.EvalSymlinks(name); err == nil {
		return real
	}
	if parent := filepath.Dir(name); parent != name {
		return filepath.Join(realPath(parent), filepath.Base(name))
	}
	return name
}

// refuseForeignSite returns an error if a folder that no build has written to holds
// a site, built or not.
func refuseForeignSite(root *os.Root) error {
	return fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		switch ext := strings.ToLower(path.Ext(name)); {
		case err != nil || name == ".":
			return err
		case entry.IsDir() && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case ext == ".html", ext == ".htm", ext == ".php", name == "index.md", strings.HasPrefix(name, "content/"):
			return fmt.Errorf("it holds another site (no build wrote %s): empty it, or choose another folder", name)
		}
		return nil
	})
}
