package site

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/xml"
	"fmt"

	"github.com/spinneret/spinneret/internal/site/bundle"
	"github.com/spinneret/spinneret/internal/site/link"
)

// A policy is a content security policy that allows the site's own files, and
// the scripts and styles that stand in its pages.
type policy struct{ scripts, styles []string }

func (p policy) String() string {
	return "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" + hashesOf(p.scripts) +
		"; style-src 'self'" + hashesOf(p.styles) +
		"; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"
}

func hashesOf(texts []string) (sources string) {
	for _, text := range texts {
		sources += " '" + integrity([]byte(text)) + "'"
	}
	return sources
}

// integrity returns a hash as policies and fetch() take it.
func integrity(data []byte) string {
	sum := sha256.Sum256(data)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// Cloudflare Pages and Netlify read this. Both revalidate other files by default.
const headers = `/*
  Content-Security-Policy: %s; frame-ancestors 'self'
  X-Content-Type-Options: nosniff
  Referrer-Policy: strict-origin-when-cross-origin

/%s*
  Cache-Control: public, max-age=31536000, immutable
`

// addHostFiles publishes what hosts and search engines read.
func (b *build) addHostFiles() {
	b.addUnlessCopied(".nojekyll", []byte{})
	b.addUnlessCopied("_headers", fmt.Appendf(nil, headers, b.sitePolicy(), bundle.Folder))
	if base := b.settings.BaseURL; base != "" {
		b.addUnlessCopied("robots.txt", fmt.Appendf(nil, "User-agent: *\nAllow: /\n\nSitemap: %ssitemap.xml\n", base))
		b.addUnlessCopied("sitemap.xml", b.sitemap())
	}
}

// sitePolicy allows all that any page's own policy does.
func (b *build) sitePolicy() (all policy) {
	for _, p := range b.pages() {
		all.scripts = append(all.scripts, p.policy.scripts...)
		all.styles = append(all.styles, p.policy.styles...)
	}
	return all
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
