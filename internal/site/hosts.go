package site

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/xml"
	"fmt"

	"github.com/spinneret/spinneret/internal/site/bundle"
	"github.com/spinneret/spinneret/internal/site/link"
)

// policy returns a content security policy that allows the site's own files and some inline scripts.
func policy(inlineScripts ...string) string {
	scripts := "'self' 'wasm-unsafe-eval'"
	for _, script := range inlineScripts {
		scripts += " '" + integrity([]byte(script)) + "'"
	}
	return "default-src 'self'; script-src " + scripts + "; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"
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
	b.addUnlessCopied("_headers", fmt.Appendf(nil, headers, policy(b.inlined...), bundle.Folder))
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
