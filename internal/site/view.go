package site

import (
	"html/template"
	"path"

	"github.com/spinneret/spinneret/internal/site/layout"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/markdown"
	"github.com/spinneret/spinneret/internal/site/settings"
)

// A view is what a layout is given. docs/publishing.md describes it to publishers.
type view struct {
	Site               *settings.Site
	Title, Description string
	Content            template.HTML
	Headings           []markdown.Heading
	Previous, Next     *navEntry
	StructuredData     []any
	Canonical          string // empty without a base URL
	IsPlayer           bool

	page *page
	root string
}

type navEntry struct {
	Title, URL string
	Current    bool
}

func (p *page) view() *view {
	v := &view{
		Site:           &p.build.settings,
		Title:          p.Title,
		Description:    p.front.Description,
		Content:        template.HTML(p.content),
		Headings:       p.Headings,
		StructuredData: p.StructuredData,
		IsPlayer:       p.path == "",
		page:           p,
		root:           p.root(),
	}
	v.Previous, v.Next = v.entry(p.previous), v.entry(p.next)
	if v.Site.BaseURL != "" {
		v.Canonical = v.Site.BaseURL.String() + link.Escape(p.path)
	}
	return v
}

// Policy returns the page's content security policy.
func (v *view) Policy() string { return v.page.policy.String() }

func (v *view) entry(to *page) *navEntry {
	if to == nil {
		return nil
	}
	return &navEntry{Title: to.Title, URL: link.Target{Path: to.path}.URL(v.root), Current: to == v.page}
}

// Nav lists the pages that have a weight, lightest first.
func (v *view) Nav() []*navEntry {
	entries := make([]*navEntry, len(v.page.build.nav))
	for i, p := range v.page.build.nav {
		entries[i] = v.entry(p)
	}
	return entries
}

// URL returns this page's URL for a place in the site: "/rules/", or "rules.md".
func (v *view) URL(destination string) string {
	if link.IsExternal(destination) {
		return destination
	}
	return v.page.build.index.Resolve("", "", destination).URL(v.root)
}

// Asset returns this page's URL for a file under static, bundled and hashed.
func (v *view) Asset(name string) (string, error) {
	return v.assetFrom(v.root, name)
}

// AbsoluteAsset is like Asset, but gives a whole address if the base URL is known.
func (v *view) AbsoluteAsset(name string) (string, error) {
	if v.Site.BaseURL == "" {
		return v.Asset(name)
	}
	return v.assetFrom(v.Site.BaseURL.String(), name)
}

func (v *view) assetFrom(root, name string) (string, error) {
	b, name := v.page.build, path.Join("static", name)
	file, ok := b.tree.Lookup(name)
	if !ok {
		return "", layout.Mistake{Message: "there is no file " + name, Suggestion: b.bundler.Suggest(name)}
	}
	return link.Target{Path: b.bundler.Asset(file).Path}.URL(root), nil
}
