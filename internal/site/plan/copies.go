package plan

import (
	"fmt"
	"iter"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/manuscript"
	"github.com/spinneret/spinneret/internal/site/source"
)

// Copies yields the publisher's files that are not the sources of anything, by the names that they are published under.
func (plan *Plan) Copies() iter.Seq2[string, source.File] { return maps.All(plan.copies) }

// Copy finds one of them.
func (plan *Plan) Copy(name string) (source.File, bool) {
	file, ok := plan.copies[name]
	return file, ok
}

// DraftFolderOf returns the nearest folder above a file whose own page is a draft, or "".
func (plan *Plan) DraftFolderOf(file source.File) string {
	for folder := path.Dir(file.Path); len(plan.draftFolders) > 0 && folder != "."; folder = path.Dir(folder) {
		if plan.draftFolders[folder+"/"] {
			return folder + "/"
		}
	}
	return ""
}

func (pl planner) placeCopies(withDrafts bool) {
	owners := map[string]string{ServiceWorkerFile: "the service worker"}
	for _, p := range pl.plan.Pages {
		owners[link.File(p.Path)] = p.name()
	}
	for old, p := range pl.plan.aliases {
		owners[link.File(old)] = p.name()
	}
	for _, file := range slices.Concat(pl.tree.Under("content"), pl.tree.Under("static")) {
		folder, name, _ := strings.Cut(file.Path, "/")
		switch {
		case file.Standard, folder == "content" && (link.IsMarkdown(name) || pl.editions.IsSettings(file.Path)), path.Ext(name) == ".ts":
		case manuscript.InDraftFolder(file.Path) && !withDrafts:
		case owners[name] != "":
			pl.log.Add(fault.In(file.Path, fmt.Sprintf("two files at /%s: this one and %s", link.Path(name), owners[name]), "Rename or remove this one."))
		default:
			owners[name], pl.plan.copies[name] = file.Path, file
			pl.plan.index.Add(link.Path(name))
		}
	}
	for name, owner := range owners {
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			if owners[folder] != "" {
				pl.log.Add(fault.In(owner, fmt.Sprintf("/%s is needed as a folder, but is %s", folder, owners[folder]), "Rename one of them."))
			}
		}
	}
}
