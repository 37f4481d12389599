package markdown

import (
	"bytes"
	"fmt"
	"strconv"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/spinneret/spinneret/internal/message"
)

// Goldmark reads a footnote's definition. The rest is done here, with its nodes and
// ids, because it searches all the notes for each reference and has no words for
// a screen reader.

const maxNoteLabel = 999 // as for a link's

// notes are a page's definitions.
type notes struct {
	all     []*east.Footnote
	byLabel map[string]*east.Footnote
}

var notesKey = parser.NewContextKey()

func notesIn(context parser.Context) *notes {
	return context.ComputeIfAbsent(notesKey, func() any { return &notes{byLabel: map[string]*east.Footnote{}} }).(*notes)
}

type noteParser struct{ parser.BlockParser }

func (noteParser) Close(node ast.Node, _ text.Reader, context parser.Context) {
	note, n := node.(*east.Footnote), notesIn(context)
	n.all = append(n.all, note)
	if label := util.ToLinkReference(note.Ref); n.byLabel[label] == nil {
		n.byLabel[label] = note
	}
}

// A noteReference is numbered once the page has been read.
type noteReference struct {
	east.FootnoteLink
	note *east.Footnote
}

type noteReferenceParser struct{}

// Trigger takes in "!", or "Won![^1]" would begin an image.
func (noteReferenceParser) Trigger() []byte { return []byte("![") }

func (noteReferenceParser) Parse(parent ast.Node, reader text.Reader, context parser.Context) ast.Node {
	line, at := reader.PeekLine()
	bracketed, exclaimed := bytes.CutPrefix(line, []byte("!"))
	rest, opens := bytes.CutPrefix(bracketed, []byte("[^"))
	if !opens {
		return nil
	}
	label, _, closes := bytes.Cut(rest[:min(len(rest), maxNoteLabel+1)], []byte("]"))
	note := notesIn(context).byLabel[util.ToLinkReference(label)]
	if !closes || note == nil {
		return nil
	}
	if exclaimed {
		ast.MergeOrAppendTextSegment(parent, at.WithStop(at.Start+1))
	}
	reader.Advance(len(line) - len(rest) + len(label) + len("]"))
	return &noteReference{note: note}
}

// gatherNotes moves the notes to the end of the page, in the order of their first mention.
type gatherNotes struct{}

func (gatherNotes) Transform(document *ast.Document, _ text.Reader, context parser.Context) {
	page, n := PageIn(context), notesIn(context)
	if len(n.all) == 0 {
		return
	}
	for _, note := range n.all {
		note.Parent().RemoveChild(note.Parent(), note)
	}

	list, mentions := east.NewFootnoteList(), map[*east.Footnote]int{}
	number := func(node ast.Node) {
		if r, ok := node.(*noteReference); ok {
			if mentions[r.note] == 0 {
				list.AppendChild(list, r.note)
				r.note.Index = list.ChildCount()
				page.Anchor(noteID(r.note.Index))
			}
			r.Index, r.RefIndex = r.note.Index, mentions[r.note]
			mentions[r.note]++
			addWayBack(r)
		}
	}
	eachNode(document, number)
	eachNode(list, number) // a note may mention another, which joins the list as it is walked
	if list.HasChildren() {
		document.AppendChild(document, list)
	}

	for _, note := range n.all {
		if n.byLabel[util.ToLinkReference(note.Ref)] != note {
			page.Warn(note.Pos(), fmt.Sprintf("there is already a footnote %q, so this one is left out", note.Ref), "Give it another name.")
		} else if mentions[note] == 0 {
			page.Warn(note.Pos(), fmt.Sprintf("nothing refers to the footnote %q, so it is left out", note.Ref),
				fmt.Sprintf("Write [^%s] where it belongs.", note.Ref))
		}
	}
}

func addWayBack(to *noteReference) {
	var end ast.Node = to.note
	if paragraph := end.LastChild(); paragraph != nil && ast.IsParagraph(paragraph) {
		end = paragraph
	}
	back := east.NewFootnoteBacklink(to.Index)
	back.RefIndex = to.RefIndex
	end.AppendChild(end, back)
}

func noteID(number int) string { return "fn:" + strconv.Itoa(number) }

// mentionID counts a note's mentions from 0.
func mentionID(number, mention int) string {
	if mention == 0 {
		return "fnref:" + strconv.Itoa(number)
	}
	return "fnref" + strconv.Itoa(mention) + ":" + strconv.Itoa(number)
}

type noteRenderer struct{}

func (noteRenderer) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(east.KindFootnoteLink, around("", func(w util.BufWriter, node ast.Node) {
		to := node.(*noteReference)
		write(w, `<sup id="`, mentionID(to.Index, to.RefIndex), `"><a href="#`, noteID(to.Index), `" class="footnote-ref" role="doc-noteref"`,
			label(node, message.New("guide.note", "number", to.Index)), `>`, strconv.Itoa(to.Index), `</a></sup>`)
	}))
	r.Register(east.KindFootnoteBacklink, around("", func(w util.BufWriter, node ast.Node) {
		to := node.(*east.FootnoteBacklink)
		write(w, `&#160;<a href="#`, mentionID(to.Index, to.RefIndex), `" class="footnote-backref" role="doc-backlink"`,
			label(node, message.New("guide.note-back", "number", to.Index)), `>&#x21a9;&#xfe0e;</a>`)
	}))
	r.Register(east.KindFootnote, around("</li>\n", func(w util.BufWriter, node ast.Node) {
		write(w, `<li id="`, noteID(node.(*east.Footnote).Index), "\">\n")
	}))
	r.Register(east.KindFootnoteList, around("</ol>\n</div>\n", func(w util.BufWriter, node ast.Node) {
		write(w, `<div class="footnotes" role="doc-endnotes"`, label(node, message.New("guide.notes")), ">\n<hr>\n<ol>\n")
	}))
}
