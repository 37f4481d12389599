package markdown

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// A foreign syntax is another tool's, or a slip in ours. Markdown has no errors, so
// either would be published as it was typed.
type foreign struct {
	pattern       *regexp.Regexp
	where         position
	what, instead string
}

type position int

const (
	anywhere position = iota
	wordStart
	lineStart
)

func syntax(pattern string, where position, what, instead string) foreign {
	return foreign{regexp.MustCompile("^(?:" + pattern + ")"), where, what, instead}
}

const (
	writeItOut = "Write what it stands for in Markdown."
	useAnAlert = `Write a quotation that begins with "> [!NOTE]".`
	useAnImage = "Draw it elsewhere, and put it in as an image."
)

// foreignSyntax is by first character. The first pattern that matches is named.
var foreignSyntax = map[byte][]foreign{
	'{': {
		syntax(`\{\{[<%](?:.*?[>%]\}\}| */?[\w-]+)`, anywhere, "a Hugo shortcode", writeItOut),
		syntax(`\{%(?:.*?%\}|-? *\w+)`, anywhere, "a Liquid or Jinja tag", writeItOut),
		syntax(`\{\{.+?\}\}`, anywhere, "a template's expression", writeItOut),
		syntax(`\{:.+?\}|\{ ?[.#][\pL][^{}]*\}|\{ ?[a-z]+=[^{}]+\}`, anywhere, "a list of attributes", "Only a heading takes one, as in {#id}."),
		syntax(`\{/\*.*?\*/\}`, anywhere, "an MDX comment", "Write <!-- a comment -->, which is not published."),
	},
	'!': {
		syntax(`!\[\[.+?\]\]`, anywhere, "a wiki's embedded file", "Write ![what it shows](file.jpg)."),
		syntax(`!\[[^\[\]]*\]\([^()]*\)`, anywhere, "not an image, as its address has a space or a stray mark", "Put the address in angle brackets, as in ![x](<Our Table.jpg>)."),
		syntax(`!!! +[a-z]+`, lineStart, "an MkDocs admonition", useAnAlert),
	},
	'[': {
		syntax(`\[\[[^\[\]]+\]\]`, anywhere, "a wiki link", "Write [its text](page.md)."),
		syntax(`\[\^[^\[\]\s]+\]`, anywhere, "a footnote that is not defined", `Define it on a line that begins with the same and ":".`),
		syntax(`\[!\w+\]`, lineStart, "not an alert", "Begin a quotation with [!NOTE], [!TIP], [!IMPORTANT], [!WARNING] or [!CAUTION]."),
		syntax(`\[[^\[\]]*\]\([^()]*\)`, anywhere, "not a link, as its address has a space or a stray mark", "Put the address in angle brackets, as in [x](<Our Rules.md>)."),
		syntax(`\[[^\[\]]+\] \((?:https?://[^()\s]+|[^()\s]+\.md)\)`, anywhere, "not a link, as it has a space before its address", "Remove the space."),
		syntax(`\[[^\[\]]+\]\[[^\[\]]*\]`, wordStart, "a link to a reference that is not defined", `Define it on a line such as "[name]: page.md".`),
		syntax(`(?i)\[toc\]`, lineStart, "another tool's table of contents", "Remove it: the layout makes one."),
	},
	'%': {syntax(`%%.+?%%|%%`, wordStart, "an Obsidian comment", "Write <!-- a comment -->, which is not published.")},
	'=': {syntax(`==[^=\s](?:[^=]*[^=\s])?==`, wordStart, "another tool's highlight", "Write **bold** instead.")},
	'$': {syntax(`\$\$.+?\$\$|\$\$\s*$`, wordStart, "a formula", useAnImage)},
	':': {syntax(`:::+ *\{?[a-zA-Z]+`, lineStart, "another tool's container", useAnAlert)},
	'#': {syntax(`#{2,6}[^#\s]+`, lineStart, "not a heading, as it has no space after its marks", "Add the space.")},
	'|': {syntax(`\|[ :]*--[-|: ]*\|`, lineStart, "not a table, as the line above does not match it", "Give the header as many cells as this line has.")},
	'*': {syntax(`\*\*[^*]+\*\*`, anywhere, "not bold, because of what stands beside its marks", "Move the spaces and punctuation outside the marks.")},
}

const foreignMarks = "{![%=$:#|*"

// foreignFences are the blocks of code that GitHub would draw.
var foreignFences = map[string]bool{"mermaid": true, "math": true, "geojson": true, "topojson": true, "stl": true}

// maxForeign is how many bytes are matched from each mark, which keeps the search linear.
const maxForeign = 200

// warnOfForeignSyntax looks at what the parser has left as text.
type warnOfForeignSyntax struct{}

func (warnOfForeignSyntax) Transform(document *ast.Document, reader text.Reader, context parser.Context) {
	page, source := PageIn(context), reader.Source()
	named := text.Segment{} // the last thing named, within which nothing else is
	newLine := true
	eachNode(document, func(node ast.Node) {
		switch node := node.(type) {
		case *ast.FencedCodeBlock:
			if language := strings.ToLower(string(node.Language(source))); foreignFences[language] {
				page.Warn(node.Pos(), fmt.Sprintf("a %q block is shown as code, and not drawn", language), useAnImage)
			}
		case *ast.Text:
			for at := node.Segment.Start; !node.IsRaw() && page.warnings <= maxWarnings; at++ {
				next := bytes.IndexAny(source[at:node.Segment.Stop], foreignMarks)
				if next < 0 {
					break
				}
				at += next
				if at < named.Start || at >= named.Stop {
					named = text.NewSegment(at, at+page.nameForeign(source, at, newLine && at == node.Segment.Start))
				}
			}
			newLine = node.SoftLineBreak() || node.HardLineBreak()
		default:
			newLine = node.Type() == ast.TypeBlock
		}
	})
}

// nameForeign warns of what begins at an offset, and returns its length.
func (p *Page) nameForeign(source []byte, at int, startsLine bool) int {
	where := wordStart
	switch {
	case p.reported[at], at > 0 && source[at-1] == '\\':
		return 2 // with its twin, as in \{{
	case startsLine:
		where = lineStart
	case at > 0 && (util.IsAlphaNumeric(source[at-1]) || source[at-1] == ']'):
		where = anywhere
	}
	line, _, _ := bytes.Cut(source[at:min(at+maxForeign, len(source))], []byte("\n"))
	for _, f := range foreignSyntax[source[at]] {
		if f.where > where {
			continue
		}
		if typed := f.pattern.Find(line); typed != nil {
			p.Warn(at, fmt.Sprintf("%q is %s, and is shown as typed", typed, f.what),
				fmt.Sprintf(`%s To keep it, write \%c.`, f.instead, source[at]))
			return len(typed)
		}
	}
	return 0
}
