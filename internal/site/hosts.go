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

func (b *build) sitemap() []byte {
	type entry struct {
		Location string `xml:"loc"`
	}
	var sitemap struct {
		XMLName xml.Name `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
		Entries []entry  `xml:"url"`
	}
	for _, p := range b.pages() {
		if p != b.notFound {
			sitemap.Entries = append(sitemap.Entries, entry{b.settings.BaseURL.String() + link.Escape(p.path)})
		}
	}
	data, _ := xml.MarshalIndent(sitemap, "", "  ") // strings always marshal
	return fmt.Appendf(nil, "%s%s\n", xml.Header, data)
}
