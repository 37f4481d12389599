package markdown

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"

	"github.com/spinneret/spinneret/internal/message"
)

func escape(text string) string { return string(util.EscapeHTML([]byte(text))) }

// write drops errors because a buffered writer keeps them for its Flush.
func write(w util.BufWriter, parts ...string) {
	for _, part := range parts {
		_, _ = w.WriteString(part)
	}
}

// around renders a node as an opening, its children and a closing.
func around(closing string, open func(util.BufWriter, ast.Node)) renderer.NodeRendererFunc {
	return func(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			open(w, node)
		} else {
			write(w, closing)
		}
		return ast.WalkContinue, nil
	}
}

// label returns the attribute that names a node's element for a screen reader.
func label(node ast.Node, name message.Message) string {
	return ` aria-label="` + escape(PageOf(node).say(name)) + `"`
}
