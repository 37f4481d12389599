package render

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"html"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/plan"
	"github.com/spinneret/spinneret/internal/site/translation"
)

const feedEntries = 50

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

// feeds returns the Atom feed of each folder of dated pages, by name.
func (s *site) feeds() map[string][]byte {
	feeds := map[string][]byte{}
	for _, e := range s.plan.Editions {
		for _, folder := range e.FoldersWithFeeds() {
			feeds[e.Prefix+folder+plan.FeedFile] = s.feed(e, folder)
		}
	}
	return feeds
}

func (s *site) feed(e *plan.Edition, folder string) []byte {
	at, pages := e.Prefix+folder, e.Folder(folder)
	root := cmp.Or(s.plan.Settings.BaseURL.String(), link.Root(at))
	id := func(path string) string {
		// An id must be a whole address, even where the site's is not known.
		return cmp.Or(s.plan.Settings.BaseURL.String(), "urn:spinneret:"+translation.Stamp([]byte(s.plan.Settings.Title))+":") + link.Escape(path)
	}
	feed := atomFeed{
		Language: e.Tag, ID: id(at), Title: s.feedTitle(e, folder), Author: e.Site.Title, Updated: pages[0].Front.Date.Format(time.RFC3339),
		Links: []atomLink{{"self", root + link.Escape(at+plan.FeedFile)}, {Href: root + link.Escape(at)}},
	}
	for _, planned := range pages[:min(len(pages), feedEntries)] {
		if planned.Front.Date.IsZero() {
			break
		}
		p := s.pages[planned]
		entry := atomEntry{
			Language: p.Language.Tag, ID: id(p.Path), Title: p.text.Title, Updated: p.Front.Date.Format(time.RFC3339),
			Link: atomLink{Href: root + link.Escape(p.Path)}, Summary: p.Front.Description,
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

func (s *site) feedTitle(e *plan.Edition, folder string) string {
	if index := s.pages[e.Page(folder)]; index != nil {
		return index.text.Title + " · " + e.Site.Title
	}
	return plan.TitleOf(folder) + " · " + e.Site.Title
}
