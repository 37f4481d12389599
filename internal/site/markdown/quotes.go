package markdown

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// marks open and close a quotation, and then one inside it.
type marks [2][2]string

var (
	curly      = marks{{"“", "”"}, {"‘", "’"}}
	low        = marks{{"„", "“"}, {"‚", "‘"}}
	guillemets = marks{{"«", "»"}, {"“", "”"}}
	corners    = marks{{"「", "」"}, {"『", "』"}}
)

// quotationMarks has the languages by their tags, in small letters. Any other gets
// goldmark's typographer, which knows the apostrophes of English.
var quotationMarks = map[string]marks{
	"ar": guillemets, "es": guillemets, "it": guillemets, "pt-pt": guillemets, "el": guillemets,
	"de": low, "cs": low, "sk": low,
	"de-ch": {{"«", "»"}, {"‹", "›"}},
	"fr":    {{"«\u00a0", "\u00a0»"}, {"“", "”"}},
	"ja":    corners, "zh-hant": corners, "zh-tw": corners, "zh-hk": corners,
	"nl": curly, "pt": curly, "zh": curly, "ko": curly,
	"pl": {{"„", "”"}, {"«", "»"}},
	"ru": {{"«", "»"}, {"„", "“"}}, "uk": {{"«", "»"}, {"„", "“"}},
}

func marksOf(language string) (marks, bool) {
	for tag := strings.ToLower(language); tag != ""; tag = tag[:max(strings.LastIndexByte(tag, '-'), 0)] {
		if m, known := quotationMarks[tag]; known {
			return m, true
		}
	}
	return marks{}, false
}

// maxQuotation is how many bytes ahead a single quote's partner is looked for.
const maxQuotation = 500

// quoteParser turns "these" into the language's quotation marks, and 'these' into
// its inner ones. It pairs them, since Chinese and Japanese have no spaces to go by.
type quoteParser struct{}

// openQuotes are the quotations that have begun in a block: double, and single.
type openQuotes struct {
	block ast.Node
	open  [2]bool
}

var openQuotesKey = parser.NewContextKey()

func (quoteParser) Trigger() []byte { return []byte(`"'`) }

func (quoteParser) Parse(block ast.Node, reader text.Reader, context parser.Context) ast.Node {
	language, known := marksOf(PageIn(context).Language.Tag)
	if !known {
		return nil
	}
	quotes := context.ComputeIfAbsent(openQuotesKey, func() any { return new(openQuotes) }).(*openQuotes)
	if quotes.block != block {
		*quotes = openQuotes{block: block}
	}
	line, at := reader.PeekLine()
	end := block.Lines().At(block.Lines().Len() - 1).Stop
	before, rest := reader.PrecendingCharacter(), reader.Source()[min(at.Start+1, end):end]

	mark, level := "’", strings.IndexByte(`"'`, line[0])
	switch single := level == 1; {
	case quotes.open[level] && (!single || closesSingle(before, rest)):
		mark, quotes.open[level] = language[level][1], false
	case !isSpacedLetter(before) && (!single || opensSingle(rest)):
		mark, quotes.open[level] = language[level][0], true
	case !single:
		return nil // inches, or seconds
	}
	reader.Advance(1)
	node := ast.NewString([]byte(mark))
	node.SetCode(true)
	return node
}

// isSpacedLetter reports whether a character would have a space between it and a
// quotation. Arabic joins its "and" and its prepositions to what follows.
func isSpacedLetter(r rune) bool {
	return (unicode.IsLetter(r) || unicode.IsDigit(r)) && !isCJK(r) && !unicode.Is(unicode.Arabic, r)
}

// opensSingle tells a quotation from the Dutch "'s avonds" by its having an end.
func opensSingle(rest []byte) bool {
	if after, size := utf8.DecodeRune(rest); size == 0 || unicode.IsSpace(after) || len(rest) > 1 && isElision(rest[:2]) {
		return false
	}
	for at, reach := 0, rest[:min(len(rest), maxQuotation)]; ; at++ {
		next := bytes.IndexByte(reach[at:], '\'')
		if next < 0 {
			return false
		}
		at += next
		if before, _ := utf8.DecodeLastRune(rest[:at]); closesSingle(before, rest[at+1:]) {
			return true
		}
	}
}

func isElision(start []byte) bool {
	return strings.IndexByte("snt", start[0]) >= 0 && (start[1] == ' ' || start[1] == '-')
}

// closesSingle tells the end of a quotation from the apostrophe in "l'as".
func closesSingle(before rune, rest []byte) bool {
	after, _ := utf8.DecodeRune(rest)
	return !unicode.IsSpace(before) && !isSpacedLetter(after)
}
