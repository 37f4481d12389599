package site

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"html"
	"maps"
	"math"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/translation"
)

const (
	feedFile    = "feed.xml"
	feedEntries = 50
)

// listFolders sorts an edition's pages into their folders, and gives an index to
// each folder of dated pages that has no page of its own.
func (b *build) listFolders(e *edition) {
	for _, p := range e.guide {
		if p.key != "" {
			folder := e.folderOf(p.key)
			e.folders[folder] = append(e.folders[folder], p)
		}
	}
	for _, folder := range slices.Sorted(maps.Keys(e.folders)) {
		pages := e.folders[folder]
		slices.SortStableFunc(pages, func(p, q *page) int {
			return cmp.Or(q.front.Date.Compare(p.front.Date), cmp.Compare(p.weight(), q.weight()))
		})
		if at := e.prefix + folder; e.hasFeed(folder) && b.byPath[at] == nil && !b.hasOwnIndex(at) && !b.index.IsDraft(at) {
			index := b.newPage(e, folder, titleOf(folder))
			index.language = pages[0].language
			b.publish(index)
			e.guide = append(e.guide, index)
		}
	}
}

// folderOf passes over folders for years and months, unless they have pages of their own.
func (e *edition) folderOf(key string) string {
	for {
		folder, _ := path.Split(strings.TrimSuffix(key, "/"))
		if isNumber := strings.Trim(path.Base(folder), "0123456789-") == ""; !isNumber || e.byKey[folder] != nil || strings.Count(folder, "/") == 1 {
			return folder
		}
		key = folder
	}
}

func (p *page) weight() int {
	if p.front.Weight == nil {
		return math.MaxInt
	}
	return *p.front.Weight
}

// titleOf turns "club-news/" into "Club news".
func titleOf(folder string) string {
	title := []rune(strings.ReplaceAll(path.Base(folder), "-", " "))
	return strings.ToUpper(string(title[0])) + string(title[1:])
}

// hasFeed reports whether a folder has dated pages. The top of the site is no folder.
func (e *edition) hasFeed(folder string) bool {
	pages := e.folders[folder]
	return folder != "" && len(pages) > 0 && !pages[0].front.Date.IsZero()
}

// dated returns a folder's pages that have a date.
func (e *edition) dated(folder string) []*page {
	pages := e.folders[folder]
	if end := slices.IndexFunc(pages, func(p *page) bool { return p.front.Date.IsZero() }); end >= 0 {
		return pages[:end]
	}
	return pages
}

// folderKey reads a folder's name as a publisher writes it: "news", "/news/" or "Club News".
func folderKey(name string) string {
	return strings.TrimPrefix(link.PagePath(strings.Trim(name, "/")+"/index.md"), "/")
}

type atomLink struct {
	Rel  string `xml:"rel,attr,omitempty"`
	Href string `xml:"href,attr"`
}

type atomEntry struct {
	Language string   `xml:"xml:lang,attr"`
	ID       string   `xml:"id"`
	Title    string   `xml:"title"`
	Updated  string   `xml:"updated"`
	Link     atomLink `xml:"link"`
	Summary  string   `xml:"summary,omitempty"`
	Content  struct {
		Type string `xml:"type,attr"`
		Base string `xml:"xml:base,attr"`
		HTML string `xml:",chardata"`
	} `xml:"content"`
}

type atomFeed struct {
	XMLName  xml.Name    `xml:"http://www.w3.org/2005/Atom feed"`
	Language string      `xml:"xml:lang,attr"`
	ID       string      `xml:"id"`
	Title    string      `xml:"title"`
	Updated  string      `xml:"updated"`
	Author   string      `xml:"author>name"`
	Links    []atomLink  `xml:"link"`
	Entries  []atomEntry `xml:"entry"`
}

// addFeeds must come before the pages are laid out, which frees their content.
func (b *build) addFeeds() {
	for _, e := range b.editions {
		for folder := range e.folders {
			if e.hasFeed(folder) {
				b.addUnlessCopied(e.prefix+folder+feedFile, b.feed(e, folder))
			}
		}
	}
}

func (b *build) feed(e *edition, folder string) []byte {
	at, pages := e.prefix+folder, e.dated(folder)
	root := cmp.Or(b.settings.BaseURL.String(), link.Root(at))
	id := func(path string) string {
		// An id must be a whole address, even where the site's is not known.
		return cmp.Or(b.settings.BaseURL.String(), "urn:spinneret:"+translation.Stamp([]byte(b.settings.Title))+":") + link.Escape(path)
	}
	feed := atomFeed{
		Language: e.Tag, ID: id(at), Title: e.feedTitle(folder), Author: e.site.Title, Updated: pages[0].front.Date.Format(time.RFC3339),
		Links: []atomLink{{"self", root + link.Escape(at+feedFile)}, {Href: root + link.Escape(at)}},
	}
	for _, p := range pages[:min(len(pages), feedEntries)] {
		entry := atomEntry{
			Language: p.language.Tag, ID: id(p.path), Title: p.Title, Updated: p.front.Date.Format(time.RFC3339),
			Link: atomLink{Href: root + link.Escape(p.path)}, Summary: p.front.Description,
		}
		entry.Content.Type, entry.Content.Base, entry.Content.HTML = "html", entry.Link.Href, withWholeURLs(string(p.content), entry.Link.Href)
		feed.Entries = append(feed.Entries, entry)
	}
	data, _ := xml.MarshalIndent(feed, "", "  ") // strings always marshal
	return fmt.Appendf(nil, "%s%s\n", xml.Header, data)
}

var urlAttribute = regexp.MustCompile(` (?:href|src)="[^"]*"`)

// withWholeURLs is for the many feed readers that ignore xml:base. It can do nothing without a base URL.
func withWholeURLs(content, address string) string {
	base, err := url.Parse(address)
	if err != nil || !base.IsAbs() {
		return content
	}
	return urlAttribute.ReplaceAllStringFunc(content, func(attribute string) string {
		name, value, _ := strings.Cut(strings.TrimSuffix(attribute, `"`), `"`)
		whole, err := base.Parse(html.UnescapeString(value))
		if err != nil {
			return attribute
		}
		return name + `"` + html.EscapeString(whole.String()) + `"`
	})
}

func (e *edition) feedTitle(folder string) string {
	if index := e.byKey[folder]; index != nil {
		return index.Title + " · " + e.site.Title
	}
	return titleOf(folder) + " · " + e.site.Title
}

// checkList warns of a "list" in front matter that has nothing to show.
func (p *page) checkList() {
	if list := p.front.List; list.Value != "" && p.edition.folders[folderKey(list.Value)] == nil {
		p.Log.Add(list.Fault(fmt.Sprintf("there are no pages in %q to list", list.Value),
			fault.DidYouMean(folderKey(list.Value), slices.Sorted(maps.Keys(p.edition.folders)), "Name a folder under content.")).AsWarning())
	}
}
