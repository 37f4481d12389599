// Package offline chooses the files that a browser keeps, and writes the service worker that keeps them.
package offline

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/site/bundle"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/plan"
	"github.com/spinneret/spinneret/internal/site/policy"
	"github.com/spinneret/spinneret/internal/site/published"
)

// PreviewScript is where the preview serves the script that it adds to every page.
const PreviewScript = ".preview/script.js"

// A List tells the service worker what to keep. Its twin is in
// static/scripts/service-worker/site.ts.
type List struct {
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

// A Site is what the list is made from, beside the files themselves.
type Site struct {
	Plan     *plan.Plan
	Bundler  *bundle.Bundler
	Module   bundle.Module
	Defaults url.Values // of the player's settings
	// LinkedCopies gives the copied files that a page links to. One that no page links
	// to may be for the host, which would not serve it.
	LinkedCopies func(*plan.Page) []string
	Preview      bool
}

type lister struct {
	Site
	files *published.Builder
}

// AddWorker adds the service worker to files that are otherwise complete. It also
// ends each page that the worker is to fetch with that page's hash.
func AddWorker(files *published.Builder, site Site) {
	list := lister{site, files}.list()
	code := site.Bundler.Bundle("static/scripts/service-worker.ts")
	script := func() []byte {
		data, _ := json.Marshal(list) // strings always marshal
		return fmt.Appendf(nil, "const SITE = %s;\n%s", data, code)
	}
	sum := sha256.Sum256(script())
	list.Version = fmt.Sprintf("%x", sum[:8])
	files.Add(plan.ServiceWorkerFile, script())
}

func (l lister) list() *List {
	list := &List{Preview: l.Preview, Hashed: bundle.Folder, Files: map[string]download{}, Languages: map[string][]string{}}
	add := func(paths []string, optional bool) {
		for _, path := range paths {
			file, known := list.Files[path]
			if !known {
				file = l.download(path)
			}
			file.Optional = optional && (file.Optional || !known)
			list.Files[path] = file
		}
	}
	hashed := l.sortHashed()
	for _, e := range l.Plan.Editions {
		needed, extra := l.firstVisit(e, hashed)
		add(needed, false)
		add(extra, true)
		list.Languages[e.Prefix] = slices.Compact(slices.Sorted(slices.Values(slices.Concat(needed, extra))))
	}
	list.Art = hashed.art
	add(list.Art, true)

	later := map[string]bool{}
	for _, p := range l.Plan.Pages {
		later[p.Path] = true
		for _, path := range l.LinkedCopies(p) {
			later[path] = true
		}
	}
	for old := range l.Plan.Aliases() {
		later[old] = true
	}
	for _, path := range slices.Sorted(maps.Keys(later)) {
		if _, listed := list.Files[path]; !listed && l.sizeAt(path) <= MaxKeptOnVisit {
			list.OnVisit = append(list.OnVisit, path)
		}
	}
	return list
}

// download identifies a file by its hash. Some hosts rewrite or add to the HTML that
// they serve, so a page is instead made to end with its hash, in a comment. The publisher's
// own HTML must stay as it is, and so goes unchecked.
func (l lister) download(at string) download {
	name := link.File(at)
	extension := strings.ToLower(path.Ext(name))
	isHTML := extension == ".html" || extension == ".htm"
	if name == PreviewScript || isHTML && (l.files.IsCopy(name) || strings.HasPrefix(name, bundle.Folder)) {
		return download{}
	}
	content := l.files.Read(name)
	hash := policy.Integrity(content)
	switch {
	case isHTML:
		l.files.Add(name, fmt.Appendf(content, "<!-- %s -->\n", hash))
		return download{Stamp: hash}
	case name == l.Module.Plain.Path:
		// Some hosts serve the compressed player with a header that has browsers unpack it.
		return download{Integrity: hash, Packed: &packed{l.Module.Gzip.Path, policy.Integrity(l.Module.Gzip.Data) + " " + hash}}
	}
	return download{Integrity: hash}
}
