package site

import (
	"encoding/xml"
	"fmt"
	"slices"
	"time"

	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/plan"
)

type sitemapAlternate struct {
	Rel      string `xml:"rel,attr"`
	Language string `xml:"hreflang,attr"`
	Address  string `xml:"href,attr"`
}

type sitemapEntry struct {
	XMLName    xml.Name
	Location   string             `xml:"loc"`
	Changed    string             `xml:"lastmod,omitempty"`
	Alternates []sitemapAlternate `xml:"xhtml:link"`
}

// entriesPerSitemap keeps a file within the protocol's 50,000 entries and, with dozens of languages, its 50 MB.
const entriesPerSitemap = 10_000

const sitemapNamespace = "http://www.sitemaps.org/schemas/sitemap/0.9"

// sitemapEntries lists the pages, each with its translations.
func sitemapEntries(planned *plan.Plan) (entries []sitemapEntry) {
	address := func(p *plan.Page) string { return planned.Settings.BaseURL.String() + link.Escape(p.Path) }
	for _, p := range planned.Pages {
		if !p.IsListed() {
			continue
		}
		entry := sitemapEntry{Location: address(p)}
		if !p.Front.Updated.IsZero() {
			entry.Changed = p.Front.Updated.Format(time.RFC3339)
		}
		for i, other := range planned.Translations(p) {
			if i == 0 {
				entry.Alternates = append(entry.Alternates, sitemapAlternate{"alternate", "x-default", address(other)})
			}
			entry.Alternates = append(entry.Alternates, sitemapAlternate{"alternate", other.Edition.Tag, address(other)})
		}
		entries = append(entries, entry)
	}
	return entries
}

// sitemaps returns sitemap.xml, which for a large site is an index of several more.
func sitemaps(base string, entries []sitemapEntry, most int) map[string][]byte {
	if len(entries) <= most {
		return map[string][]byte{"sitemap.xml": sitemapFile("urlset", "url", entries)}
	}
	files := map[string][]byte{}
	var index []sitemapEntry
	for part := range slices.Chunk(entries, most) {
		name := fmt.Sprintf("sitemap-%d.xml", len(index)+1)
		files[name] = sitemapFile("urlset", "url", part)
		index = append(index, sitemapEntry{Location: base + name})
	}
	files["sitemap.xml"] = sitemapFile("sitemapindex", "sitemap", index)
	return files
}

func sitemapFile(root, element string, entries []sitemapEntry) []byte {
	file := fmt.Appendf(nil, "%s<%s xmlns=%q xmlns:xhtml=\"http://www.w3.org/1999/xhtml\">\n", xml.Header, root, sitemapNamespace)
	for _, entry := range entries {
		entry.XMLName.Local = element
		data, _ := xml.MarshalIndent(entry, "  ", "  ") // strings always marshal
		file = fmt.Appendf(file, "%s\n", data)
	}
	return fmt.Appendf(file, "</%s>\n", root)
}
