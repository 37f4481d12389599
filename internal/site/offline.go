package site

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/site/assets"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/plan"
	"github.com/spinneret/spinneret/internal/site/render"
)

// PreviewScript is where the preview serves the script that it adds to every page.
const PreviewScript = ".preview/script.js"

// An offlineList tells the service worker what to keep. Its twin is in
// static/scripts/service-worker/site.ts.
type offlineList struct {
	Version   string              `json:"version"`
	Preview   bool                `json:"preview"`
	Hashed    string              `json:"hashed"`
	Files     map[string]download `json:"files"`             // by path: all those of Languages and OnUse
	Languages map[string][]string `json:"languages"`         // by prefix: what the first visit in each fetches
	Player    []string            `json:"player"`            // its pages and manifests, which change only with the version
	OnUse     []string            `json:"onUse,omitempty"`   // kept from their first use, and across updates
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

// addServiceWorker adds the service worker to files that are otherwise complete. It also
// ends each page that the worker is to fetch with that page's hash.
func (b *build) addServiceWorker() {
	list := b.listOffline()
	code := b.bundler.Bundle("static/scripts/service-worker.ts")
	script := func() []byte {
		data, _ := json.Marshal(list) // strings always marshal
		return fmt.Appendf(nil, "const SITE = %s;\n%s", data, code)
	}
	sum := sha256.Sum256(script())
	list.Version = fmt.Sprintf("%x", sum[:8])
	b.files.add(plan.ServiceWorkerFile, script())
}

func (b *build) listOffline() *offlineList {
	list := &offlineList{Preview: b.options.Preview != "", Hashed: assets.Folder, Files: map[string]download{}, Languages: map[string][]string{}}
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
	for _, e := range b.plan.Editions {
		needed, extra := b.firstVisit(e, hashed)
		add(needed, false)
		add(extra, true)
		list.Player = append(list.Player, e.Player.Path, b.plan.ManifestOf(e))
		list.Languages[e.Prefix] = slices.Compact(slices.Sorted(slices.Values(slices.Concat(needed, extra))))
	}
	list.OnUse = hashed.onUse
	add(list.OnUse, true)

	later := map[string]bool{}
	for _, p := range b.plan.Pages {
		later[p.Path] = true
		for _, path := range b.renderer.LinkedCopies(p) {
			later[path] = true
		}
	}
	for old := range b.plan.Aliases() {
		later[old] = true
	}
	for _, path := range slices.Sorted(maps.Keys(later)) {
		if _, listed := list.Files[path]; !listed && b.sizeAt(path) <= maxCachedOnVisit {
			list.OnVisit = append(list.OnVisit, path)
		}
	}
	return list
}

// download identifies a file by its hash. Some hosts rewrite or add to the HTML that
// they serve, so a page is instead made to end with its hash, in a comment. The publisher's
// own HTML must stay as it is, and so goes unchecked.
func (b *build) download(at string) download {
	name := link.File(at)
	extension := strings.ToLower(path.Ext(name))
	isHTML := extension == ".html" || extension == ".htm"
	if name == PreviewScript || isHTML && (b.files.isCopy(name) || strings.HasPrefix(name, assets.Folder)) {
		return download{}
	}
	content := b.files.read(name)
	hash := render.Integrity(content)
	switch {
	case isHTML:
		b.files.add(name, fmt.Appendf(content, "<!-- %s -->\n", hash))
		return download{Stamp: hash}
	case name == b.player.Plain.Path:
		// Some hosts serve the compressed player with a header that has browsers unpack it.
		return download{Integrity: hash, Packed: &packed{b.player.Gzip.Path, render.Integrity(b.player.Gzip.Data) + " " + hash}}
	}
	return download{Integrity: hash}
}
