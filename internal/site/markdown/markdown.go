// Package markdown renders one page's Markdown, and is where goldmark extensions
// meet the build: through a [Page] they report faults, have their links checked
// and hand structured data to the layout.
package markdown

import (
	"bytes"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Goldmark runs the lowest priority first. Extensions belong between first and last.
const (
	first            = -1
	beforeLinks      = 101
	beforeParagraphs = 999
	last             = 10_000
)

// A Renderer turns pages into HTML. It is safe for concurrent use.
type Renderer struct {
	goldmark goldmark.Markdown
	// quick lacks the parsers that stop at every space, which take a third of the time.
	quick parser.Parser
}

// New returns a renderer with the given extensions. Unless rawHTML is set, HTML
// in a page is shown as the text that it is.
func New(rawHTML bool, extensions ...goldmark.Extender) *Renderer {
	whole := newGoldmark(rawHTML, extensions)
	extension.Linkify.Extend(whole)
	whole.Parser().AddOptions(parser.WithInlineParsers(frenchSpaces))
	return &Renderer{whole, newGoldmark(rawHTML, extensions).Parser()}
}

// mayHaveBareAddress passes over the addresses that are a link's destination.
func mayHaveBareAddress(body []byte) bool {
	count := func(text string) int { return bytes.Count(body, []byte(text)) }
	return count("@") > 0 || count("://") > count("](https://") || count("www.") > count("](https://www.")
}

func newGoldmark(rawHTML bool, extensions []goldmark.Extender) goldmark.Markdown {
	return goldmark.New(
		goldmark.WithExtensions(
			// The content security policy forbids style attributes.
			extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
			extension.Strikethrough,
			extension.TaskList,
			extension.DefinitionList,
		),
		goldmark.WithExtensions(extensions...),
		goldmark.WithParserOptions(
			parser.WithHeadingAttribute(),
			parser.WithBlockParsers(
				util.Prioritized(blockGuard{}, first),
				util.Prioritized(alertParser{}, beforeParagraphs),
				util.Prioritized(noteParser{extension.NewFootnoteBlockParser()}, beforeParagraphs),
			),
			parser.WithParagraphTransformers(util.Prioritized(paragraphGuard{}, first)),
			parser.WithInlineParsers(
				util.Prioritized(inlineGuard{}, first),
				util.Prioritized(noteReferenceParser{}, beforeLinks),
				util.Prioritized(cjkEmphasis{parser.NewEmphasisParser()}, beforeLinks),
				util.Prioritized(cjkEmphasis{extension.NewStrikethroughParser()}, beforeLinks),
				util.Prioritized(emojiParser{}, beforeLinks),
			),
			parser.WithInlineParsers(typography()...),
			parser.WithASTTransformers(
				util.Prioritized(attachPage{}, first),
				util.Prioritized(gatherNotes{}, first+1),
				util.Prioritized(joinCJKLines{}, first+2),
				util.Prioritized(warnOfForeignSyntax{}, first+3),
				util.Prioritized(outline{}, first+4),
				util.Prioritized(rewriteLinks{}, last),
			),
		),
		goldmark.WithRendererOptions(renderer.WithNodeRenderers(
			util.Prioritized(headingRenderer{}, first),
			util.Prioritized(tableRenderer{}, first),
			util.Prioritized(alertRenderer{}, first),
			util.Prioritized(noteRenderer{}, first),
			util.Prioritized(taskRenderer{}, first),
			util.Prioritized(rawRenderer{allowed: rawHTML}, first),
		)),
	)
}

// Render returns the page's HTML and fills in the rest of what the page says of
// itself. Faults go to the page's log.
func (r *Renderer) Render(page *Page) []byte {
	defer page.recoverRefusal()

	body, document := page.body(), r.parse(page)

	html := bytes.NewBuffer(make([]byte, 0, len(body)*3/2))
	if err := r.goldmark.Renderer().Render(html, body, document); err != nil {
		page.Fault(0, err.Error(), "")
	}
	return html.Bytes()
}

func (r *Renderer) parse(page *Page) ast.Node {
	page.original = r.parseOriginal(page)
	defer func() { page.original = nil }() // the site keeps every page, but needs no tree

	context := parser.NewContext()
	context.Set(pageKey, page)
	chosen := r.quick
	if page.isFrench() || mayHaveBareAddress(page.body()) {
		chosen = r.goldmark.Parser()
	}
	return chosen.Parse(text.NewReader(page.body()), parser.WithContext(context))
}
