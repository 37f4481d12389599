package markdown

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// typography is the parsers that turn a keyboard's punctuation into a printer's.
func typography() []util.PrioritizedValue {
	// Characters rather than entities, so that a heading's plain text needs no second decoding.
	english := extension.NewTypographerParser(extension.WithTypographicSubstitutions(
		map[extension.TypographicPunctuation]string{
			extension.LeftSingleQuote:  "‘",
			extension.RightSingleQuote: "’",
			extension.LeftDoubleQuote:  "“",
			extension.RightDoubleQuote: "”",
			extension.EnDash:           "–",
			extension.EmDash:           "—",
			extension.Ellipsis:         "…",
			extension.LeftAngleQuote:   "«",
			extension.RightAngleQuote:  "»",
			extension.Apostrophe:       "’",
		},
	))
	return []util.PrioritizedValue{
		util.Prioritized(quoteParser{}, beforeLinks),
		util.Prioritized(english, last),
	}
}

var typesetter = parser.NewParser(
	parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 0)),
	parser.WithInlineParsers(append(typography(), frenchSpaces)...),
)

// Typeset gives a line of plain text the punctuation that the page's Markdown gets.
func (p *Page) Typeset(line string) string {
	source, context := []byte(line), parser.NewContext()
	context.Set(pageKey, p)
	var set []byte
	eachNode(typesetter.Parse(text.NewReader(source), parser.WithContext(context)), func(node ast.Node) {
		switch node := node.(type) {
		case *ast.Text:
			set = append(set, node.Value(source)...)
		case *ast.String:
			set = append(set, node.Value...)
		}
	})
	return string(set)
}

// frenchSpaceParser keeps a line from breaking at the space that French puts before
// its tall punctuation and inside its quotation marks.
type frenchSpaceParser struct{}

var frenchSpaces = util.Prioritized(frenchSpaceParser{}, beforeLinks)

func (p *Page) isFrench() bool {
	language, _, _ := strings.Cut(p.Language.Tag, "-")
	return language == "fr"
}

var spacedPunctuation = regexp.MustCompile(`^ (?:[»%]|[;:!?](?:$|[\s!?*_"')\]]))`)

func (frenchSpaceParser) Trigger() []byte { return []byte{' '} }

func (frenchSpaceParser) Parse(_ ast.Node, reader text.Reader, context parser.Context) ast.Node {
	if !PageIn(context).isFrench() {
		return nil
	}
	line, _ := reader.PeekLine()
	if line[0] != ' ' || !spacedPunctuation.Match(line) && reader.PrecendingCharacter() != '«' {
		return nil
	}
	reader.Advance(1)
	return ast.NewString([]byte("\u00a0"))
}
