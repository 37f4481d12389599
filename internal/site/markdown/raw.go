package markdown

import (
	"bytes"
	"iter"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
	"golang.org/x/net/html"
)

// rawRenderer renders the HTML that is written in a page. Where that is not
// allowed it shows as text, so that no words are lost. Comments are never published.
type rawRenderer struct{ allowed bool }

func (r rawRenderer) RegisterFuncs(funcs renderer.NodeRendererFuncRegisterer) {
	funcs.Register(ast.KindRawHTML, r.render)
	funcs.Register(ast.KindHTMLBlock, r.render)
}

func (r rawRenderer) render(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	page := PageOf(node)
	raw, markup := page.withoutComments(node.Pos(), rawSource(node, source))
	shown := strings.TrimSpace(raw)
	switch {
	case shown == "":
	case !markup:
		if strings.ContainsAny(shown, "*_[`#{") {
			page.Warn(node.Pos(), "Markdown on a line that begins with a comment is shown as typed", "Give the comment a line of its own.")
		}
		write(w, "<p>", escape(html.UnescapeString(shown)), "</p>\n")
	case r.allowed:
		page.writeHTML(w, node.Pos(), raw)
	default:
		page.Warn(node.Pos(), "HTML is shown as text", `To publish it as HTML, put "raw_html: true" in content/site.yaml.`)
		if node.Type() == ast.TypeBlock {
			write(w, "<p>", escape(shown), "</p>\n")
		} else {
			write(w, escape(shown))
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

// tokens yields each piece of some HTML with the way it was written. A tag that
// never ends comes last, as an error.
func tokens(raw string) iter.Seq2[html.Token, string] {
	return func(yield func(html.Token, string) bool) {
		for tokenizer := html.NewTokenizer(strings.NewReader(raw)); ; {
			kind, written := tokenizer.Next(), string(tokenizer.Raw())
			if written == "" || !yield(tokenizer.Token(), written) || kind == html.ErrorToken {
				return
			}
		}
	}
}

// withoutComments also reports whether what is left is more than text.
func (p *Page) withoutComments(offset int, raw []byte) (rest string, markup bool) {
	if !bytes.Contains(raw, []byte("<!--")) {
		return string(raw), true
	}
	var kept strings.Builder
	for token, written := range tokens(string(raw)) {
		switch {
		case token.Type != html.CommentToken || !strings.HasPrefix(written, "<!--"):
			kept.WriteString(written)
			markup = markup || token.Type != html.TextToken
		case !strings.HasSuffix(written, ">"):
			p.Warn(offset, "this comment never ends, so it hides what follows", `End it with "-->".`)
		}
	}
	return kept.String(), markup
}

// writeHTML copies raw HTML, treating its links, images and ids like Markdown's.
func (p *Page) writeHTML(w util.BufWriter, offset int, raw string) {
	for token, written := range tokens(raw) {
		if token.Type == html.StartTagToken || token.Type == html.SelfClosingTagToken {
			opening, _, _ := strings.Cut(written, "\n") // later lines may have lost their indentation
			offset = p.Source.Find(p.Start+offset, opening) - p.Start
			t := tag{Token: token, page: p, offset: offset}
			t.checkPolicy()
			t.rewrite()
			if t.changed {
				written = t.String()
			}
			offset++
		}
		write(w, written)
	}
}
