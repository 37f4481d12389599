package markdown

import (
	"bytes"
	"fmt"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// The parser's work grows with the square of these.
const (
	maxNesting = 64
	maxMarks   = 5000    // brackets and marks of emphasis in one paragraph
	maxCells   = 200_000 // in one table, whose short rows are filled out
)

// A refusal abandons a page. It is raised as a panic because goldmark gives a
// parser no other way to stop.
type refusal struct {
	offset              int
	message, suggestion string
}

func (p *Page) recoverRefusal() {
	switch r := recover().(type) {
	case nil:
	case refusal:
		p.Fault(r.offset, r.message, r.suggestion)
	default:
		panic(r)
	}
}

// Refuse abandons the page that is being rendered, with a fault. It is for a page
// that has passed a limit.
func Refuse(offset int, message, suggestion string) {
	panic(refusal{offset, message, suggestion})
}

func refuseNesting(offset int) {
	Refuse(offset, fmt.Sprintf("nested more than %d deep", maxNesting), "Flatten it, or put it in a code block.")
}

// blockGuard is asked first whenever a quotation, list, definition or footnote might open. It
// never opens a block itself, so the embedded parser's other methods go unused.
type blockGuard struct{ parser.BlockParser }

func (blockGuard) Trigger() []byte             { return []byte(">-+*[:0123456789") }
func (blockGuard) CanInterruptParagraph() bool { return true }
func (blockGuard) CanAcceptIndentedLine() bool { return false }

func (blockGuard) Open(parent ast.Node, _ text.Reader, _ parser.Context) (ast.Node, parser.State) {
	depth := 0
	for node := parent; node != nil; node = node.Parent() {
		if nests(node) {
			depth++
		}
	}
	if depth > maxNesting {
		refuseNesting(parent.Pos())
	}
	return nil, parser.NoChildren
}

// inlineGuard is asked first about each bracket and mark of emphasis, and only counts them.
type inlineGuard struct{}

type tally struct {
	block           ast.Node
	marks, brackets int
}

var tallyKey = parser.NewContextKey()

func (inlineGuard) Trigger() []byte { return []byte("![]()*_~") }

func (inlineGuard) Parse(block ast.Node, reader text.Reader, context parser.Context) ast.Node {
	t := context.ComputeIfAbsent(tallyKey, func() any { return new(tally) }).(*tally)
	if t.block != block {
		*t = tally{block: block}
	}
	line, at := reader.PeekLine()
	switch {
	case line[0] == ']', line[0] == ')':
		t.brackets = max(t.brackets-1, 0)
	case line[0] == '[', line[0] == '(', bytes.HasPrefix(line, []byte("![")):
		t.brackets++
	case line[0] == '!':
		return nil
	}
	if t.brackets > maxNesting {
		refuseNesting(at.Start)
	}
	t.marks++
	if t.marks > maxMarks {
		refuseMarks(at.Start)
	}
	return nil
}

func refuseMarks(offset int) {
	Refuse(offset, fmt.Sprintf("more than %d brackets and marks of emphasis in one paragraph", maxMarks), "Split it with blank lines.")
}

// paragraphGuard sees a paragraph before it is read as a table or as links' definitions.
type paragraphGuard struct{}

func (paragraphGuard) Transform(paragraph *ast.Paragraph, reader text.Reader, _ parser.Context) {
	lines, definitions := paragraph.Lines(), 0
	for i, segment := range lines.Sliced(0, lines.Len()) {
		line := bytes.Trim(reader.Source()[segment.Start:segment.Stop], "| \t\n")
		if bytes.HasPrefix(line, []byte("[")) && bytes.Contains(line, []byte("]:")) {
			definitions++
			if definitions > maxMarks {
				refuseMarks(segment.Start)
			}
		}
		if isRule := len(bytes.Trim(line, "|-: \t")) == 0; isRule && (bytes.Count(line, []byte("|"))+1)*(lines.Len()-i) > maxCells {
			Refuse(segment.Start, fmt.Sprintf("a table of more than %d cells", maxCells), "Split it into several, or link to a file.")
		}
	}
}

// limitNesting refuses what the guards cannot see: the innermost block, and emphasis.
func limitNesting(node ast.Node, depth int) {
	if nests(node) {
		depth++
		if depth > maxNesting {
			refuseNesting(node.Pos())
		}
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		limitNesting(child, depth)
	}
}

// nests reports whether a node can hold another of its own kind.
func nests(node ast.Node) bool {
	switch node.Kind() {
	case ast.KindBlockquote, ast.KindListItem, east.KindFootnote, east.KindDefinitionDescription,
		ast.KindEmphasis, ast.KindImage, east.KindStrikethrough:
		return true
	}
	return false
}
