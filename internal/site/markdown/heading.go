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
	ids := idMaker{page, map[string]int{}}
	repeatsTitle := len(headings) > 0 && page.repeatsTitle(headings[0], source)
	if len(headings) > 0 && page.Title == "" {
		page.Title = PlainText(headings[0], source)
	}
	if repeatsTitle {
		title := headings[0]
		headings = headings[1:]
		title.Parent().RemoveChild(title.Parent(), title)
		if ownID(title) != "" {
			document.InsertBefore(document, document.FirstChild(), &marker{id: ids.claim(title, source), class: "title-marker"})
		}
		// A link to the title lands at the top of the page, which is where the layout puts it.
		defer page.Anchor(slug(page.Title))
	}
	hasOwnIDs := false
	for _, heading := range headings {
		hasOwnIDs = hasOwnIDs || ownID(heading) != ""
		id := ids.claim(heading, source)
		heading.SetAttributeString("id", []byte(id))
		page.Headings = append(page.Headings, Heading{heading.Level, id, PlainText(heading, source)})
	}
	page.addOriginalIDs(headings, hasOwnIDs)
}

// An idMaker gives a page's headings distinct ids.
type idMaker struct {
	page    *Page
	repeats map[string]int
}

func (m idMaker) claim(heading *ast.Heading, source []byte) string {
	page, wanted := m.page, ownID(heading)
	if wanted == "" {
		wanted = slug(slugText(heading, source))
	} else if page.Anchors[wanted] {
		page.Fault(heading.Pos(), fmt.Sprintf("an earlier heading already has the id %q", wanted), "Give this one another.")
	}
	id := wanted
	for page.Anchors[id] || page.LayoutIDs[id] {
		m.repeats[wanted]++
		id = wanted + "-" + strconv.Itoa(m.repeats[wanted])
	}
	if page.LayoutIDs[wanted] && page.Displaced[wanted] == "" {
		if page.Displaced == nil {
			page.Displaced = map[string]string{}
		}
		page.Displaced[wanted] = id
	}
	page.Anchor(id)
	return id
}

// A marker is an id with nothing to show, for links to land on.
type marker struct {
	ast.BaseBlock
	id, class string
}

var markerKind = ast.NewNodeKind("Marker")

func (*marker) Kind() ast.NodeKind { return markerKind }

func (m *marker) Dump(source []byte, level int) { ast.DumpHelper(m, source, level, nil, nil) }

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

// repeatsTitle reports whether the first heading would only repeat what the layout shows. A page without a title takes that heading's.
func (p *Page) repeatsTitle(heading *ast.Heading, source []byte) bool {
	if p.Title == "" {
		return heading.Level == 1 || heading.PreviousSibling() == nil
	}
	return heading.Level == 1 && slug(PlainText(heading, source)) == slug(p.Title)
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

// headingRenderer ends each heading with an empty link to itself, for a style
// sheet to draw. It is a convenience for the pointer, hidden from screen readers
// and the Tab key, which have the table of contents.
type headingRenderer struct{}

func (headingRenderer) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(markerKind, func(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		if m := node.(*marker); entering {
			write(w, `<span id="`, escape(m.id), `" class="`, m.class, `"></span>`)
		}
		return ast.WalkContinue, nil
	})
	r.Register(ast.KindHeading, func(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		heading := node.(*ast.Heading)
		level := strconv.Itoa(heading.Level)
		if entering {
			write(w, "<h", level)
			html.RenderAttributes(w, heading, headingAttributes)
			write(w, ">")
		} else {
			id := escape(ownID(heading))
			write(w, `<a class="anchor" href="#`, id, `" aria-hidden="true" tabindex="-1"></a></h`, level, ">\n")
		}
		return ast.WalkContinue, nil
	})
}

var headingAttributes = util.NewBytesFilterString("id,class")
