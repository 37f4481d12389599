package offline

import (
	"cmp"
	"html"
	"maps"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/site/bundle"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/plan"
	"github.com/spinneret/spinneret/internal/site/source"
)

const (
	// Beyond the player and the navigation, a first visit fetches no more than this.
	MaxExtraFiles = 100
	MaxExtraBytes = 2 << 20
	// MaxKeptOnVisit is the size of the largest file that is kept. A larger one is left to the browser, which can stream it.
	MaxKeptOnVisit = 10 << 20
)

// iconsOfEveryVisit are those that a browser fetches unasked: the tab's, and the manifest's smallest.
var iconsOfEveryVisit = []string{source.Icons + "favicon.svg", source.Icons + "icon-192.png"}

// hashedFiles sorts the hashed files by who needs them. Those that no page shows, such
// as the sharing picture, are in none of its fields.
type hashedFiles struct {
	namedBy map[*plan.Page][]string
	unnamed []string // reached through a style sheet or the manifest, and so in every language
	art     []string // fetched only by those who choose it
}

var hashedName = regexp.MustCompile(bundle.Folder + `[^"'\s<>]*?-[0-9a-f]{10}\b[\w.]*`)

func (l lister) sortHashed() hashedFiles {
	sorted, named := hashedFiles{namedBy: map[*plan.Page][]string{}}, map[string]bool{}
	for name := range l.files.Files {
		if strings.HasPrefix(name, bundle.Folder) && !l.files.IsCopy(name) && name != l.Module.Gzip.Path {
			named[name] = false
		}
	}
	for _, asset := range l.Bundler.Assets() {
		switch {
		case strings.HasPrefix(asset.Source, bundle.OptionalArt) && !l.isDefaultArt(asset.Source):
			sorted.art = append(sorted.art, asset.Path)
			delete(named, asset.Path)
		case strings.HasPrefix(asset.Source, source.Icons) && !slices.Contains(iconsOfEveryVisit, asset.Source):
			delete(named, asset.Path)
		}
	}
	for _, p := range l.Plan.Pages {
		for _, written := range hashedName.FindAll(l.files.Read(link.File(p.Path)), -1) {
			name, _ := url.PathUnescape(html.UnescapeString(string(written)))
			if _, ok := named[name]; ok {
				named[name], sorted.namedBy[p] = true, append(sorted.namedBy[p], name)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(named)) {
		if !named[name] {
			sorted.unnamed = append(sorted.unnamed, name)
		}
	}
	slices.Sort(sorted.art)
	return sorted
}

// isDefaultArt reports whether site.yaml chooses some optional art for everyone. Its file
// is named after the choice, as "tartan.svg" and "courts-traditional.svg" are.
func (l lister) isDefaultArt(name string) bool {
	stem := "-" + strings.TrimSuffix(path.Base(name), path.Ext(name))
	for _, choice := range l.Defaults {
		if strings.HasSuffix(stem, "-"+choice[0]) {
			return true
		}
	}
	return false
}

// firstVisit returns what is fetched to keep a language offline: the files without which
// that fails, and some more if they are to be had.
func (l lister) firstVisit(e *plan.Edition, hashed hashedFiles) (needed, extra []string) {
	allowance := allowance{MaxExtraFiles, MaxExtraBytes}
	pages := l.firstPages(e, &allowance)
	needed = append([]string{l.Module.Plain.Path, l.Plan.ManifestOf(e)}, hashed.namedBy[e.Player]...)
	if l.Preview {
		needed = append(needed, PreviewScript)
	}

	used := slices.Concat(hashed.unnamed, hashed.namedBy[e.NotFound])
	var linked []string
	for _, p := range pages {
		needed = append(needed, p.Path)
		used, linked = append(used, hashed.namedBy[p]...), append(linked, l.LinkedCopies(p)...)
	}
	for _, name := range used {
		if extension := path.Ext(name); extension == ".js" || extension == ".css" {
			needed = append(needed, name)
		}
	}

	extra = []string{e.NotFound.Path} // not every host serves it under its own name
	for _, group := range [][]string{used, linked} {
		for _, path := range l.smallestFirst(group) {
			if !slices.Contains(needed, path) && allowance.covers(1, l.sizeAt(path)) {
				allowance.spend(1, l.sizeAt(path))
				extra = append(extra, path)
			}
		}
	}
	return needed, extra
}

// firstPages returns the player, the home page and the navigation, and the other pages if all of them fit.
func (l lister) firstPages(e *plan.Edition, allowance *allowance) []*plan.Page {
	pages := append([]*plan.Page{e.Player}, e.Nav[:min(len(e.Nav), MaxExtraFiles)]...)
	if e.Home != nil {
		pages = append(pages, e.Home)
	}
	var others []*plan.Page
	var size int64
	for _, p := range e.Guide {
		if !slices.Contains(pages, p) {
			others, size = append(others, p), size+l.sizeAt(p.Path)
		}
	}
	if allowance.covers(len(others), size) {
		allowance.spend(len(others), size)
		pages = append(pages, others...)
	}
	return pages
}

func (l lister) sizeAt(path string) int64 { return l.files.SizeOf(link.File(path)) }

func (l lister) smallestFirst(paths []string) []string {
	paths = slices.Compact(slices.Sorted(slices.Values(paths)))
	slices.SortStableFunc(paths, func(p, q string) int { return cmp.Compare(l.sizeAt(p), l.sizeAt(q)) })
	return paths
}

// An allowance is what a first visit may still fetch.
type allowance struct {
	files int
	bytes int64
}

func (a *allowance) covers(files int, bytes int64) bool { return files <= a.files && bytes <= a.bytes }

func (a *allowance) spend(files int, bytes int64) { a.files, a.bytes = a.files-files, a.bytes-bytes }
