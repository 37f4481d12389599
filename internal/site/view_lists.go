package site

import (
	"cmp"
	"html/template"
	"maps"
	"slices"
	"time"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/catalogue"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/translation"
)

// With every entry on every page, a site's size would grow as the square of its
// navigation. Past maxNavigation, a page has the first few and those around itself.
const (
	maxNavigation   = 100
	shortNavigation = 5
)

// latestPages is how many a "list" in front matter shows.
const latestPages = 5

// An entry is what a layout may know of any page.
type entry struct {
	Title, Description string
	Date               time.Time // zero if it has none
	// LangAttributes mark the page's words if they are not in the language around them.
	LangAttributes template.HTMLAttr

	page *page
	from *page // the page that is being laid out
	root string
}

func (p *page) entryFrom(from *page, root string) *entry {
	return &entry{Title: p.Title, Description: p.front.Description, Date: p.front.Date, LangAttributes: from.mark(p.language), page: p, from: from, root: root}
}

// Params returns all of the page's front matter. A translation has its original's too.
func (e *entry) Params() map[string]any {
	params := map[string]any{}
	if original := e.page.original; original != nil {
		params = original.front.Params()
	}
	maps.Copy(params, e.page.front.Params())
	return params
}

// LongDate writes the date as the language of the page that shows it does, or is empty.
func (e *entry) LongDate() string {
	if e.Date.IsZero() {
		return ""
	}
	year, month, day := e.Date.Date() // in the writer's own time zone
	days := time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / int64(24*time.Hour/time.Second)
	return catalogue.LocaleOf(e.from.edition.Tag).Date(int(days), message.LongDate)
}

// Image returns the URL of the page's own picture, or is empty.
func (e *entry) Image() string { return e.page.imageFrom(e.root) }

func (p *page) mark(language *translation.Language) template.HTMLAttr {
	if language.Code == p.edition.Code {
		return ""
	}
	return template.HTMLAttr(`lang="` + language.Tag + `" dir="` + language.Dir + `"`)
}

// A listed page is one that another links to.
type listed struct {
	*entry
	URL     string
	Current bool
}

func (v *view) listing(p *page) *listed {
	if p == nil {
		return nil
	}
	return &listed{p.entryFrom(v.page, v.root), link.Target{Path: p.path}.URL(v.root), p == v.page}
}

func (v *view) listings(pages []*page) []*listed {
	all := make([]*listed, len(pages))
	for i, p := range pages {
		all[i] = v.listing(p)
	}
	return all
}

// Nav lists the pages that have a weight, lightest first.
func (v *view) Nav() []*listed {
	nav := v.page.edition.nav
	if len(nav) > maxNavigation {
		from := max(v.page.place-shortNavigation/2, shortNavigation)
		nav = slices.Concat(nav[:shortNavigation], nav[from:min(from+shortNavigation, len(nav))])
	}
	return v.listings(nav)
}

// Home returns the home page, or nil if the site has none.
func (v *view) Home() *listed { return v.listing(v.page.edition.home) }

// Pages lists a folder's pages: those with a date, the latest first, and then the others by weight.
func (v *view) Pages(folder string) []*listed {
	return v.listings(v.page.edition.folders[folderKey(folder)])
}

// A folderView is a folder of pages, as another page shows it.
type folderView struct {
	Index *listed // the folder's own page, if that is not the one being laid out
	Pages []*listed
	Feed  string // a URL, or empty
}

// Listing returns the dated pages of this page's own folder, or the latest of the folder that its "list" names.
func (v *view) Listing() *folderView {
	e, folder := v.page.edition, v.page.key
	var pages []*page
	if list := v.page.front.List.Value; list != "" {
		folder = folderKey(list)
		if pages = e.folders[folder]; folder != v.page.key && e.byKey[folder] != nil {
			pages = pages[:min(len(pages), latestPages)]
		}
	} else if e.hasFeed(folder) {
		pages = e.folders[folder]
	}
	if len(pages) == 0 {
		return nil
	}
	listing := &folderView{Pages: v.listings(pages), Feed: v.feedOf(folder)}
	if folder != v.page.key {
		listing.Index = v.listing(e.byKey[folder])
	}
	return listing
}

// Feed returns the URL of the feed that the page shows or is in, or is empty.
func (v *view) Feed() string {
	if list := v.page.front.List.Value; list != "" {
		return v.feedOf(folderKey(list))
	}
	return cmp.Or(v.feedOf(v.page.key), v.feedOf(v.page.edition.folderOf(v.page.key)))
}

func (v *view) feedOf(folder string) string {
	if !v.page.edition.hasFeed(folder) {
		return ""
	}
	return link.Target{Path: v.page.edition.prefix + folder + feedFile}.URL(v.root)
}

// Folder returns the index of the dated pages that this one is among, or nil.
func (v *view) Folder() *listed {
	if e := v.page.edition; v.page.key != "" && e.hasFeed(e.folderOf(v.page.key)) {
		return v.listing(e.byKey[e.folderOf(v.page.key)])
	}
	return nil
}

// A footerLink is one of the links in site.yaml.
type footerLink struct{ Title, URL string }

// Links returns the footer's links.
func (v *view) Links() []footerLink {
	links := make([]footerLink, len(v.Site.Links))
	for i, l := range v.Site.Links {
		links[i] = footerLink{l.Title, v.URL(l.URL.Value)}
	}
	return links
}
