package site

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/site/bundle"
	"github.com/spinneret/spinneret/internal/site/link"
)

const serviceWorkerFile = "sw.js"

// Beyond the player and the navigation, a first visit fetches no more than this.
const (
	maxExtraFiles = 100
	maxExtraBytes = 2 << 20
)

// An offlineList tells the service worker what to keep. Its twin is in
// static/scripts/service-worker.ts.
type offlineList struct {
	Version  string       `json:"version"`
	Preview  bool         `json:"preview"`
	Hashed   string       `json:"hashed"`
	Precache [][]download `json:"precache"` // each is a choice, of which the first that arrives is kept
	OnVisit  []string     `json:"onVisit"`
}

// A download is a file, and how to know that it is of this version and whole.
type download struct {
	Path      string `json:"path"`
	Integrity string `json:"integrity,omitempty"`
	Stamp     string `json:"stamp,omitempty"`
	UnpackTo  string `json:"unpackTo,omitempty"`
}

func (b *build) addServiceWorker() {
	// Some hosts serve the compressed player with a header that has browsers unpack it.
	plain, gzip := b.download(b.wasm.plain.Path), b.download(b.wasm.gzip.Path)
	gzip.Integrity += " " + plain.Integrity
	gzip.UnpackTo, plain.UnpackTo = plain.Path, plain.Path
	list := offlineList{Preview: b.Preview != "", Hashed: bundle.Folder, Precache: [][]download{{gzip, plain}}, OnVisit: []string{}}

	precache, onVisit := b.chooseOffline()
	for _, path := range precache {
		list.Precache = append(list.Precache, []download{b.download(path)})
	}
	for _, path := range onVisit {
		if !strings.HasPrefix(path, bundle.Folder) { // the worker keeps whatever is fetched from there
			list.OnVisit = append(list.OnVisit, path)
		}
	}

	code := b.bundler.Bundle("static/scripts/service-worker.ts")
	script := func() []byte {
		data, _ := json.Marshal(list) // strings always marshal
		return fmt.Appendf(nil, "const SITE = %s;\n%s", data, code)
	}
	sum := sha256.Sum256(script())
	list.Version = fmt.Sprintf("%x", sum[:8])
	b.files[serviceWorkerFile] = script()
}

// download identifies a file by its hash. Some hosts rewrite or add to the HTML that
// they serve, so a page is instead made to end with its hash, in a comment.
func (b *build) download(path string) download {
	name := link.File(path)
	hash := integrity(b.files[name])
	if _, copied := b.copies[name]; copied || name == path {
		return download{Path: path, Integrity: hash}
	}
	b.files[name] = fmt.Appendf(b.files[name], "<!-- %s -->\n", hash)
	return download{Path: path, Stamp: hash}
}

// iconsOfEveryVisit are those that a browser fetches unasked: the tab's, and the manifest's smallest.
var iconsOfEveryVisit = []string{"static/icons/favicon.svg", "static/icons/icon-192.png"}

// chooseOffline divides the site into what a first visit fetches and what is kept
// once it has been visited.
func (b *build) chooseOffline() (precache, onVisit []string) {
	precache = []string{"", manifestFile}
	for _, p := range b.nav[:min(len(b.nav), maxExtraFiles)] {
		precache = append(precache, p.path)
	}
	var pages, images []string
	for _, p := range b.guide {
		if !slices.Contains(precache, p.path) {
			pages = append(pages, p.path)
		}
	}
	for _, asset := range b.bundler.Assets() {
		switch ext := path.Ext(asset.Path); {
		case ext == ".js", ext == ".css", slices.Contains(iconsOfEveryVisit, asset.Source):
			precache = append(precache, asset.Path)
		case !strings.HasPrefix(asset.Source, "static/icons/"): // no page shows those
			images = append(images, asset.Path)
		}
	}

	files, size := 0, 0
	for _, group := range [][]string{pages, images, b.linkedCopies()} {
		groupSize := 0
		for _, path := range group {
			groupSize += len(b.files[link.File(path)])
		}
		if files+len(group) <= maxExtraFiles && size+groupSize <= maxExtraBytes {
			precache, files, size = append(precache, group...), files+len(group), size+groupSize
		} else {
			onVisit = append(onVisit, group...)
		}
	}
	slices.Sort(precache)
	return slices.Compact(precache), onVisit
}

// linkedCopies leaves out the copied files that no page links to. Those may be for
// the host, which would not serve them, and one failed fetch fails the whole install.
func (b *build) linkedCopies() []string {
	linked := map[string]bool{}
	for _, p := range b.pages() {
		for _, r := range p.links {
			if _, ok := b.copies[link.File(r.target.Path)]; ok {
				linked[r.target.Path] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(linked))
}
