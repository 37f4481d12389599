package source

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/spinneret/spinneret/internal/site/fault"
)

// Folders are where a site's sources are looked for.
var Folders = []string{"content", "layouts", "messages", "static"}

// OutputList is the file that marks a folder as a build's, and lists what builds have written there.
const OutputList = ".spinneret-files.json"

// Icons is the folder of the icons, the screenshots and the sharing picture.
const Icons = "static/icons/"

// A File is one source file.
type File struct {
	Path    string // such as "content/rules.md", with accents composed whatever the disk does
	Builtin bool
	// Standard is set on a built-in file and on the publisher's replacement for one.
	Standard bool

	fsys fs.FS
	name string // as fsys spells it
	log  *fault.Log
}

// A Tree is the files that a site is built from.
type Tree struct {
	files   map[string]File
	builtin map[string]File // also those that the publisher has replaced
	own     fs.FS           // may be nil
	log     *fault.Log
}

// NewTree lists the built-in files and then the publisher's own, which replace
// them file by file. Own may be nil. Faults met now or in later reads go to log.
func NewTree(builtin, own fs.FS, log *fault.Log) *Tree {
	t := &Tree{files: map[string]File{}, builtin: map[string]File{}, own: own, log: log}
	for _, folder := range Folders {
		t.add(File{Builtin: true, fsys: builtin, log: log}, folder)
		if own != nil {
			t.add(File{fsys: own, log: log}, folder)
		}
	}
	return t
}

// add lists a folder, and makes each of its files in the image of like.
func (t *Tree) add(like File, folder string) {
	entries, err := fs.ReadDir(like.fsys, folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		like.log.Add(unreadable(folder, err))
	}
	for _, entry := range entries {
		file := like
		file.name = folder + "/" + entry.Name()
		file.Path = norm.NFC.String(file.name)
		file.Standard = file.Builtin || t.files[file.Path].Builtin
		switch {
		case Ignored(entry.Name()), entry.Name() == vimProbe && !entry.IsDir():
		case entry.IsDir() && file.isBuiltSite():
			file.log.Add(fault.In(file.Path, "skipped, as a build wrote this folder", "Delete it, and build from the folder that holds content.").AsWarning())
		case entry.IsDir():
			t.add(like, file.name)
		case !entry.Type().IsRegular() && !file.leadsToFile():
			file.log.Add(fault.In(file.Path, "skipped, as it is neither a file nor a link to one",
				"Copy what it points at into its place.").AsWarning())
		case !file.Builtin && file.BelongsToTool():
			t.warnIfChanged(file)
		case file.Builtin:
			t.files[file.Path], t.builtin[file.Path] = file, file
		default:
			t.files[file.Path] = file
		}
	}
}

// isBuiltSite tells a folder that would publish an old site, and perhaps its drafts, inside the new one.
func (f File) isBuiltSite() bool {
	_, err := fs.Stat(f.fsys, f.name+"/"+OutputList)
	return err == nil
}

func (f File) leadsToFile() bool {
	info, err := fs.Stat(f.fsys, f.name)
	return err == nil && info.Mode().IsRegular()
}

// BelongsToTool reports whether a file must match the compiled player.
func (f File) BelongsToTool() bool {
	return strings.HasPrefix(f.Path, "layouts/player/") || strings.HasPrefix(f.Path, "static/scripts/") && f.Standard
}

func (t *Tree) warnIfChanged(own File) {
	if builtin, ok := t.files[own.Path]; !ok || !bytes.Equal(builtin.Read(), own.Read()) {
		own.log.Add(fault.In(own.Path, "ignored, as the player's markup and scripts always come from the tool",
			"Delete it. To change the player's look, override static/styles instead.").AsWarning())
	}
}

// vimProbe is the file that Vim makes for a moment, to see if it may write to a folder.
const vimProbe = "4913"

// Ignored reports whether a file or folder of this name is an editor's or a
// system's rather than the publisher's.
func Ignored(name string) bool {
	switch strings.ToLower(name) {
	case ".well-known", ".htaccess":
		return false
	case "thumbs.db", "desktop.ini", "__macosx", "icon\r":
		return true
	}
	switch strings.ToLower(path.Ext(name)) {
	case ".swp", ".swo", ".swx", ".bak", ".tmp", ".orig", ".kate-swp":
		return true
	}
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~") ||
		strings.HasPrefix(name, "#") && strings.HasSuffix(name, "#")
}

// Lookup finds a file by its path.
func (t *Tree) Lookup(name string) (File, bool) {
	file, ok := t.files[name]
	return file, ok
}

// LookupBuiltin finds a built-in file, even if the publisher has replaced it.
func (t *Tree) LookupBuiltin(name string) (File, bool) {
	file, ok := t.builtin[name]
	return file, ok
}

// LookupUnlisted finds a file of the publisher's that is not in the tree, as it is hidden or outside [Folders].
func (t *Tree) LookupUnlisted(name string) (File, bool) {
	file := File{Path: name, fsys: t.own, name: name, log: t.log}
	return file, t.own != nil && file.leadsToFile()
}

// Publishes reports whether there is a source that would be copied to a name in the site.
func (t *Tree) Publishes(name string) bool {
	_, inContent := t.files["content/"+name]
	_, inStatic := t.files["static/"+name]
	return inContent || inStatic
}

// Changed reports whether the publisher has a file that is not a mere copy of the built-in one.
func (t *Tree) Changed(name string) bool {
	file, ok := t.files[name]
	return ok && !file.Builtin && (!file.Standard || !bytes.Equal(file.Read(), t.builtin[name].Read()))
}

// hasOwnFiles reports whether the publisher has any sources.
func (t *Tree) hasOwnFiles() bool {
	for _, file := range t.files {
		if !file.Builtin {
			return true
		}
	}
	return false
}

// Under returns the files at any depth in a folder, sorted by path.
func (t *Tree) Under(folder string) []File { return under(t.files, folder) }

// BuiltinUnder is like Under, for the built-in files, replaced or not.
func (t *Tree) BuiltinUnder(folder string) []File { return under(t.builtin, folder) }

func under(all map[string]File, folder string) []File {
	var files []File
	for name, file := range all {
		if strings.HasPrefix(name, folder+"/") {
			files = append(files, file)
		}
	}
	slices.SortFunc(files, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	return files
}

// Read returns the file's bytes. If it cannot, it logs why and returns none.
func (f File) Read() []byte {
	data, err := fs.ReadFile(f.fsys, f.name)
	if err != nil {
		f.log.Add(unreadable(f.Path, err))
	}
	return data
}

// Open opens the file, for one that is too large to hold in memory.
func (f File) Open() (fs.File, error) { return f.fsys.Open(f.name) }

// Version differs once the file has been saved again.
func (f File) Version() string {
	info, err := fs.Stat(f.fsys, f.name)
	if err != nil {
		return ""
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano(), info.Mode())
}

// Size returns the file's length, or 0 if it cannot be read.
func (f File) Size() int64 {
	info, err := fs.Stat(f.fsys, f.name)
	if err != nil {
		return 0
	}
	return info.Size()
}

func unreadable(name string, err error) fault.Fault {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fault.In(name, "cannot be read: "+err.Error(), "Check that it is what its name says, and that you may read it.")
}
