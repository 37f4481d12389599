// Package host writes the files that hosts and search engines read.
package host

import (
	"encoding/xml"
	"fmt"
	"strings"
	"time"

	"github.com/spinneret/spinneret/internal/site/bundle"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/plan"
	"github.com/spinneret/spinneret/internal/site/policy"
	"github.com/spinneret/spinneret/internal/site/settings"
)

// Files returns them by name. The policy must allow all that any page's own does.
func Files(planned *plan.Plan, all policy.Policy) map[string][]byte {
	files := map[string][]byte{".nojekyll": {}, "_headers": headers(planned.Settings, all)}
	if base := planned.Settings.BaseURL; base != "" {
		files["robots.txt"] = fmt.Appendf(nil, "User-agent: *\nAllow: /\n\nSitemap: %ssitemap.xml\n", base)
		files["sitemap.xml"] = sitemap(planned)
	}
	return files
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
func headers(site settings.Site, all policy.Policy) []byte {
	framers := strings.Join(append([]string{"'self'"}, site.FramedBy...), " ")
	return fmt.Appendf(nil, headersFile, all.Text(site.Allow), framers, bundle.Folder)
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
