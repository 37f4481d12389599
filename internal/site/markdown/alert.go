package markdown

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/spinneret/spinneret/internal/message"
)

// An alertTitle is the line "[!NOTE]" that makes a quotation one of GitHub's alerts.
// Words after it are a title of the writer's own.
type alertTitle struct {
	ast.BaseBlock
	kind string
}

var alertTitleKind = ast.NewNodeKind("AlertTitle")

func (*alertTitle) Kind() ast.NodeKind { return alertTitleKind }

func (a *alertTitle) Dump(source []byte, level int) { ast.DumpHelper(a, source, level, nil, nil) }

var alertTitles = map[string]message.Message{
	"note":      message.New("guide.alert-note"),
	"tip":       message.New("guide.alert-tip"),
	"important": message.New("guide.alert-important"),
	"warning":   message.New("guide.alert-warning"),
	"caution":   message.New("guide.alert-caution"),
}

var alertMark = regexp.MustCompile(`^ *\[!(\w+)\][+-]?(?:\s+|$)`)

type alertParser struct{}

func (alertParser) Trigger() []byte             { return []byte{'['} }
func (alertParser) CanInterruptParagraph() bool { return false }
func (alertParser) CanAcceptIndentedLine() bool { return false }

func (alertParser) Open(parent ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	if parent.Kind() != ast.KindBlockquote || parent.HasChildren() {
		return nil, parser.NoChildren
	}
	line, segment := reader.PeekLine()
	mark := alertMark.FindSubmatch(line)
	if mark == nil || alertTitles[strings.ToLower(string(mark[1]))].Empty() {
		return nil, parser.NoChildren
	}
	title := &alertTitle{kind: strings.ToLower(string(mark[1]))}
	if own := len(line) - len(mark[0]); own > 0 {
		words := text.NewSegment(segment.Stop-own, segment.Stop)
		title.Lines().Append(words.TrimRightSpace(reader.Source()))
	}
	reader.AdvanceToEOL()
	return title, parser.NoChildren
}

func (alertParser) Continue(ast.Node, text.Reader, parser.Context) parser.State { return parser.Close }

func (alertParser) Close(ast.Node, text.Reader, parser.Context) {}

type alertRenderer struct{}

func (alertRenderer) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(ast.KindBlockquote, func(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		switch title, isAlert := node.FirstChild().(*alertTitle); {
		case isAlert && entering:
			write(w, `<div class="alert alert-`, title.kind, "\" role=\"note\">\n")
		case isAlert:
			write(w, "</div>\n")
		case entering:
			write(w, "<blockquote>\n")
		default:
			write(w, "</blockquote>\n")
		}
		return ast.WalkContinue, nil
	})
	r.Register(alertTitleKind, around("</p>\n", func(w util.BufWriter, node ast.Node) {
		write(w, `<p class="alert-title">`)
		if !node.HasChildren() {
			write(w, escape(PageOf(node).say(alertTitles[node.(*alertTitle).kind])))
		}
	}))
}
