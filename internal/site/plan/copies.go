package plan

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/source"
)

// Copies yields the publisher's files that are not the sources of anything, by the names that they are published under.
func (plan *Plan) Copies() iter.Seq2[string, source.File] { return maps.All(plan.copies) }

// Copy finds one of them.
func (plan *Plan) Copy(name string) (source.File, bool) {
	file, ok := plan.copies[name]
	return file, ok
}

// WhyWithheld says why one of them is not to be published, or is empty.
func (plan *Plan) WhyWithheld(name string) string { return plan.withheld[name] }

// leftover matches the names of old copies of pages and settings, such as rules.md.old, and other tools' pages.
var leftover = regexp.MustCompile(`(?i)\.(md|markdown)[^a-z/][^/]*$|\.(mdx|mdown|mkd|rmd|qmd|old)$|^content/site\b[^/]*\.(ya?ml|toml)[^/]*$`)

// checkPrivacy withholds a file that belongs to a draft, is one, or is left over from a page.
func (pl planner) checkPrivacy(name string, file source.File, withDrafts bool) {
	if !withDrafts {
		if pl.content.inDraftFolder(file.Path) {
			pl.plan.withheld[name] = "its folder is a draft's"
		}
		if draft := readStrayDraft(file); draft != nil {
			pl.plan.withheld[name] = "it is a draft"
			pl.plan.Drafts = append(pl.plan.Drafts, draft)
		}
	}
	if strings.HasPrefix(file.Path, "content/") && leftover.MatchString(file.Path) && !isMedia(name) {
		pl.plan.withheld[name] = "its name is that of an old copy, or of another tool's page"
	}
}

// isMedia tells rules.md.pdf, which is made from a page, from a copy of that page.
func isMedia(name string) bool {
	return slices.Contains([]string{".pdf", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg"}, strings.ToLower(path.Ext(name)))
}

// SourceOf returns the path of the source that gives a published file its name, or "" if the tool does.
func (plan *Plan) SourceOf(name string) string {
	if p := cmp.Or(plan.byPath[link.Path(name)], plan.aliases[link.Path(name)]); p != nil {
		return p.File.Path
	}
	return plan.copies[name].Path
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
		case file.Standard, folder == "content" && (link.IsMarkdown(name) || pl.editions.IsSettingsFile(file.Path)), path.Ext(name) == ".ts":
		case owners[name] != "":
			pl.log.Add(fault.In(file.Path, fmt.Sprintf("two files at /%s: this one and %s", link.Path(name), owners[name]), "Rename or remove this one."))
		default:
			owners[name], pl.plan.copies[name] = file.Path, file
			pl.plan.index.Add(link.Path(name))
			pl.checkPrivacy(name, file, withDrafts)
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
