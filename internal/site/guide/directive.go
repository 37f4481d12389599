package guide

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/markdown"
)

// directives is the syntax {{name}} or {{name argument}}. A block directive stands
// on a line of its own, and an inline one becomes words of its sentence.
type directives struct {
	blocks    map[string]blockDirective
	inlines   map[string]inlineDirective
	languages *languages
}

type (
	blockDirective  func(at place, argument string) (view, error)
	inlineDirective func(in *language, argument string) (string, error)
)

// bare makes a directive that takes no argument.
func bare(draw func(place) (view, error)) blockDirective {
	return func(at place, argument string) (view, error) {
		if argument != "" {
			return view{}, mistake{"this directive takes no argument", fmt.Sprintf("Remove %q.", argument)}
		}
		return draw(at)
	}
}

// directivePattern takes any kind of space, as one that is pasted may be a no-break one.
var directivePattern = regexp.MustCompile(`^\{\{\p{Zs}*([a-z]+)(?:\p{Zs}+([^{}\n]*?))?\p{Zs}*\}\}`)

// readDirective reads the directive that line starts with. Its length is 0 if there is none.
func readDirective(line []byte) (name, argument string, length int) {
	match := directivePattern.FindSubmatch(line)
	if match == nil {
		return "", "", 0
	}
	return string(match[1]), string(match[2]), len(match[0])
}

func (d directives) Extend(m goldmark.Markdown) {
	m.Parser().AddOptions(
		parser.WithBlockParsers(util.Prioritized(blockDirectiveParser(d), 500)),
		parser.WithInlineParsers(util.Prioritized(inlineDirectiveParser(d), 500)),
		parser.WithASTTransformers(util.Prioritized(missingDirectives{}, 500)),
	)
}

type blockDirectiveParser directives

func (blockDirectiveParser) Trigger() []byte             { return []byte{'{'} }
func (blockDirectiveParser) CanInterruptParagraph() bool { return true }
func (blockDirectiveParser) CanAcceptIndentedLine() bool { return false }

func (p blockDirectiveParser) Open(_ ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	indent := context.BlockOffset()
	name, argument, length := readDirective(line[indent:])
	draw, known := p.blocks[name]
	if !known || !util.IsBlank(line[indent+length:]) {
		return nil, parser.NoChildren
	}
	reader.AdvanceToEOL()
	offset := segment.Start + indent - segment.Padding
	countWidget(context, offset)
	return &widget{
		offset:    offset,
		directive: strings.TrimSpace(name + " " + argument),
		draw:      func(at place) (view, error) { return draw(at, argument) },
	}, parser.NoChildren
}

func (blockDirectiveParser) Continue(ast.Node, text.Reader, parser.Context) parser.State {
	return parser.Close
}

func (blockDirectiveParser) Close(ast.Node, text.Reader, parser.Context) {}

type inlineDirectiveParser directives

func (inlineDirectiveParser) Trigger() []byte { return []byte{'{'} }

func (p inlineDirectiveParser) Parse(_ ast.Node, reader text.Reader, context parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	name, argument, length := readDirective(line)
	if length == 0 {
		return nil
	}
	page := markdown.PageIn(context)
	expand, known := p.inlines[name]
	if !known {
		p.explain(page, segment.Start, name)
		return nil
	}
	words, err := expand(p.languages.of(page), argument)
	if err != nil {
		report(page, segment.Start, err)
	}
	reader.Advance(length)
	expanded := ast.NewString([]byte(words))
	expanded.SetAttributeString(writtenAs, name+" "+argument)
	return expanded
}

// writtenAs is the attribute that keeps the inline directive behind some words.
const writtenAs = "directive"

// explain says why a directive in running text was not expanded. An unknown name is
// only a warning, as the braces may be meant as they stand.
func (p inlineDirectiveParser) explain(page *markdown.Page, offset int, name string) {
	if _, isBlock := p.blocks[name]; isBlock {
		page.Fault(offset, fmt.Sprintf("{{%s}} cannot stand inside a sentence", name), "Give it a line of its own.")
		return
	}
	names := slices.Concat(slices.Sorted(maps.Keys(p.blocks)), slices.Sorted(maps.Keys(p.inlines)))
	page.Warn(offset, fmt.Sprintf("there is no directive %q, so this stays as text", name),
		fault.DidYouMean(name, names, `To keep the braces without this warning, write \{{.`))
}
