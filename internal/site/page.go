package site

import (
	"bytes"
	"context"
	"html"
	"path"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/site/bundle"
	"github.com/spinneret/spinneret/internal/site/layout"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/markdown"
	"github.com/spinneret/spinneret/internal/site/parallel"
	"github.com/spinneret/spinneret/internal/site/settings"
	"github.com/spinneret/spinneret/internal/site/source"
	"github.com/spinneret/spinneret/internal/site/translation"
	"github.com/spinneret/spinneret/internal/site/wasm"
)

const notFoundFile = "404.html"

// A page is one HTML document of the site.
type page struct {
	markdown.Page
	build    *build
	edition  *edition
	key      string // its path within the edition, which its translations share
	path     string
	language *translation.Language // of its text

	manuscript *manuscript // nil if the tool makes the page
	original   *manuscript // what that translates, or nil
	file       source.File
	front      settings.Page
	image      string // its own picture, as a path or another site's address

	previous, next *page // in the navigation
	place          int

	content  []byte
	layout   *layout.Layout
	document []byte
	links    []reference
	policy   policy
}

func (b *build) newPage(e *edition, key, title string) *page {
	return &page{
		Page:  markdown.Page{Title: title, Log: &b.log, Anchors: map[string]bool{}},
		build: b, edition: e, key: key, path: e.prefix + key, language: e.Language,
	}
}

func (p *page) isNotFound() bool { return p.key == notFoundFile }

// name is what a fault calls the page.
func (p *page) name() string {
	switch {
	case p.manuscript != nil:
		return p.file.Path
	case p.isNotFound():
		return "the 404 page"
	case p == p.edition.player:
		return "the player"
	}
	return "the index of its folder"
}

// root returns the URL of the site's root as this page must write it. The 404 page
// is served at every depth, so it alone cannot use a relative one.
func (p *page) root() string {
	switch {
	case !p.isNotFound():
		return link.Root(p.path)
	case p.build.Preview != "":
		return "/"
	}
	return p.build.settings.BaseURL.Path()
}

func (p *page) urlOf(other *page) string { return link.Target{Path: other.path}.URL(p.root()) }

func (b *build) renderMarkdown() {
	renderer, layoutIDs := markdown.New(b.settings.RawHTML, b.extensions()...), b.layoutIDs()
	var written []*page
	for _, e := range b.editions {
		written = append(written, e.written()...)
	}
	parallel.Each(written, func(p *page) {
		p.Linker, p.Language, p.LayoutIDs = p, p.language, layoutIDs
		p.Original = b.originalOf(p.manuscript)
		p.content = renderer.Render(&p.Page)
		p.findImage()
		if p.Title == "" {
			p.Title = p.titleFromName()
		}
	})
}

func (p *page) titleFromName() string {
	name := strings.TrimSuffix(path.Base(p.file.Path), path.Ext(p.file.Path))
	switch name = strings.TrimSuffix(name, "."+p.language.Code); {
	case p.isNotFound():
		return p.edition.notFoundTitle()
	case p.key == "":
		return p.edition.site.Title
	case slices.Contains([]string{"index", "_index", "readme"}, strings.ToLower(name)):
		return titleOf(p.key)
	}
	return name
}

func (b *build) layOutGuide() {
	var guide []*page
	for _, e := range b.editions {
		guide = append(guide, e.guide...)
	}
	parallel.Each(guide, func(p *page) {
		script := ""
		if p == p.edition.home {
			script = p.forwardGames()
		}
		p.layOut(p.front.Layout, p.view(), script)
	})
}

// playerFiles are the compiled player, as it is published.
type playerFiles struct {
	plain, gzip bundle.Asset
}

func (b *build) layOutPlayer(ctx context.Context) error {
	var compiled wasm.Player
	if !b.CheckOnly && b.log.List().Errors() == 0 {
		var err error
		compiled, err = wasm.Load(ctx, b.Builtin, func() { b.report("Compiling the player, which later builds will reuse") })
		if err != nil {
			return err
		}
	}
	b.bundler.GoRuntime = compiled.Runtime
	b.wasm = playerFiles{bundle.Hashed("player.wasm", compiled.Wasm), bundle.Hashed("player.wasm.gz", compiled.Gzip)}
	b.add(b.wasm.plain.Path, compiled.Wasm)
	b.add(b.wasm.gzip.Path, compiled.Gzip)

	parallel.Each(b.editions, func(e *edition) {
		e.player.layOut(layout.Player, e.player.playerView(), e.player.markBorrowed())
	})
	b.checkPlayer()
	return nil
}

func (b *build) layOutNotFound() {
	parallel.Each(b.editions, func(e *edition) {
		script := ""
		if b.settings.BaseURL == "" && b.Preview == "" {
			script = "<script>" + e.notFound.inlineScript("static/scripts/not-found.ts") + "</script>\n"
		}
		e.notFound.layOut(layout.NotFound, e.notFound.view(), script)
	})
}

func (b *build) addPages() {
	for _, p := range b.pages() {
		b.files[link.File(p.path)] = p.document
	}
}

// inlineScript returns a script that is to stand in the page, and has its policy allow it.
func (p *page) inlineScript(source string) string {
	script := p.build.bundler.Inline(source, p.root())
	p.policy.scripts = append(p.policy.scripts, script)
	return script
}

// inlineStyles does the same for a style sheet.
func (p *page) inlineStyles(source string) string {
	styles := p.build.bundler.Inline(source, p.root())
	p.policy.styles = append(p.policy.styles, styles)
	return styles
}

// layOut makes the page's document, with a script of the tool's own at the end of
// its body, and notes the links and ids that the layout put in.
func (p *page) layOut(layoutName string, view any, script string) {
	p.layout = p.edition.layouts[layoutName]
	p.document = p.layout.Render(view)
	layout.Scan(p.document, p.content, p.noteLayoutLink, p.Anchor)
	p.content = nil

	if p.edition.prefix != "" {
		// A layout may write data-root="{{.URL "/"}}", and means the root that all languages share.
		attribute := func(url string) []byte { return []byte(`data-root="` + html.EscapeString(url) + `"`) }
		p.document = bytes.Replace(p.document, attribute(p.root()+p.edition.prefix), attribute(p.root()), 1)
	}
	if script += p.build.Preview; script != "" {
		end := bytes.LastIndex(p.document, []byte("</body>"))
		if end < 0 {
			end = len(p.document)
		}
		p.document = slices.Insert(p.document, end, []byte(script)...)
	}
}
