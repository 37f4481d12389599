package site

import (
	"encoding/xml"
	"fmt"
	"strings"
	"time"

	"github.com/spinneret/spinneret/internal/site/assets"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/plan"
	"github.com/spinneret/spinneret/internal/site/render"
	"github.com/spinneret/spinneret/internal/site/source"
)

// addHostFiles adds those that hosts and search engines read.
func (b *build) addHostFiles() {
	b.files.add(".nojekyll", []byte{})
	b.files.add("_headers", headers(b.plan.Settings, b.renderer.Policy()))
	if base := b.plan.Settings.BaseURL; base != "" {
		b.files.add("robots.txt", fmt.Appendf(nil, "User-agent: *\nAllow: /\n\nSitemap: %ssitemap.xml\n", base))
		b.files.add("sitemap.xml", sitemap(b.plan))
	}
}

// Cloudflare Pages and Netlify read this. Both revalidate other files by default.
const headersFile = `/*
  Content-Security-Policy: %s; frame-ancestors %s
  X-Content-Type-Options: nosniff
  Referrer-Policy: strict-origin-when-cross-origin

/%s*
  Cache-Control: public, max-age=31536000, immutable
`

// headers repeats the policy, and says who may frame the site, which only a header can.
func headers(site source.Settings, all render.Policy) []byte {
	framers := strings.Join(append([]string{"'self'"}, site.FramedBy...), " ")
	return fmt.Appendf(nil, headersFile, all.Text(site.Allow), framers, assets.Folder)
}

type sitemapAlternate struct {
	Rel      string `xml:"rel,attr"`
	Language string `xml:"hreflang,attr"`
	Address  string `xml:"href,attr"`
}

type sitemapEntry struct {
	Location   string             `xml:"loc"`
	Changed    string             `xml:"lastmod,omitempty"`
	Alternates []sitemapAlternate `xml:"xhtml:link"`
}

// sitemap lists the pages, each with its translations.
func sitemap(planned *plan.Plan) []byte {
	sitemap := struct {
		XMLName xml.Name       `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
		XHTML   string         `xml:"xmlns:xhtml,attr"`
		Entries []sitemapEntry `xml:"url"`
	}{XHTML: "http://www.w3.org/1999/xhtml"}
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
		sitemap.Entries = append(sitemap.Entries, entry)
	}
	data, _ := xml.MarshalIndent(sitemap, "", "  ") // strings always marshal
	return fmt.Appendf(nil, "%s%s\n", xml.Header, data)
}
