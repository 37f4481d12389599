// Package render makes the documents of a planned site: it renders the Markdown,
// runs the layouts, and checks the links in both.
//
// Pages are worked on in parallel. Each changes only itself, and of the others reads only
// what an earlier step has settled. What a page needs published goes through the bundler.
package render

import (
	"cmp"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"net/url"
	"slices"

	"github.com/yuin/goldmark"

	"github.com/spinneret/spinneret/internal/site/bundle"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/guide"
	"github.com/spinneret/spinneret/internal/site/layout"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/markdown"
	"github.com/spinneret/spinneret/internal/site/parallel"
	"github.com/spinneret/spinneret/internal/site/plan"
	"github.com/spinneret/spinneret/internal/site/policy"
	"github.com/spinneret/spinneret/internal/site/source"
)

const measurementsFile = "content/measurements.json"

// A Renderer renders one site: [Renderer.Guide], [Renderer.Player] and
// [Renderer.NotFound] come first, and the other methods give what they made.
type Renderer struct {
	site  *site
	pages []*page // in the plan's order
	feeds map[string][]byte
}

// A site is what all pages share. Each field is either never changed or safe for concurrent use.
type site struct {
	plan     *plan.Plan
	pages    map[*plan.Page]*page
	layouts  map[*plan.Edition]layout.Set
	defaults url.Values // of the player's settings
	preview  string
	project  fs.FS
	tree     *source.Tree
	bundler  *bundle.Bundler
	log      *fault.Log
}

// New parses the layouts. The project holds the solver's files, and preview is HTML to
// add to every page. Sources come from the bundler's tree, and faults go to its log.
func New(planned *plan.Plan, bundler *bundle.Bundler, project fs.FS, preview string) *Renderer {
	s := &site{
		plan: planned, pages: map[*plan.Page]*page{}, layouts: map[*plan.Edition]layout.Set{},
		defaults: playerDefaults(planned.Settings, bundler.Log), preview: preview, project: project,
		tree: bundler.Tree, bundler: bundler, log: bundler.Log,
	}
	sets := parallel.Map(planned.Editions, func(e *plan.Edition) layout.Set {
		return layout.Load(bundler, template.FuncMap{"t": e.Translate})
	})
	for i, e := range planned.Editions {
		s.layouts[e] = sets[i]
	}
	r := &Renderer{site: s}
	for _, planned := range planned.Pages {
		p := newPage(s, planned)
		r.pages, s.pages[planned] = append(r.pages, p), p
	}
	return r
}

// mainLayouts differ from another edition's only in their words.
func (s *site) mainLayouts() layout.Set { return s.layouts[s.plan.Editions[0]] }

// script publishes one of the tool's own.
func (s *site) script(name string) link.Target {
	file, _ := s.tree.Lookup(name)
	return link.Target{Path: s.bundler.Asset(file).Path}
}

// where returns the pages that pass a test.
func (r *Renderer) where(test func(*page) bool) []*page {
	return slices.DeleteFunc(slices.Clone(r.pages), func(p *page) bool { return !test(p) })
}

// Guide renders all the Markdown, and then lays out every page but the player and the 404 page.
func (r *Renderer) Guide() {
	s := r.site
	renderer, layoutIDs := markdown.New(s.plan.Settings.RawHTML, s.extensions()...), layout.IDs(s.tree)
	parallel.Each(r.where(func(p *page) bool { return p.Manuscript != nil }), func(p *page) { p.renderMarkdown(renderer, layoutIDs) })

	r.feeds = s.feeds() // before a page is laid out, which frees its content

	choices := s.mainLayouts().ForPages()
	parallel.Each(r.where(func(p *page) bool { return !p.isPlayer() && !p.IsNotFound() }), func(p *page) {
		script := ""
		if p.Page == p.Edition.Home {
			script = p.forwardGames()
		}
		p.layOut(p.chooseLayout(choices), p.view(), script)
	})
}

// extensions returns the guide's additions to Markdown, which draw on the measurements.
func (s *site) extensions() []goldmark.Extender {
	measurements := &fault.Text{File: measurementsFile}
	if file, ok := s.tree.Lookup(measurementsFile); ok {
		measurements = cmp.Or(file.ReadText(), measurements)
	}
	extensions, err := guide.Extensions(measurements.Bytes)
	if err != nil {
		s.log.Add(measurements.At(fault.JSONOffset(err), err.Error(), "Delete the file to use the built-in figures."))
	}
	return extensions
}

// NotFound lays out each edition's 404 page.
func (r *Renderer) NotFound() {
	parallel.Each(r.where((*page).IsNotFound), func(p *page) {
		script := ""
		if r.site.plan.Settings.BaseURL == "" && r.site.preview == "" {
			script = "<script>" + p.inlineScript("static/scripts/not-found.ts") + "</script>\n"
		}
		p.layOut(layout.NotFound, p.view(), script)
	})
}

// Files returns the pages, the feeds and the pages at old addresses, by name.
func (r *Renderer) Files() map[string][]byte {
	files := maps.Clone(r.feeds)
	for _, p := range r.pages {
		files[link.File(p.Path)] = p.document
	}
	for old, p := range r.site.plan.Aliases() {
		files[link.File(old)] = r.site.pages[p].aliasAt(old)
	}
	return files
}

// Policy returns a content security policy that allows all that any page's own does.
func (r *Renderer) Policy() (all policy.Policy) {
	for _, p := range r.pages {
		all.Scripts = append(all.Scripts, p.policy.Scripts...)
		all.Styles = append(all.Styles, p.policy.Styles...)
	}
	return all
}

// Defaults returns what site.yaml chooses for a player who has not chosen.
func (r *Renderer) Defaults() url.Values { return r.site.defaults }

// ShowsMessage reports whether a layout names a message.
func (r *Renderer) ShowsMessage(id string) bool { return r.site.mainLayouts().Mention(`"` + id + `"`) }

// CheckFrontMatter warns of lists with nothing to show, and of keys that neither the tool nor a layout reads.
func (r *Renderer) CheckFrontMatter() {
	read := map[string]bool{}
	for _, p := range r.pages {
		if list, e := p.Front.List, p.Edition; list.Value != "" && e.Folder(link.FolderPath(list.Value)) == nil {
			r.site.log.Add(list.Fault(fmt.Sprintf("there are no pages in %q to list", list.Value),
				fault.DidYouMean(link.FolderPath(list.Value), e.Folders(), "Name a folder under content.")).AsWarning())
		}
		for _, key := range p.Front.Unknown {
			if _, known := read[key.Value]; !known {
				read[key.Value] = r.site.mainLayouts().ReadParam(key.Value)
			}
			switch {
			case read[key.Value]:
			case key.MeansDraft:
				r.site.log.Add(key.Fault(fmt.Sprintf("unknown key %q, so the page would be published", key.Value), `To withhold it, write "draft: true".`))
			default:
				r.site.log.Add(key.Fault(fmt.Sprintf("unknown key %q", key.Value),
					fmt.Sprintf("No layout reads it from .Params. The nearest known key is %q.", key.Nearest)).AsWarning())
			}
		}
	}
}
