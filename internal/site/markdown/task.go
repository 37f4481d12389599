package markdown

import (
	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"

	"github.com/spinneret/spinneret/internal/message"
)

// taskRenderer gives the box of "- [x]" the name that a screen reader needs.
type taskRenderer struct{}

func (taskRenderer) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(east.KindTaskCheckBox, around(` disabled="" type="checkbox"> `, func(w util.BufWriter, node ast.Node) {
		write(w, `<input class="task"`, label(node, message.New("guide.task")))
		if node.(*east.TaskCheckBox).IsChecked {
			write(w, ` checked=""`)
		}
	}))
}
