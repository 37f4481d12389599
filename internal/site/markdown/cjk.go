package markdown

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"golang.org/x/text/width"
)

// isCJK reports whether a character is a letter or a mark of Chinese, Japanese or Korean.
func isCJK(r rune) bool {
	if r < 0x1100 {
		return false
	}
	kind := width.LookupRune(r).Kind()
	return (kind == width.EastAsianWide || kind == width.EastAsianFullwidth || kind == width.EastAsianHalfwidth) &&
		!unicode.Is(unicode.So, r) // emoji are wide too
}

// cjkEmphasis lets "**重要。**请" close. CommonMark wants a space on the far side of
// a mark that touches punctuation, and these scripts put none between words.
type cjkEmphasis struct{ parser.InlineParser }

func (p cjkEmphasis) Parse(parent ast.Node, reader text.Reader, context parser.Context) ast.Node {
	before := reader.PrecendingCharacter()
	node := p.InlineParser.Parse(parent, reader, context)
	mark, ok := node.(*parser.Delimiter)
	if !ok {
		return node
	}
	after, _ := utf8.DecodeRune(reader.Source()[mark.Segment.Stop:])
	if mark.Char != '_' && (isCJK(before) || isCJK(after)) {
		mark.CanOpen = mark.CanOpen || !unicode.IsSpace(after)
		mark.CanClose = mark.CanClose || !unicode.IsSpace(before)
	}
	return mark
}

// joinCJKLines drops the line breaks within Chinese and Japanese text, which a
// browser would show as spaces. Goldmark's option for this also joins English
// words, wherever the second begins a link or emphasis.
type joinCJKLines struct{}

func (joinCJKLines) Transform(document *ast.Document, reader text.Reader, _ parser.Context) {
	source := reader.Source()
	if !bytes.ContainsFunc(source, isCJK) {
		return
	}
	var last rune
	var lineEnd *ast.Text // the break that waits for the next line's first character
	eachNode(document, func(node ast.Node) {
		var shown []byte
		switch node := node.(type) {
		case *ast.Text:
			shown = node.Value(source)
		case *ast.String:
			shown = node.Value
		case *ast.AutoLink:
			shown = node.Label(source)
		}
		if len(shown) > 0 {
			if next, _ := utf8.DecodeRune(shown); lineEnd != nil && needsNoSpace(last, next) {
				lineEnd.SetSoftLineBreak(false)
			}
			last, _ = utf8.DecodeLastRune(shown)
			lineEnd = nil
		}
		if t, ok := node.(*ast.Text); ok && t.SoftLineBreak() {
			lineEnd = t
		}
	})
}

// needsNoSpace leaves Korean alone, which does space its words.
func needsNoSpace(a, b rune) bool {
	unspaced := func(r rune) bool { return isCJK(r) && !unicode.Is(unicode.Hangul, r) }
	shared := func(r rune) bool { return r >= utf8.RuneSelf && unicode.IsPunct(r) } // such as “ and …
	switch {
	case unspaced(a):
		return unspaced(b) || shared(b) || unicode.IsPunct(a)
	case unspaced(b):
		return shared(a) || unicode.IsPunct(b)
	}
	return false
}
