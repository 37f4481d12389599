package guide

import (
	"fmt"

	"github.com/yuin/goldmark/ast"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/site/markdown"
)

// originals are the diagrams of the page that another translates, in order. One
// that is at fault is nil.
type originals struct {
	file     string
	diagrams []*diagram
}

// originalsOf returns nil for a page that is no translation.
func originalsOf(page *markdown.Page) *originals {
	parsed := page.ParsedOriginal()
	if parsed == nil {
		return nil
	}
	o := &originals{file: parsed.File}
	eachBlock(parsed.Document, func(block ast.Node) {
		if w, ok := block.(*widget); ok && w.isDiagram {
			o.diagrams = append(o.diagrams, w.diagram)
		}
	})
	return o
}

// pair checks a translation's diagrams. One that has no more than a caption takes
// its table and moves from the original's in the same place; any other should agree with it.
func (o *originals) pair(page *markdown.Page, readers []*diagramReader) []*diagram {
	diagrams := make([]*diagram, len(readers))
	paired := len(readers) == len(o.diagrams)
	report := page.Warn
	for i, r := range readers {
		switch {
		case !r.hasOnlyCaption():
			diagrams[i] = r.check()
			if paired && diagrams[i] != nil && o.diagrams[i] != nil && diagrams[i].picture() != o.diagrams[i].picture() {
				page.Warn(r.offset, fmt.Sprintf("this differs from diagram %d of %s", i+1, o.file), "Keep only its caption, and it will show the same.")
			}
		case !paired:
			report = page.Fault
		case o.diagrams[i] == nil:
			r.fault(r.offset, fmt.Sprintf("diagram %d of %s, which this one shows, is at fault", i+1, o.file), "Mend it there.")
		default:
			diagrams[i] = new(*o.diagrams[i])
			diagrams[i].caption = r.fields["caption"].value
		}
	}
	if !paired {
		offset := 0
		if len(readers) > 0 {
			offset = readers[0].offset
		}
		report(offset, fmt.Sprintf("the count of diagrams is %d here and %d in %s", len(readers), len(o.diagrams), o.file),
			"Give each of the original's diagrams one here, in the same order.")
	}
	return diagrams
}

func (r *diagramReader) hasOnlyCaption() bool {
	_, captioned := r.fields["caption"]
	return !r.faulty && (len(r.fields) == 0 || len(r.fields) == 1 && captioned)
}

// picture is the same for two diagrams that differ only in their captions.
func (d *diagram) picture() string {
	return fmt.Sprint(d.opening.String(), d.refused, movesOf(d.moves), movesOf(d.poor), d.show, d.scored)
}

func movesOf(g *game.Game) string {
	if g == nil {
		return ""
	}
	return "[" + game.FormatMoves(g.Moves()) + "]"
}
