// Package render makes the documents of a planned site: it renders the Markdown,
// runs the layouts, and checks the links in both.
//
// Pages are worked on in parallel. Each changes only itself, and of the others reads only
// what an earlier step has settled. What a page needs published goes through the bundler.
package render

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"slices"

	"github.com/yuin/goldmark"

	"github.com/spinneret/spinneret/internal/site/assets"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/guide"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/markdown"
	"github.com/spinneret/spinneret/internal/site/parallel"
	"github.com/spinneret/spinneret/internal/site/plan"
	"github.com/spinneret/spinneret/internal/site/source"
)

const measurementsFile = "content/measurements.json"

// Input is what pages are made from. Each field either never changes or is safe for concurrent use.
type Input struct {
	Plan    *plan.Plan
	Tree    *source.Tree
	Bundler *assets.Bundler
	Log     *fault.Log
	Project fs.FS  // holds the solver's files
	Preview string // HTML to add to every page
}

// A Renderer holds one site's documents. They are complete once [Renderer.Player] has been called.
type Renderer struct {
	site  *shared
	pages []*page // in the plan's order
	feeds map[string][]byte
}

// shared is what all pages read. Its maps are filled before any page is rendered.
type shared struct {
	Input
	pages    map[*plan.Page]*page
	layouts  map[*plan.Edition]layouts
	defaults url.Values // of the player's settings
}

// Guide renders every page but the player, which need not be compiled if these are at fault.
func Guide(in Input) *Renderer {
	s := &shared{Input: in, pages: map[*plan.Page]*page{}, layouts: map[*plan.Edition]layouts{}, defaults: playerDefaults(in.Plan.Settings, in.Log)}
	for i, loaded := range parallel.Map(in.Plan.Editions, in.loadLayouts) {
		s.layouts[in.Plan.Editions[i]] = loaded
	}
	r := &Renderer{site: s}
	for _, planned := range in.Plan.Pages {
		p := newPage(s, planned)
		r.pages, s.pages[planned] = append(r.pages, p), p
	}

	renderer, layoutIDs := markdown.New(in.Plan.Settings.RawHTML, s.extensions()...), idsOfLayouts(in.Tree)
	parallel.Each(r.where(func(p *page) bool { return p.Markdown != nil }), func(p *page) { p.renderMarkdown(renderer, layoutIDs) })

	r.feeds = s.feeds() // before a page is laid out, which frees its content

	choices := s.mainLayouts().forPages()
	parallel.Each(r.where(func(p *page) bool { return !p.isPlayer() }), func(p *page) { p.renderDocument(choices) })
	return r
}

// mainLayouts differ from another edition's only in their words.
func (s *shared) mainLayouts() layouts { return s.layouts[s.Plan.Editions[0]] }

// script publishes one of the tool's own.
func (s *shared) script(name string) link.Target {
	file, _ := s.Tree.Lookup(name)
	return link.Target{Path: s.Bundler.Asset(file).Path}
}

// where returns the pages that pass a test.
func (r *Renderer) where(test func(*page) bool) []*page {
	return slices.DeleteFunc(slices.Clone(r.pages), func(p *page) bool { return !test(p) })
}

// extensions returns the guide's additions to Markdown, which draw on the measurements.
func (s *shared) extensions() []goldmark.Extender {
	measurements := &fault.Text{File: measurementsFile}
	if file, ok := s.Tree.Lookup(measurementsFile); ok {
		measurements = cmp.Or(file.ReadText(), measurements)
	}
	extensions, err := guide.Extensions(measurements.Bytes)
	if err != nil {
		s.Log.Add(measurements.At(fault.JSONOffset(err), err.Error(), "Delete the file to use the built-in figures."))
	}
	return extensions
}

// Files returns the pages, the feeds and the pages at old addresses, by name.
func (r *Renderer) Files() map[string][]byte {
	files := maps.Clone(r.feeds)
	for _, p := range r.pages {
		files[link.File(p.Path)] = p.document
	}
	for old, p := range r.site.Plan.Aliases() {
		files[link.File(old)] = r.site.pages[p].aliasAt(old)
	}
	return files
}

// ShowsMessage reports whether a layout names a message.
func (r *Renderer) ShowsMessage(id string) bool { return r.site.mainLayouts().mention(`"` + id + `"`) }

// Check reports dead links, given the names of all the published files, and front matter that has no effect.
func (r *Renderer) Check(files []string) {
	r.checkLinks(files)
	r.checkFrontMatter()
}

// checkFrontMatter warns of lists with nothing to show, and of keys that neither the tool nor a layout reads.
func (r *Renderer) checkFrontMatter() {
	read := map[string]bool{}
	for _, p := range r.pages {
		if list, e := p.Front.List, p.Edition; list.Value != "" && e.Folder(link.FolderPath(list.Value)) == nil {
			r.site.Log.Add(list.Fault(fmt.Sprintf("there are no pages in %q to list", list.Value),
				fault.DidYouMean(link.FolderPath(list.Value), e.Folders(), "Name a folder under content.")).AsWarning())
		}
		for _, key := range p.Front.Unknown {
			if _, known := read[key.Value]; !known {
				read[key.Value] = r.site.mainLayouts().readParam(key.Value)
			}
			switch {
			case read[key.Value]:
			case key.MeansDraft:
				r.site.Log.Add(key.Fault(fmt.Sprintf("unknown key %q, so the page would be published", key.Value), `To withhold it, write "draft: true".`))
			default:
				r.site.Log.Add(key.Fault(fmt.Sprintf("unknown key %q", key.Value),
					fmt.Sprintf("No layout reads it from .Params. The nearest known key is %q.", key.Nearest)).AsWarning())
			}
		}
	}
}
