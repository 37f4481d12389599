package markdown

import (
	"slices"

	"github.com/yuin/goldmark/ast"

	"github.com/spinneret/spinneret/internal/site/fault"
)

// An Original is the source of a page that another translates.
type Original struct {
	Source *fault.Text
	Start  int // where in Source the Markdown begins
}

// Parsed is an original once it has been read.
type Parsed struct {
	File     string
	Document ast.Node
}

// ParsedOriginal returns the page that this one translates, or nil. It is there
// while the page is rendered.
func (p *Page) ParsedOriginal() *Parsed { return p.original }

// parseOriginal reads the original afresh, so that it need not be published or
// rendered first. Its faults are its own to report.
func (r *Renderer) parseOriginal(original Original, like *Page) *Parsed {
	page := &Page{Source: original.Source, Start: original.Start, Log: new(fault.Log), Messages: like.Messages, LayoutIDs: like.LayoutIDs}
	if like.Title != "" {
		page.Title = original.Source.File // so that neither page gives up a heading for its title
	}
	defer page.recoverRefusal()
	return &Parsed{original.Source.File, r.parse(page)}
}

// adoptOriginalIDs lets each heading of a translation answer to the original's id
// too, so that a link to a section is the same in every language.
func (p *Page) adoptOriginalIDs(headings []*ast.Heading) {
	if p.original == nil {
		return
	}
	isTitle := func(h *ast.Heading) bool { return h.Level == 1 }
	own := slices.DeleteFunc(slices.Clone(headings), isTitle)
	theirs := slices.DeleteFunc(appendHeadings(nil, p.original.Document), isTitle)
	if !slices.EqualFunc(own, theirs, func(a, b *ast.Heading) bool { return a.Level == b.Level }) {
		return // nothing says which is which, and a link that needs one will be found dead
	}
	for i, heading := range own {
		if id := ownID(theirs[i]); !p.Anchors[id] {
			p.Anchor(id)
			heading.InsertBefore(heading, heading.FirstChild(), &marker{id: id, class: "marker"})
		}
	}
}
