package site

import (
	"fmt"
	"html"
	"path"
	"strings"

	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/settings"
)

const forwardScript = "static/scripts/forward.ts"

// placeAliases notes the old addresses of every page. One that is taken only
// warns, as the page is still to be had.
func (b *build) placeAliases() {
	b.aliases = map[string]*page{}
	for _, e := range b.editions {
		for _, p := range e.written() {
			if usual := p.manuscript.usual; usual != p.key && !p.isNotFound() {
				b.addAlias(e.prefix+usual, p)
			}
			for _, alias := range p.front.Aliases {
				b.placeAlias(alias, p)
			}
		}
	}
}

func (b *build) placeAlias(alias settings.Placed, p *page) {
	folder, _ := path.Split(strings.TrimSuffix(p.key, "/"))
	old := link.Follow(folder, alias.Value).Path
	if link.IsMarkdown(old) {
		old = link.PagePath(old)
	} else if extension := path.Ext(old); extension != ".html" && extension != ".htm" && old != "" {
		old = strings.TrimSuffix(old, "/") + "/"
	}
	old = p.edition.prefix + strings.TrimPrefix(old, p.edition.prefix)

	_, copied := b.findOwn(link.File(old))
	switch rival := b.aliases[old]; {
	case rival == p, old == p.path:
	case link.IsExternal(alias.Value), strings.Contains("/"+old, "/../"), strings.ContainsAny(alias.Value, "?#\\"):
		b.log.Add(alias.Fault("this alias is ignored, as it is not a path in the site", `Write it from the site's root, as in "/old-name/".`).AsWarning())
	case rival != nil, copied, b.byPath[old] != nil:
		b.log.Add(alias.Fault(fmt.Sprintf("this alias is ignored, as there is already something at /%s", strings.TrimPrefix(old, p.edition.prefix)),
			"Remove the alias, or what is there. A built-in page is removed by a draft of the same name.").AsWarning())
	default:
		b.addAlias(old, p)
	}
}

func (b *build) addAlias(old string, p *page) {
	b.aliases[old] = p
	b.index.Add(old, nil)
}

// A static host cannot redirect. The script keeps the fragment, and the refresh is for those without scripts.
const aliasPage = `<!doctype html>
<html lang="%[1]s">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'self'">
<meta name="robots" content="noindex">
<title>%[2]s</title>
<link rel="canonical" href="%[3]s">
<script src="%[5]s" data-to="%[4]s"></script>
<noscript><meta http-equiv="refresh" content="0; url=%[4]s"></noscript>
<p><a href="%[4]s">%[2]s</a></p>
</html>
`

func (b *build) addAliases() {
	for old, p := range b.aliases {
		folder, _ := path.Split(old)
		root, target := link.Root(folder), link.Target{Path: p.path}
		canonical := target.URL(root)
		if b.settings.BaseURL != "" {
			canonical = target.URL(b.settings.BaseURL.String())
		}
		b.files[link.File(old)] = fmt.Appendf(nil, aliasPage, p.language.Tag, html.EscapeString(p.Title),
			html.EscapeString(canonical), html.EscapeString(target.URL(root)), b.script(forwardScript).URL(root))
	}
}

// forwardGames returns what sends a link into the player on from the home page, where the player once was.
func (p *page) forwardGames() string {
	return fmt.Sprintf("<script src=\"%s\" data-to=\"%s\" data-only-games></script>\n", p.build.script(forwardScript).URL(p.root()), p.urlOf(p.edition.player))
}

// script publishes one of the tool's own.
func (b *build) script(name string) link.Target {
	file, _ := b.tree.Lookup(name)
	return link.Target{Path: b.bundler.Asset(file).Path}
}
