package site

import (
	"bytes"
	"context"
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
	"github.com/spinneret/spinneret/internal/site/wasm"
)

const notFoundFile = "404.html"

// A page is one HTML document of the site. The player and the 404 page have no
// Markdown.
type page struct {
	markdown.Page
	build *build
	file  source.File
	front settings.Page
	path  string

	previous, next *page // in the navigation

	content  []byte
	layout   *layout.Layout
	document []byte
	links    []reference
	policy   policy
}

// root returns the URL of the site's root as this page must write it. The 404 page
// is served at every depth, so it alone cannot use a relative one.
func (p *page) root() string {
	switch {
	case p.path != notFoundFile:
		return link.Root(p.path)
	case p.build.Preview != "":
		return "/"
	}
	return p.build.settings.BaseURL.Path()
}

func (b *build) renderMarkdown() {
	renderer := markdown.New(b.settings.RawHTML, b.extensions()...)
	parallel.Each(b.guide, func(p *page) {
		p.content = renderer.Render(&p.Page)
		if p.Title == "" {
			p.Title = strings.TrimSuffix(path.Base(p.file.Path), path.Ext(p.file.Path))
		}
	})
}

func (b *build) layOutGuide() {
	parallel.Each(b.guide, func(p *page) { p.layOut(p.front.Layout, p.view(), "") })
	for _, p := range b.guide {
		b.files[link.File(p.path)] = p.document
	}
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

	b.player = b.newPage("", b.settings.Title)
	b.player.layOut(layout.Player, b.playerView(), "")
	b.files[link.File("")] = b.player.document
	return nil
}

func (b *build) layOutNotFound() {
	b.notFound = b.newPage(notFoundFile, "Page not found")
	view, script := b.notFound.view(), ""
	if b.settings.BaseURL == "" && b.Preview == "" {
		script = "<script>" + b.notFound.inlineScript("static/scripts/not-found.ts") + "</script>\n"
	}
	view.Canonical = ""
	b.notFound.layOut(layout.NotFound, view, script)
	b.files[notFoundFile] = b.notFound.document
}

func (b *build) newPage(path, title string) *page {
	p := &page{Page: markdown.Page{Title: title, Anchors: map[string]bool{}}, build: b, path: path}
	b.index.Add(path, p.Anchors)
	return p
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
	p.layout = p.build.layouts[layoutName]
	p.document = p.layout.Render(view)
	layout.Scan(p.document, p.content, p.noteLayoutLink, p.Anchor)
	p.content = nil

	if script += p.build.Preview; script != "" {
		end := bytes.LastIndex(p.document, []byte("</body>"))
		if end < 0 {
			end = len(p.document)
		}
		p.document = slices.Insert(p.document, end, []byte(script)...)
	}
}
