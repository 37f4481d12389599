package markdown

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
	"golang.org/x/net/html"
)

// rawRenderer renders the HTML that is written in a page. Where that is not
// allowed it shows as text, so that no words are lost. Comments never show.
type rawRenderer struct{ allowed bool }

func (r rawRenderer) RegisterFuncs(funcs renderer.NodeRendererFuncRegisterer) {
	funcs.Register(ast.KindRawHTML, r.render)
	funcs.Register(ast.KindHTMLBlock, r.render)
}

func (r rawRenderer) render(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	page, raw := PageOf(node), rawSource(node, source)
	switch {
	case isComment(raw):
	case r.allowed:
		page.writeHTML(w, node.Pos(), raw)
	default:
		page.Warn(node.Pos(), "HTML is shown as text", `To publish it as HTML, put "raw_html: true" in content/site.yaml.`)
		if escaped := string(util.EscapeHTML(bytes.TrimSpace(raw))); node.Type() == ast.TypeBlock {
			write(w, "<p>", escaped, "</p>\n")
		} else {
			write(w, escaped)
		}
	}
	return ast.WalkSkipChildren, nil
}

func rawSource(node ast.Node, source []byte) []byte {
	var closure text.Segment
	block, ok := node.(*ast.HTMLBlock)
	if !ok {
		return node.(*ast.RawHTML).Segments.Value(source)
	}
	if block.HasClosure() {
		closure = block.ClosureLine
	}
	return append(block.Lines().Value(source), closure.Value(source)...)
}

func isComment(raw []byte) bool {
	_, rest, _ := bytes.Cut(raw, []byte("-->"))
	return bytes.HasPrefix(bytes.TrimSpace(raw), []byte("<!--")) && len(bytes.TrimSpace(rest)) == 0
}

// writeHTML copies raw HTML, treating its links, images and ids like Markdown's.
func (p *Page) writeHTML(w util.BufWriter, offset int, raw []byte) {
	tokens := html.NewTokenizer(bytes.NewReader(raw))
	for {
		kind, written := tokens.Next(), string(tokens.Raw())
		if kind == html.StartTagToken || kind == html.SelfClosingTagToken {
			if tag := tokens.Token(); p.rewriteTag(offset, tag) {
				written = tag.String()
			}
		}
		write(w, written)
		if kind == html.ErrorToken {
			return
		}
	}
}

// rewriteTag reports whether it changed any of the tag's attributes.
func (p *Page) rewriteTag(offset int, tag html.Token) (changed bool) {
	for i, attribute := range tag.Attr {
		url := attribute.Val
		switch key := attribute.Key; {
		case key == "id", key == "name" && tag.Data == "a":
			p.Anchor(attribute.Val)
		case key == "src" && tag.Data == "img" && p.Linker != nil:
			url = p.Linker.Image(p.Start+offset, url)
		case key == "href", key == "src", key == "poster":
			url = p.Link(offset, url)
		}
		changed = changed || url != attribute.Val
		tag.Attr[i].Val = url
	}
	return changed
}
