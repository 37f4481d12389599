package site

import (
	"encoding/xml"
	"fmt"

	"github.com/spinneret/spinneret/internal/site/link"
)

// addHostFiles publishes what hosts and search engines read.
func (b *build) addHostFiles() {
	b.addUnlessCopied(".nojekyll", []byte{})
	b.addUnlessCopied("_headers", b.headers())
	if base := b.settings.BaseURL; base != "" {
		b.addUnlessCopied("robots.txt", fmt.Appendf(nil, "User-agent: *\nAllow: /\n\nSitemap: %ssitemap.xml\n", base))
		b.addUnlessCopied("sitemap.xml", b.sitemap())
	}
}

type sitemapAlternate struct {
	Rel      string `xml:"rel,attr"`
	Language string `xml:"hreflang,attr"`
	Address  string `xml:"href,attr"`
}

type sitemapEntry struct {
	Location   string             `xml:"loc"`
	Alternates []sitemapAlternate `xml:"xhtml:link"`
}

// sitemap lists the pages, each with its translations.
func (b *build) sitemap() []byte {
	sitemap := struct {
		XMLName xml.Name       `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
		XHTML   string         `xml:"xmlns:xhtml,attr"`
		Entries []sitemapEntry `xml:"url"`
	}{XHTML: "http://www.w3.org/1999/xhtml"}
	address := func(p *page) string { return b.settings.BaseURL.String() + link.Escape(p.path) }
	for _, p := range b.pages() {
		if !p.listed() {
			continue
		}
		entry := sitemapEntry{Location: address(p)}
		for i, other := range p.translations() {
			if i == 0 {
				entry.Alternates = append(entry.Alternates, sitemapAlternate{"alternate", "x-default", address(other)})
			}
			entry.Alternates = append(entry.Alternates, sitemapAlternate{"alternate", other.edition.Tag, address(other)})
		}
		sitemap.Entries = append(sitemap.Entries, entry)
	}
	data, _ := xml.MarshalIndent(sitemap, "", "  ") // strings always marshal
	return fmt.Appendf(nil, "%s%s\n", xml.Header, data)
}
