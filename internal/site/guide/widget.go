package guide

import (
	"embed"
	"errors"
	"fmt"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"

	"github.com/spinneret/spinneret/internal/site/markdown"
)

//go:embed templates
var templateFiles embed.FS

// A widget is a block of a page that an extension draws. It is drawn once the
// whole page has been parsed.
type widget struct {
	ast.BaseBlock
	offset int // where it was written
	draw   func(place) (view, error)

	// For a translation to take, or to be compared with.
	directive string   // as it stands between the braces; empty for a diagram
	diagram   *diagram // nil if it is at fault
}

// maxWidgets bounds a page's size, as a line of its source can draw a hundred kilobytes.
const maxWidgets = 1000

var widgetCountKey = parser.NewContextKey()

// countWidget abandons the page at the first widget too many.
func countWidget(context parser.Context, offset int) {
	count := context.ComputeIfAbsent(widgetCountKey, func() any { return new(int) }).(*int)
	*count++
	if *count > maxWidgets {
		markdown.Refuse(offset, fmt.Sprintf("more than %d diagrams and directives in one page", maxWidgets), "Split it into several.")
	}
}

var widgetKind = ast.NewNodeKind("Widget")

func (*widget) Kind() ast.NodeKind { return widgetKind }

func (w *widget) Dump(source []byte, level int) { ast.DumpHelper(w, source, level, nil, nil) }

// A place is where a widget stands.
type place struct {
	page     *markdown.Page
	document ast.Node
	source   []byte
	offset   int
	language *language
}

// link returns the checked, relative URL of a path from the site's root.
func (p place) link(path string) string { return p.page.Link(p.offset, path) }

// A view is a template and its data. The zero view shows nothing.
type view struct {
	template string
	data     any
}

// A mistake is an error in what the author wrote, with what to do about it.
type mistake struct{ message, suggestion string }

func (m mistake) Error() string { return m.message }

func report(page *markdown.Page, offset int, err error) {
	var m mistake
	errors.As(err, &m)
	page.Fault(offset, err.Error(), m.suggestion)
}

// widgets renders the widgets of every other extension.
type widgets struct{ languages *languages }

func (ws widgets) Extend(m goldmark.Markdown) {
	m.Renderer().AddOptions(renderer.WithNodeRenderers(util.Prioritized(ws, 500)))
}

func (ws widgets) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(widgetKind, func(out util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		w, page := node.(*widget), markdown.PageOf(node)
		in := ws.languages.of(page)
		v, err := w.draw(place{page, node.OwnerDocument(), source, w.offset, in})
		if err != nil {
			report(page, w.offset, err)
		}
		if v.template == "" {
			return ast.WalkContinue, nil
		}
		return ast.WalkContinue, in.templates.ExecuteTemplate(out, v.template, v.data)
	})
}

// eachBlock visits a block and the blocks in it. A visit may replace its block.
func eachBlock(block ast.Node, visit func(ast.Node)) {
	for child := block.FirstChild(); child != nil && child.Type() == ast.TypeBlock; {
		next := child.NextSibling()
		eachBlock(child, visit)
		child = next
	}
	visit(block)
}
