package site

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
)

const (
	// Beyond the player and the navigation, a first visit fetches no more than this.
	maxExtraFiles = 100
	maxExtraBytes = 2 << 20
	// A larger file is left to the browser, which can stream it.
	maxKeptOnVisit = 10 << 20
)

// iconsOfEveryVisit are those that a browser fetches unasked: the tab's, and the manifest's smallest.
var iconsOfEveryVisit = []string{"static/icons/favicon.svg", "static/icons/icon-192.png"}

// hashedFiles sorts the hashed files by who needs them. Those that no page shows, such
// as the sharing picture, are in none of its fields.
type hashedFiles struct {
	namedBy map[*page][]string
	unnamed []string // reached through a style sheet or the manifest, and so in every language
	art     []string // fetched only by those who choose it
}

var hashedName = regexp.MustCompile(bundle.Folder + `[^"'\s<>]*?-[0-9a-f]{10}\b[\w.]*`)

func (b *build) sortHashed() hashedFiles {
	sorted, named := hashedFiles{namedBy: map[*page][]string{}}, map[string]bool{}
	for name := range b.files {
		if _, copied := b.copies[name]; strings.HasPrefix(name, bundle.Folder) && !copied && name != b.wasm.gzip.Path {
			named[name] = false
		}
	}
	for _, asset := range b.bundler.Assets() {
		switch {
		case strings.HasPrefix(asset.Source, "static/art/optional/") && !b.isDefaultArt(asset.Source):
			sorted.art = append(sorted.art, asset.Path)
			delete(named, asset.Path)
		case strings.HasPrefix(asset.Source, "static/icons/") && !slices.Contains(iconsOfEveryVisit, asset.Source):
			delete(named, asset.Path)
		}
	}
	for _, p := range b.pages() {
		for _, written := range hashedName.FindAll(p.document, -1) {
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
func (b *build) isDefaultArt(source string) bool {
	stem := "-" + strings.TrimSuffix(path.Base(source), path.Ext(source))
	for _, choice := range b.settings.Look {
		if strings.HasSuffix(stem, "-"+choice.Value) {
			return true
		}
	}
	return false
}

// firstVisit returns what is fetched to keep a language offline: the files without which
// that fails, and some more if they are to be had.
func (b *build) firstVisit(e *edition, hashed hashedFiles) (needed, extra []string) {
	allowance := allowance{maxExtraFiles, maxExtraBytes}
	pages := b.firstPages(e, &allowance)
	needed = append([]string{b.wasm.plain.Path}, hashed.namedBy[e.player]...)
	if b.Preview != "" {
		needed = append(needed, PreviewScript)
	}
	if _, own := b.copies[manifestFile]; own {
		needed = append(needed, manifestFile)
	} else {
		needed = append(needed, e.prefix+manifestFile)
	}

	used := slices.Concat(hashed.unnamed, hashed.namedBy[e.notFound])
	var linked []string
	for _, p := range pages {
		needed = append(needed, p.path)
		used, linked = append(used, hashed.namedBy[p]...), append(linked, p.linkedCopies()...)
	}
	for _, name := range used {
		if extension := path.Ext(name); extension == ".js" || extension == ".css" {
			needed = append(needed, name)
		}
	}

	extra = []string{e.notFound.path} // not every host serves it under its own name
	for _, group := range [][]string{used, linked} {
		for _, path := range b.smallestFirst(group) {
			if !slices.Contains(needed, path) && allowance.take(1, b.sizeOf(link.File(path))) {
				extra = append(extra, path)
			}
		}
	}
	return needed, extra
}

// firstPages returns the player, the home page and the navigation, and the other pages if all of them fit.
func (b *build) firstPages(e *edition, allowance *allowance) []*page {
	pages := append([]*page{e.player}, e.nav[:min(len(e.nav), maxExtraFiles)]...)
	if e.home != nil {
		pages = append(pages, e.home)
	}
	var others []*page
	var size int64
	for _, p := range e.guide {
		if !slices.Contains(pages, p) {
			others, size = append(others, p), size+int64(len(p.document))
		}
	}
	if allowance.take(len(others), size) {
		pages = append(pages, others...)
	}
	return pages
}

func (b *build) smallestFirst(paths []string) []string {
	paths = slices.Compact(slices.Sorted(slices.Values(paths)))
	slices.SortStableFunc(paths, func(p, q string) int { return cmp.Compare(b.sizeOf(link.File(p)), b.sizeOf(link.File(q))) })
	return paths
}

// linkedCopies returns the copied files that the page links to. One that no page links
// to may be for the host, which would not serve it.
func (p *page) linkedCopies() (paths []string) {
	for _, r := range p.links {
		if _, ok := p.build.copies[link.File(r.target.Path)]; ok {
			paths = append(paths, r.target.Path)
		}
	}
	return paths
}

// An allowance is what a first visit may still fetch.
type allowance struct {
	files int
	bytes int64
}

func (a *allowance) take(files int, bytes int64) bool {
	if files > a.files || bytes > a.bytes {
		return false
	}
	a.files, a.bytes = a.files-files, a.bytes-bytes
	return true
}
