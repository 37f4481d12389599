package markdown

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
)

// rewriteLinks hands every link and image to the page's linker.
type rewriteLinks struct{}

func (rewriteLinks) Transform(document *ast.Document, _ text.Reader, context parser.Context) {
	PageIn(context).rewriteLinks(document)
}

func (p *Page) rewriteLinks(node ast.Node) {
	for child := node.FirstChild(); child != nil; {
		next := child.NextSibling() // the child may be about to go
		p.rewriteLinks(child)
		child = next
	}
	switch node := node.(type) {
	case *ast.Link:
		destination := unescape(node.Destination)
		if html.IsDangerousURL(destination) {
			p.Warn(node.Pos(), "this kind of link is not published", "Link to a page or to an https address.")
			unwrap(node)
		} else if url, linked := p.link(node.Pos(), string(destination)); linked {
			node.Destination = []byte(url)
		} else {
			unwrap(node)
		}
	case *ast.Image:
		if p.Linker != nil {
			node.Destination = []byte(p.Linker.Image(p.Start+node.Pos(), string(unescape(node.Destination))))
		}
	}
}

// unwrap puts a node's children in its place.
func unwrap(node ast.Node) {
	parent := node.Parent()
	for node.HasChildren() {
		parent.InsertBefore(parent, node, node.FirstChild())
	}
	parent.RemoveChild(parent, node)
}
