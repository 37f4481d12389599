package markdown

import (
	"regexp"

	"github.com/yuin/goldmark-emoji/definition"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// emojiName is the attribute that keeps the name by which an emoji was written.
const emojiName = "emoji"

var emojiCode = regexp.MustCompile(`^:([\w+-]{1,64}):`)

// emojiParser reads GitHub's codes, such as :trophy:. The library's own parser would
// find one in the score "1:100:2", and leave it out of titles and alternative texts.
type emojiParser struct{}

func (emojiParser) Trigger() []byte { return []byte{':'} }

func (emojiParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, _ := reader.PeekLine()
	if before := reader.PrecendingCharacter(); before < 0x80 && util.IsAlphaNumeric(byte(before)) {
		return nil
	}
	code := emojiCode.FindSubmatch(line)
	if code == nil {
		return nil
	}
	emoji, known := definition.Github().Get(string(code[1]))
	if !known || !emoji.IsUnicode() {
		return nil
	}
	reader.Advance(len(code[0]))
	node := ast.NewString([]byte(string(emoji.Unicode)))
	node.SetAttributeString(emojiName, code[1])
	return node
}
