package markdown

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"
)

// PlainText returns what a reader sees of a node's inline content, without markup.
func PlainText(node ast.Node, source []byte) string {
	return textOf(node, source, func(s *ast.String) []byte { return s.Value })
}

// slugText is like PlainText, but an id must not change with the typography: it has
// an emoji's name, and no spaces inside French quotation marks.
func slugText(node ast.Node, source []byte) string {
	return textOf(node, source, func(s *ast.String) []byte {
		if name, isEmoji := s.AttributeString(emojiName); isEmoji {
			return name.([]byte)
		}
		if s.IsCode() {
			return bytes.TrimSpace(s.Value)
		}
		return s.Value
	})
}

func textOf(node ast.Node, source []byte, generated func(*ast.String) []byte) string {
	var plain []byte
	eachNode(node, func(node ast.Node) {
		switch node := node.(type) {
		case *ast.Text:
			if node.IsRaw() {
				plain = append(plain, node.Value(source)...)
			} else {
				plain = append(plain, unescape(node.Value(source))...)
			}
			if node.SoftLineBreak() || node.HardLineBreak() {
				plain = append(plain, ' ')
			}
		case *ast.String:
			plain = append(plain, generated(node)...)
		case *ast.AutoLink:
			plain = append(plain, node.Label(source)...)
		}
	})
	return strings.TrimSpace(string(plain))
}

// eachNode visits a node and all that is in it, in the order of the text.
func eachNode(node ast.Node, visit func(ast.Node)) {
	visit(node)
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		eachNode(child, visit)
	}
}

func unescape(written []byte) []byte {
	return util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(written)))
}
