package markdown

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
	"golang.org/x/text/unicode/norm"
)

// A Heading is an entry in a page's table of contents.
type Heading struct {
	Level    int
	ID, Text string
}

// outline finds the page's title, gives every other heading an id and lists them.
type outline struct{}

func (outline) Transform(document *ast.Document, reader text.Reader, context parser.Context) {
	page, source := PageIn(context), reader.Source()
	headings := appendHeadings(nil, document)
	if len(headings) > 0 && page.takeTitle(headings[0], source) {
		headings[0].Parent().RemoveChild(headings[0].Parent(), headings[0])
		headings = headings[1:]
		// A link to the title lands at the top of the page, which is where the layout puts it.
		defer page.Anchor(slug(page.Title))
	}

	repeats := map[string]int{}
	for _, heading := range headings {
		label := PlainText(heading, source)
		id := ownID(heading)
		if id == "" {
			base := slug(label)
			for id = base; page.Anchors[id]; id = base + "-" + strconv.Itoa(repeats[base]) {
				repeats[base]++
			}
		} else if page.Anchors[id] {
			page.Fault(heading.Pos(), fmt.Sprintf("an earlier heading already has the id %q", id), "Give this one another.")
		}
		heading.SetAttributeString("id", []byte(id))
		page.Anchor(id)
		page.Headings = append(page.Headings, Heading{heading.Level, id, label})
	}
}

func appendHeadings(headings []*ast.Heading, parent ast.Node) []*ast.Heading {
	for node := parent.FirstChild(); node != nil && node.Type() == ast.TypeBlock; node = node.NextSibling() {
		if heading, ok := node.(*ast.Heading); ok {
			headings = append(headings, heading)
		} else {
			headings = appendHeadings(headings, node)
		}
	}
	return headings
}

// takeTitle titles an untitled page with its first heading, and reports whether
// that heading would only repeat what the layout shows.
func (p *Page) takeTitle(heading *ast.Heading, source []byte) bool {
	label := PlainText(heading, source)
	if p.Title == "" {
		p.Title = label
		return heading.Level == 1 || heading.PreviousSibling() == nil
	}
	return heading.Level == 1 && slug(label) == slug(p.Title)
}

// ownID returns the id written after a heading as {#id}, if any.
func ownID(heading *ast.Heading) string {
	value, _ := heading.AttributeString("id")
	id, _ := value.([]byte)
	return string(id)
}

// slug makes an id as GitHub does, so that links work there too.
func slug(label string) string {
	id := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsLetter(r), unicode.IsNumber(r), unicode.IsMark(r), r == '_', r == '-':
			return unicode.ToLower(r)
		case unicode.IsSpace(r):
			return '-'
		}
		return -1
	}, norm.NFC.String(label))
	if id == "" {
		return "section"
	}
	return id
}

// PlainText returns what a reader sees of a node's inline content, without markup.
func PlainText(node ast.Node, source []byte) string {
	return strings.TrimSpace(string(appendText(nil, node, source)))
}

func appendText(plain []byte, node ast.Node, source []byte) []byte {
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
		plain = append(plain, node.Value...)
	case *ast.AutoLink:
		plain = append(plain, node.Label(source)...)
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		plain = appendText(plain, child, source)
	}
	return plain
}

func unescape(written []byte) []byte {
	return util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(written)))
}

// headingRenderer ends each heading with an empty link to itself, for a style
// sheet to draw. It is a convenience for the pointer, hidden from screen readers
// and the Tab key, which have the table of contents.
type headingRenderer struct{}

func (headingRenderer) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(ast.KindHeading, func(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		heading := node.(*ast.Heading)
		level := strconv.Itoa(heading.Level)
		if entering {
			write(w, "<h", level)
			html.RenderAttributes(w, heading, headingAttributes)
			write(w, ">")
		} else {
			id := string(util.EscapeHTML([]byte(ownID(heading))))
			write(w, `<a class="anchor" href="#`, id, `" aria-hidden="true" tabindex="-1"></a></h`, level, ">\n")
		}
		return ast.WalkContinue, nil
	})
}

var headingAttributes = util.NewBytesFilterString("id,class")

// write drops errors because a buffered writer keeps them for its Flush.
func write(w util.BufWriter, parts ...string) {
	for _, part := range parts {
		_, _ = w.WriteString(part)
	}
}
