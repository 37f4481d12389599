package site

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"github.com/spinneret/spinneret/internal/site/assets"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/source"
)

// addHostFiles adds those that hosts and search engines read.
func (b *build) addHostFiles() {
	b.files.add(".nojekyll", []byte{})
	b.files.add("_headers", headers(b.plan.Settings))
	if base := b.plan.Settings.BaseURL; base != "" {
		b.files.add("robots.txt", fmt.Appendf(nil, "User-agent: *\nAllow: /\n\nSitemap: %ssitemap.xml\n", base))
		b.files.addAll(sitemaps(base.String(), sitemapEntries(b.plan), entriesPerSitemap))
	}
}

// Cloudflare Pages and Netlify read this. Both revalidate other files by default.
const headersFile = `/*
  Content-Security-Policy: frame-ancestors %s
  X-Content-Type-Options: nosniff
  Referrer-Policy: strict-origin-when-cross-origin

/%s*
  Cache-Control: public, max-age=31536000, immutable
`

// headers says who may frame the site, which only a header can. The rest of the policy stands in
// each page: as a header, it would also bind the publisher's own HTML, on some hosts and not others.
func headers(site source.Settings) []byte {
	framers := strings.Join(append([]string{"'self'"}, site.FramedBy...), " ")
	return fmt.Appendf(nil, headersFile, framers, assets.Folder)
}

// The limits of Cloudflare Pages, which are the lowest among the hosts that the manual describes.
const (
	hostFileBytes   = 25 << 20
	hostFiles       = 20_000
	hostHeaderBytes = 2000
)

// checkHostLimits warns of a site that some host would refuse.
func (b *build) checkHostLimits() {
	warn := func(file, problem, suggestion string) {
		b.sources.Log.Add(fault.In(cmp.Or(file, source.SettingsFile), problem, suggestion).AsWarning())
	}
	names := b.files.Names()
	if len(names) > hostFiles {
		warn("", fmt.Sprintf("the site has %d files, and Cloudflare Pages' free plan takes %d", len(names), hostFiles), "Use another host, or fewer languages.")
	}
	for _, name := range names {
		if size := b.files.sizeOf(name); size > hostFileBytes {
			warn(b.plan.SourceOf(name), fmt.Sprintf("/%s has %d MiB, and Cloudflare Pages takes no file over %d; GitHub none over 100", name, size>>20, hostFileBytes>>20),
				"Make it smaller, or link to it on another host.")
		}
	}
	for line := range bytes.Lines(b.files.read("_headers")) {
		if len(line) > hostHeaderBytes {
			warn(b.plan.SourceOf("_headers"), fmt.Sprintf("a line of _headers has %d characters, and Cloudflare Pages takes %d", len(line), hostHeaderBytes),
				`Name fewer sites under framed_by, or several at once with "*.".`)
		}
	}
}
