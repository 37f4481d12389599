package guide

import (
	"fmt"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/site/markdown"
)

// originals are the diagrams of the page that another is made from.
type originals struct {
	*markdown.Parsed
	diagrams  []*diagram          // in order; one that is at fault is nil
	byCaption map[string]*diagram // only for an edited copy, whose captions are in the same language
}

func originalsOf(parsed *markdown.Parsed) originals {
	o := originals{Parsed: parsed, byCaption: map[string]*diagram{}}
	eachBlock(parsed.Document, func(block ast.Node) {
		w, ok := block.(*widget)
		if !ok || w.directive != "" {
			return
		}
		o.diagrams = append(o.diagrams, w.diagram)
		if o.Edited && w.diagram != nil && w.diagram.caption != "" {
			o.byCaption[w.diagram.caption] = w.diagram
		}
	})
	return o
}

// pair checks a translation's diagrams. One that has no more than a caption takes
// its table and moves from the original's in the same place; any other should agree with it.
func (o originals) pair(page *markdown.Page, readers []*diagramReader) []*diagram {
	diagrams := make([]*diagram, len(readers))
	paired := len(readers) == len(o.diagrams)
	var unpaired *diagramReader
	for i, r := range readers {
		switch caption := r.fields["caption"].value; {
		case !r.hasOnlyCaption():
			diagrams[i] = r.check()
			if paired && !o.Edited && diagrams[i] != nil && o.diagrams[i] != nil && diagrams[i].picture() != o.diagrams[i].picture() {
				page.Warn(r.offset, fmt.Sprintf("this differs from diagram %d of %s", i+1, o.File), "Keep only its caption, and it will show the same.")
			}
		case o.byCaption[caption] != nil:
			diagrams[i] = o.byCaption[caption]
		case !paired && unpaired == nil:
			unpaired = r
		case !paired:
		case o.diagrams[i] == nil:
			r.fault(r.offset, fmt.Sprintf("diagram %d of %s, which this one shows, is at fault", i+1, o.File), "Mend it there.")
		default:
			diagrams[i] = new(*o.diagrams[i])
			diagrams[i].caption = caption
		}
	}

	const keepAll = "Give each of the original's diagrams one here, in the same order."
	counts := fmt.Sprintf("the count of diagrams is %d here and %d in %s", len(readers), len(o.diagrams), o.File)
	switch {
	case unpaired != nil && o.Edited:
		page.Fault(unpaired.offset, "nothing says which table this caption is for, as "+counts, `Write the diagram in full: "site eject" gives the English page, which has them all.`)
	case unpaired != nil:
		page.Fault(unpaired.offset, counts, keepAll)
	case paired || o.Edited:
	case len(readers) > 0:
		page.Warn(readers[0].offset, counts, keepAll)
	default:
		page.Warn(0, counts, keepAll)
	}
	return diagrams
}

func (r *diagramReader) hasOnlyCaption() bool {
	_, captioned := r.fields["caption"]
	return !r.faulty && (len(r.fields) == 0 || len(r.fields) == 1 && captioned)
}

// picture is the same for two diagrams that differ only in their captions.
func (d *diagram) picture() string {
	return fmt.Sprint(d.opening.Rules(), d.opening.String(), d.refused, movesOf(d.moves), movesOf(d.poor), d.show, d.scored)
}

func movesOf(g *game.Game) string {
	if g == nil {
		return ""
	}
	return "[" + game.FormatMoves(g.Moves()) + "]"
}

// missingDirectives warns of a chart, table, button or measurement that a translation has lost.
type missingDirectives struct{}

func (missingDirectives) Transform(document *ast.Document, _ text.Reader, context parser.Context) {
	page := markdown.PageIn(context)
	original := page.ParsedOriginal()
	if original == nil || original.Edited {
		return
	}
	own := map[string]bool{}
	eachDirective(document, func(directive string) { own[directive] = true })
	// The words "four suits" cannot be declined, so a translation may use the digit.
	own["number habits.level"] = own["number habits.level"] || own["number habits.suits"]
	eachDirective(original.Document, func(directive string) {
		if !own[directive] {
			own[directive] = true
			page.Warn(0, fmt.Sprintf("{{%s}} is in %s, but not here", directive, original.File), "Copy it, untranslated.")
		}
	})
}

func eachDirective(node ast.Node, visit func(directive string)) {
	if w, ok := node.(*widget); ok && w.directive != "" {
		visit(w.directive)
	} else if inline, ok := node.AttributeString(writtenAs); ok && node.Kind() == ast.KindString {
		visit(inline.(string))
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		eachDirective(child, visit)
	}
}
