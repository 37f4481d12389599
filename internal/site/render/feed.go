package render

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/markdown"
	"github.com/spinneret/spinneret/internal/site/plan"
)

const feedEntries = 50

type atomLink struct {
	Rel  string `xml:"rel,attr,omitempty"`
	Href string `xml:"href,attr"`
}

type atomEntry struct {
	Language  string   `xml:"xml:lang,attr"`
	ID        string   `xml:"id"`
	Title     string   `xml:"title"`
	Published string   `xml:"published"`
	Updated   string   `xml:"updated"`
	Link      atomLink `xml:"link"`
	Summary   string   `xml:"summary,omitempty"`
	Content   struct {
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
func (s *shared) feeds() map[string][]byte {
	feeds := map[string][]byte{}
	for _, e := range s.Plan.Editions {
		for _, folder := range e.FoldersWithFeeds() {
			feeds[e.Prefix+folder+plan.FeedFile] = s.feed(e, folder)
		}
	}
	return feeds
}

func (s *shared) feed(e *plan.Edition, folder string) []byte {
	at, pages := e.Prefix+folder, e.Folder(folder)
	root := cmp.Or(s.Plan.Settings.BaseURL.String(), link.Root(at))
	// An id must be a whole address, even where the site's is not known.
	id := func(path string) string {
		return cmp.Or(s.Plan.Settings.BaseURL.String(), "urn:spinneret:") + link.Escape(path)
	}
	var latest time.Time
	feed := atomFeed{
		Language: e.Tag, ID: id(at), Title: s.feedTitle(e, folder), Author: e.Site.Title,
		Links: []atomLink{{"self", root + link.Escape(at+plan.FeedFile)}, {Href: root + link.Escape(at)}},
	}
	for _, planned := range pages[:min(len(pages), feedEntries)] {
		if planned.Front.Date.IsZero() {
			break
		}
		p := s.pages[planned]
		updated := later(p.Front.Date, p.Front.Updated)
		latest = later(latest, updated)
		entry := atomEntry{
			Language: p.Language.Tag, ID: id(p.firstPathIn(at)), Title: p.text.Title,
			Published: p.Front.Date.Format(time.RFC3339), Updated: updated.Format(time.RFC3339),
			Link: atomLink{Href: root + link.Escape(p.Path)}, Summary: p.Front.Description,
		}
		entry.Content.Type, entry.Content.Base, entry.Content.HTML = "html", entry.Link.Href, withWholeURLs(string(p.content), entry.Link.Href)
		feed.Entries = append(feed.Entries, entry)
	}
	feed.Updated = latest.Format(time.RFC3339)
	data, _ := xml.MarshalIndent(feed, "", "  ") // strings always marshal
	return fmt.Appendf(nil, "%s%s\n", xml.Header, data)
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

// firstPathIn returns the path by which a folder's feed first knew the page, so that renaming it
// does not make it new. An alias outside the folder, or to a file, was never in this feed.
func (p *page) firstPathIn(folder string) string {
	for _, old := range p.OldPaths {
		if strings.HasPrefix(old, folder) && strings.HasSuffix(old, "/") {
			return old
		}
	}
	return p.Path
}

// withWholeURLs is for the many feed readers that ignore xml:base. It can do nothing without a base URL.
func withWholeURLs(content, address string) string {
	base, err := url.Parse(address)
	if err != nil || !base.IsAbs() {
		return content
	}
	return markdown.RewriteURLs(content, func(written string) string {
		whole, err := base.Parse(written)
		if err != nil {
			return written
		}
		return whole.String()
	})
}

func (s *shared) feedTitle(e *plan.Edition, folder string) string {
	if index := s.pages[e.Page(folder)]; index != nil {
		return index.text.Title + " · " + e.Site.Title
	}
	return plan.TitleOf(folder) + " · " + e.Site.Title
}
