package render

import (
	"cmp"
	"fmt"
	"html"
	"path"

	"github.com/spinneret/spinneret/internal/site/link"
)

const forwardScript = "static/scripts/forward.ts"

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

// aliasAt returns the document that sends a visitor on from one of the page's old addresses.
func (p *page) aliasAt(old string) []byte {
	folder, _ := path.Split(old)
	root, target := link.Root(folder), link.Target{Path: p.Path}
	canonical := target.URL(cmp.Or(p.site.Plan.Settings.BaseURL.String(), root))
	return fmt.Appendf(nil, aliasPage, p.Language.Tag, html.EscapeString(p.text.Title),
		html.EscapeString(canonical), html.EscapeString(target.URL(root)), p.site.script(forwardScript).URL(root))
}

// forwardGames returns what sends a link into the player on from the home page, where the player once was.
func (p *page) forwardGames() string {
	return fmt.Sprintf("<script src=\"%s\" data-to=\"%s\" data-only-games></script>\n", p.site.script(forwardScript).URL(p.root()), p.playerURL())
}
