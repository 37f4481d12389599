package site

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/source"
)

// findCopies finds the publisher's files that are not the sources of anything.
func (b *build) findCopies() {
	owners := map[string]string{serviceWorkerFile: "the service worker"}
	for _, p := range b.pages() {
		owners[link.File(p.path)] = p.name()
	}
	for old, p := range b.aliases {
		owners[link.File(old)] = p.name()
	}
	b.copies = map[string]source.File{}
	for _, file := range slices.Concat(b.tree.Under("content"), b.tree.Under("static")) {
		folder, name, _ := strings.Cut(file.Path, "/")
		switch {
		case file.Standard, folder == "content" && (link.IsMarkdown(name) || b.isSettings(file.Path)), path.Ext(name) == ".ts":
		case inDraftFolder(file.Path) && !b.Drafts:
		case owners[name] != "":
			b.log.Add(fault.In(file.Path, fmt.Sprintf("two files at /%s: this one and %s", link.Path(name), owners[name]), "Rename or remove this one."))
		default:
			owners[name], b.copies[name] = file.Path, file
			b.index.Add(link.Path(name), nil)
		}
	}
	for name, owner := range owners {
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			if owners[folder] != "" {
				b.log.Add(fault.In(owner, fmt.Sprintf("/%s is needed as a folder, but is %s", folder, owners[folder]), "Rename one of them."))
			}
		}
	}
}

// addCopies publishes them, but for those in a draft's folder. Those are withheld
// with the draft, unless a published page in that folder needs them.
func (b *build) addCopies() {
	drafts := b.draftFolders()
	needed := map[string]bool{}
	for _, p := range b.pages() {
		for _, r := range p.links {
			file, copied := b.copies[link.File(r.target.Path)]
			if folder := drafts.holding(file); !copied || folder == "" {
				continue
			} else if !strings.HasPrefix(p.file.Path, folder) {
				b.log.Add(p.blame(r, fmt.Sprintf("dead %s: /%s is withheld, as the page of its folder is a draft", r.kind, r.target.Path), "Move the file, or publish that page."))
			}
			needed[file.Path] = true
		}
	}
	for name, file := range b.copies {
		if drafts.holding(file) != "" && !needed[file.Path] {
			delete(b.copies, name)
		} else {
			b.addCopy(name, file)
		}
	}
}

// folders is a set of source folders, each ending in a slash.
type folders map[string]bool

// draftFolders returns the folders whose own page is a draft: content/cup/, for cup/index.md or cup.md.
func (b *build) draftFolders() folders {
	drafts := folders{}
	for key, w := range b.works {
		if m := w.own[b.Code]; m != nil && key != "" && b.hides(m) && w.builtin == nil {
			folder, _ := path.Split(m.file.Path)
			if folderKey(strings.TrimPrefix(folder, "content/")) != key {
				folder = strings.TrimSuffix(m.file.Path, path.Ext(m.file.Path)) + "/"
			}
			drafts[folder] = true
		}
	}
	return drafts
}

// holding returns the nearest of the folders that a file is under, or "".
func (set folders) holding(file source.File) string {
	for folder := path.Dir(file.Path); len(set) > 0 && folder != "."; folder = path.Dir(folder) {
		if set[folder+"/"] {
			return folder + "/"
		}
	}
	return ""
}
