package markdown

import (
	"fmt"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// maxNesting bounds the parser's work, which grows with the square of the depth.
const maxNesting = 64

// A refusal abandons a page. It is raised as a panic because goldmark gives a
// parser no other way to stop.
type refusal struct {
	offset              int
	message, suggestion string
}

func (p *Page) recoverRefusal() {
	switch r := recover().(type) {
	case nil:
	case refusal:
		p.Fault(r.offset, r.message, r.suggestion)
	default:
		panic(r)
	}
}

func refuseNesting(offset int) {
	panic(refusal{offset, fmt.Sprintf("nested more than %d deep", maxNesting), "Flatten it, or put it in a code block."})
}

// blockGuard is asked first whenever a quotation, list or footnote might open. It
// never opens a block itself, so the embedded parser's other methods go unused.
type blockGuard struct{ parser.BlockParser }

func (blockGuard) Trigger() []byte             { return []byte(">-+*[0123456789") }
func (blockGuard) CanInterruptParagraph() bool { return true }
func (blockGuard) CanAcceptIndentedLine() bool { return false }

func (blockGuard) Open(parent ast.Node, _ text.Reader, _ parser.Context) (ast.Node, parser.State) {
	depth := 0
	for node := parent; node != nil; node = node.Parent() {
		if nests(node) {
			depth++
		}
	}
	if depth > maxNesting {
		refuseNesting(parent.Pos())
	}
	return nil, parser.NoChildren
}

// limitInlineNesting refuses what blockGuard cannot see: the innermost block,
// and emphasis and images.
func limitInlineNesting(node ast.Node, depth int) {
	if nests(node) {
		if depth++; depth > maxNesting {
			refuseNesting(node.Pos())
		}
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		limitInlineNesting(child, depth)
	}
}

// nests reports whether a node can hold another of its own kind.
func nests(node ast.Node) bool {
	switch node.Kind() {
	case ast.KindBlockquote, ast.KindListItem, east.KindFootnote, ast.KindEmphasis, ast.KindImage, east.KindStrikethrough:
		return true
	}
	return false
}
