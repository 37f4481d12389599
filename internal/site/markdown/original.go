package markdown

import (
	"fmt"
	"slices"

	"github.com/yuin/goldmark/ast"

	"github.com/spinneret/spinneret/internal/site/fault"
)

// An Original is the source of a page that another is made from.
type Original struct {
	Source   *fault.Text
	Start    int       // where in Source the Markdown begins
	Original *Original // its own, or nil

	// Edited is set if the other page is a publisher's copy of this one, and no
	// translation. It is then free to differ.
	Edited bool
}

// Parsed is an original once it has been read.
type Parsed struct {
	File     string
	Document ast.Node
	Edited   bool
}

// ParsedOriginal returns the page that this one is made from, or nil. It is there
// while the page is parsed.
func (p *Page) ParsedOriginal() *Parsed { return p.original }

// parseOriginal reads a page's original afresh, so that it need not be published or
// rendered first. Its faults are its own to report.
func (r *Renderer) parseOriginal(of *Page) *Parsed {
	original := of.Original
	if original == nil {
		return nil
	}
	page := &Page{
		Source: original.Source, Start: original.Start, Original: original.Original,
		Log: new(fault.Log), Language: of.Language, LayoutIDs: of.LayoutIDs,
	}
	if of.Title != "" {
		page.Title = original.Source.File // so that neither page gives up a heading for its title
	}
	defer page.recoverRefusal()
	return &Parsed{original.Source.File, r.parse(page), original.Edited}
}

// addOriginalIDs lets each heading of a translation answer to the original's ids
// too, so that a link to a section is the same in every language.
func (p *Page) addOriginalIDs(headings []*ast.Heading, hasOwnIDs bool) {
	if p.original == nil {
		return
	}
	isTitle := func(h *ast.Heading) bool { return h.Level == 1 }
	own := slices.DeleteFunc(slices.Clone(headings), isTitle)
	theirs := slices.DeleteFunc(appendHeadings(nil, p.original.Document), isTitle)

	if p.original.Edited {
		byID := map[string]*ast.Heading{}
		for _, heading := range theirs {
			byID[ownID(heading)] = heading
		}
		for _, heading := range own {
			if same := byID[ownID(heading)]; same != nil {
				p.addIDs(heading, same)
			}
		}
	}
	alike := 0
	for alike < min(len(own), len(theirs)) && own[alike].Level == theirs[alike].Level {
		alike++
	}
	switch {
	case alike == len(own) && alike == len(theirs):
		for i, heading := range own {
			p.addIDs(heading, theirs[i])
		}
	case !p.original.Edited && !hasOwnIDs && len(theirs) > 0:
		offset := 0
		if len(own) > 0 {
			offset = own[min(alike, len(own)-1)].Pos()
		}
		p.Warn(offset, fmt.Sprintf("links to the sections of %s will miss this page, as their headings differ: %d here and %d there", p.original.File, len(own), len(theirs)),
			fmt.Sprintf("Keep the original's headings, at the same levels. Or give them its ids, as in {#%s}.", ownID(theirs[0])))
	}
}

func (p *Page) addIDs(heading, original *ast.Heading) {
	ids := []string{ownID(original)}
	for child := original.FirstChild(); child != nil && child.Kind() == markerKind; child = child.NextSibling() {
		ids = append(ids, child.(*marker).id)
	}
	for _, id := range ids {
		if !p.Anchors[id] {
			p.Anchor(id)
			heading.InsertBefore(heading, heading.FirstChild(), &marker{id: id, class: "marker"})
		}
	}
}
