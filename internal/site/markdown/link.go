package markdown

import (
	"strconv"
	"strings"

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
	// What is inside an image is only its alternative text.
	for child := node.FirstChild(); child != nil && node.Kind() != ast.KindImage; {
		next := child.NextSibling() // the child may be about to go
		p.rewriteLinks(child)
		child = next
	}
	switch node := node.(type) {
	case *ast.Link:
		destination := unescape(node.Destination)
		if html.IsDangerousURL(destination) {
			p.warnOfDangerous(node)
			unwrap(node)
			return
		}
		url, linked := p.link(node.Pos(), string(destination))
		if linked {
			node.Destination = asWritten(url)
		} else {
			unwrap(node)
		}
	case *ast.AutoLink:
		if html.IsDangerousURL(node.URL(p.body())) {
			p.warnOfDangerous(node)
			label := ast.NewString(node.Label(p.body()))
			label.SetRaw(true)
			node.Parent().ReplaceChild(node.Parent(), node, label)
		}
	case *ast.Image:
		picture := p.picture(node.Pos(), string(unescape(node.Destination)))
		node.Destination = asWritten(picture.URL)
		for _, attribute := range picture.attributes() {
			node.SetAttributeString(attribute[0], attribute[1])
		}
	}
}

func (p *Page) warnOfDangerous(link ast.Node) {
	p.Warn(link.Pos(), "this kind of link is not published", "Link to a page or to an https address.")
}

var backslashes = strings.NewReplacer(`\`, `\\`)

// asWritten keeps a URL's backslashes from goldmark, which reads its escapes again.
func asWritten(url string) []byte { return []byte(backslashes.Replace(url)) }

func (p *Page) picture(offset int, destination string) Picture {
	if p.Linker == nil {
		return Picture{URL: destination}
	}
	return p.Linker.Picture(p.Start+offset, destination)
}

// attributes keep the picture's room, and only then let it wait until it is near:
// a late picture of unknown size would push the text that is being read.
func (p Picture) attributes() [][2]string {
	if p.Width == 0 {
		return nil
	}
	return [][2]string{{"width", strconv.Itoa(p.Width)}, {"height", strconv.Itoa(p.Height)}, {"loading", "lazy"}}
}

// unwrap puts a node's children in its place.
func unwrap(node ast.Node) {
	parent := node.Parent()
	for node.HasChildren() {
		parent.InsertBefore(parent, node, node.FirstChild())
	}
	parent.RemoveChild(parent, node)
}
