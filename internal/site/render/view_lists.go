package render

import (
	"cmp"
	"html/template"
	"maps"
	"time"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/message/catalogue"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/plan"
	"github.com/spinneret/spinneret/internal/site/source"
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
	return &entry{Title: p.text.Title, Description: p.Front.Description, Date: p.Front.Date, LangAttributes: from.mark(p.Language), page: p, from: from, root: root}
}

// Params returns all of the page's front matter. A translation has its original's too.
func (e *entry) Params() map[string]any {
	params := map[string]any{}
	if original := e.page.Original; original != nil {
		params = original.Front.Params()
	}
	maps.Copy(params, e.page.Front.Params())
	return params
}

// LongDate writes the date as the language of the page that shows it does, or is empty.
func (e *entry) LongDate() string {
	if e.Date.IsZero() {
		return ""
	}
	year, month, day := e.Date.Date() // in the writer's own time zone
	days := time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / int64(24*time.Hour/time.Second)
	return catalogue.LocaleOf(e.from.Edition.Tag).Date(int(days), message.LongDate)
}

// Image returns the URL of the page's own picture, or is empty.
func (e *entry) Image() string { return e.page.imageFrom(e.root) }

// Thumbnail returns the URL of a small copy of that picture, or else of the first in the page's text, or is empty.
func (e *entry) Thumbnail() string {
	if e.page.cover.Path == "" {
		return ""
	}
	return link.Target{Path: e.page.site.Bundler.Thumbnail(e.page.cover).Path}.URL(e.root)
}

func (p *page) mark(language *source.Language) template.HTMLAttr {
	if language.Code == p.Edition.Code {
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

func (v *view) listing(p *plan.Page) *listed {
	if p == nil {
		return nil
	}
	return &listed{v.page.site.pages[p].entryFrom(v.page, v.root), link.Target{Path: p.Path}.URL(v.root), p == v.page.Page}
}

func (v *view) listings(pages []*plan.Page) []*listed {
	all := make([]*listed, len(pages))
	for i, p := range pages {
		all[i] = v.listing(p)
	}
	return all
}

// Home returns the home page, or nil if the site has none.
func (v *view) Home() *listed { return v.listing(v.page.Edition.Home) }

// Pages lists a folder's pages: those with a date, the latest first, and then the others by weight.
func (v *view) Pages(folder string) []*listed {
	return v.listings(v.page.Edition.Folder(link.FolderPath(folder)))
}

// A folderView is a folder of pages, as another page shows it.
type folderView struct {
	Index *listed // the folder's own page, if that is not the one being laid out
	Pages []*listed
	Feed  string // a URL, or empty
}

// Listing returns the dated pages of this page's own folder, or the latest of the folder that its "list" names.
func (v *view) Listing() *folderView {
	e, folder := v.page.Edition, v.page.Key
	var pages []*plan.Page
	if list := v.page.Front.List.Value; list != "" {
		folder = link.FolderPath(list)
		pages = e.Folder(folder)
		if folder != v.page.Key && e.Page(folder) != nil {
			pages = pages[:min(len(pages), latestPages)]
		}
	} else if e.HasFeed(folder) {
		pages = e.Folder(folder)
	}
	if len(pages) == 0 {
		return nil
	}
	listing := &folderView{Pages: v.listings(pages), Feed: v.feedOf(folder)}
	if folder != v.page.Key {
		listing.Index = v.listing(e.Page(folder))
	}
	return listing
}

// Feed returns the URL of the feed that the page shows or is in, or is empty.
func (v *view) Feed() string {
	if list := v.page.Front.List.Value; list != "" {
		return v.feedOf(link.FolderPath(list))
	}
	return cmp.Or(v.feedOf(v.page.Key), v.feedOf(v.page.Edition.FolderOf(v.page.Key)))
}

func (v *view) feedOf(folder string) string {
	if !v.page.Edition.HasFeed(folder) {
		return ""
	}
	return link.Target{Path: v.page.Edition.Prefix + folder + plan.FeedFile}.URL(v.root)
}

// Folder returns the index of the dated pages that this one is among, or nil.
func (v *view) Folder() *listed {
	if e := v.page.Edition; v.page.Key != "" && e.HasFeed(e.FolderOf(v.page.Key)) {
		return v.listing(e.Page(e.FolderOf(v.page.Key)))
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
