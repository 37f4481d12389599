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

// PreviewScript is where the preview serves the script that it adds to every page.
const PreviewScript = ".preview/script.js"

// An offlineList tells the service worker what to keep. Its twin is in
// static/scripts/service-worker/site.ts.
type offlineList struct {
	Version   string              `json:"version"`
	Preview   bool                `json:"preview"`
	Hashed    string              `json:"hashed"`
	Files     map[string]download `json:"files"`     // by path: all those of Languages and Art
	Languages map[string][]string `json:"languages"` // by prefix: what the first visit in each fetches
	Art       []string            `json:"art,omitempty"`
	OnVisit   []string            `json:"onVisit,omitempty"` // hashed files need not be listed
}

// A download says how to know that a file is of this version and whole.
type download struct {
	Integrity string  `json:"integrity,omitempty"`
	Stamp     string  `json:"stamp,omitempty"`
	Optional  bool    `json:"optional,omitempty"` // the offline copy is made even if this one fails
	Packed    *packed `json:"packed,omitempty"`
}

// A packed is a gzipped copy, to be tried first.
type packed struct {
	Path      string `json:"path"`
	Integrity string `json:"integrity"`
}

func (b *build) addServiceWorker() {
	list := b.listOffline()
	code := b.bundler.Bundle("static/scripts/service-worker.ts")
	script := func() []byte {
		data, _ := json.Marshal(list) // strings always marshal
		return fmt.Appendf(nil, "const SITE = %s;\n%s", data, code)
	}
	sum := sha256.Sum256(script())
	list.Version = fmt.Sprintf("%x", sum[:8])
	b.files[serviceWorkerFile] = script()
}

func (b *build) listOffline() *offlineList {
	list := &offlineList{Preview: b.Preview != "", Hashed: bundle.Folder, Files: map[string]download{}, Languages: map[string][]string{}}
	add := func(paths []string, optional bool) {
		for _, path := range paths {
			file, known := list.Files[path]
			if !known {
				file = b.download(path)
			}
			file.Optional = optional && (file.Optional || !known)
			list.Files[path] = file
		}
	}
	hashed := b.sortHashed()
	for _, e := range b.editions {
		needed, extra := b.firstVisit(e, hashed)
		add(needed, false)
		add(extra, true)
		list.Languages[e.prefix] = slices.Compact(slices.Sorted(slices.Values(slices.Concat(needed, extra))))
	}
	list.Art = hashed.art
	add(list.Art, true)

	later := map[string]bool{}
	for _, p := range b.pages() {
		later[p.path] = true
		for _, path := range p.linkedCopies() {
			later[path] = true
		}
	}
	for old := range b.aliases {
		later[old] = true
	}
	for _, path := range slices.Sorted(maps.Keys(later)) {
		if _, listed := list.Files[path]; !listed && b.sizeOf(link.File(path)) <= maxKeptOnVisit {
			list.OnVisit = append(list.OnVisit, path)
		}
	}
	return list
}

// download identifies a file by its hash. Some hosts rewrite or add to the HTML that
// they serve, so a page is instead made to end with its hash, in a comment. The publisher's
// own HTML must stay as it is, and so goes unchecked.
func (b *build) download(published string) download {
	name := link.File(published)
	_, copied := b.copies[name]
	extension := strings.ToLower(path.Ext(name))
	isHTML := extension == ".html" || extension == ".htm"
	if name == PreviewScript || isHTML && (copied || strings.HasPrefix(name, bundle.Folder)) {
		return download{}
	}
	hash := integrity(b.contentOf(name))
	switch {
	case isHTML:
		b.files[name] = fmt.Appendf(b.files[name], "<!-- %s -->\n", hash)
		return download{Stamp: hash}
	case name == b.wasm.plain.Path:
		// Some hosts serve the compressed player with a header that has browsers unpack it.
		return download{Integrity: hash, Packed: &packed{b.wasm.gzip.Path, integrity(b.wasm.gzip.Data) + " " + hash}}
	}
	return download{Integrity: hash}
}
