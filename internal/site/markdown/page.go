package markdown

import (
	"fmt"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/source"
)

// A Page is one Markdown file on its way to HTML.
//
// Its methods take offsets as goldmark gives them, in segments and from
// [ast.Node.Pos]: they count from the end of the front matter.
type Page struct {
	Source *fault.Text
	Start  int // where in Source the Markdown begins
	Log    *fault.Log
	Linker Linker // nil leaves links as they are written

	Language  *source.Language // of the text: it chooses the quotation marks, and words all that is generated
	Original  *Original        // the page that this one is made from, or nil
	LayoutIDs map[string]bool  // are left to the layout

	// Title is the front matter's, or else is taken from the first heading.
	Title string

	Headings       []Heading
	Anchors        map[string]bool // every id that a link may name
	StructuredData []any           // each becomes a JSON-LD script in the page's head

	// Displaced gives the id of each heading that would have had one of LayoutIDs.
	Displaced map[string]string

	original *Parsed
	reported map[int]bool // the offsets of its faults and warnings
	warnings int
}

// A Linker turns a destination as it is written into the URL to publish, and sees
// to it that the destination is checked. Its offsets are in the whole file.
type Linker interface {
	// Link gives linked as false if the link is to be dropped and its text kept.
	Link(offset int, destination string) (url string, linked bool)
	// Image publishes an image as it is, and Picture at a size that suits the page.
	Image(offset int, destination string) (url string)
	Picture(offset int, destination string) Picture
	// Load is told of something from another site that the page would load, under a
	// directive of the content security policy such as "frame-src".
	Load(offset int, directive, address string)
}

// A Picture is a published image. Its size in pixels is zero if it is not known.
type Picture struct {
	URL           string
	Width, Height int
}

// PageIn returns the page that a parser or a transformer is working on.
func PageIn(context parser.Context) *Page {
	return context.Get(pageKey).(*Page)
}

// PageOf returns the page that a node being rendered belongs to.
func PageOf(node ast.Node) *Page {
	for node.Parent() != nil {
		node = node.Parent()
	}
	return node.(*ast.Document).Meta()[pageMeta].(*Page)
}

// Fault fails the build. The message is a phrase that says what is wrong, and the
// suggestion a sentence that says what to do.
func (p *Page) Fault(offset int, message, suggestion string) {
	p.noteReport(offset)
	p.Log.Add(p.Source.At(p.Start+offset, message, suggestion))
}

// Warn is like Fault, but lets the build go on.
func (p *Page) Warn(offset int, message, suggestion string) {
	p.noteReport(offset)
	p.warnings++
	switch {
	case p.warnings <= maxWarnings:
		p.Log.Add(p.Source.At(p.Start+offset, message, suggestion).AsWarning())
	case p.warnings == maxWarnings+1:
		p.Log.Add(p.Source.At(p.Start+offset, fmt.Sprintf("this page has more than %d warnings", maxWarnings), "Mend those to see the rest.").AsWarning())
	}
}

const maxWarnings = 1000

func (p *Page) noteReport(offset int) {
	if p.reported == nil {
		p.reported = map[int]bool{}
	}
	p.reported[offset] = true
}

// say returns a message in the page's language, as plain text.
func (p *Page) say(m message.Message) string { return p.Language.Text(m) }

func (p *Page) body() []byte { return p.Source.Bytes[p.Start:] }

// Link returns the URL, relative to this page, of a destination written as it
// would be in Markdown ("/#deal=1-617", "rules.md#scoring"), and has it checked.
// The URL still needs escaping as HTML.
func (p *Page) Link(offset int, destination string) string {
	url, _ := p.link(offset, destination)
	return url
}

func (p *Page) link(offset int, destination string) (url string, linked bool) {
	if id, within := strings.CutPrefix(destination, "#"); within && p.Displaced[id] != "" {
		destination = "#" + p.Displaced[id]
	}
	if p.Linker == nil {
		return destination, true
	}
	return p.Linker.Link(p.Start+offset, destination)
}

// Anchor declares an id in the page, so that links may name it.
func (p *Page) Anchor(id string) {
	if p.Anchors == nil {
		p.Anchors = map[string]bool{}
	}
	p.Anchors[id] = true
}

var pageKey = parser.NewContextKey()

const pageMeta = "page"

// attachPage puts the page where renderers, which get no context, can reach it.
type attachPage struct{}

func (attachPage) Transform(document *ast.Document, _ text.Reader, context parser.Context) {
	document.AddMeta(pageMeta, PageIn(context))
	limitNesting(document, 0)
}
