package markdown

import (
	"html"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"
)

// tableRenderer wraps a table in a box that can scroll sideways. The box takes
// focus, so that a keyboard can scroll it, and is named after the table's columns.
type tableRenderer struct{}

func (tableRenderer) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(east.KindTable, func(w util.BufWriter, source []byte, table ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			label := html.EscapeString(columnNames(table, source))
			write(w, `<div class="table-scroll" role="group" tabindex="0" aria-label="`, label, "\">\n<table>\n")
		} else {
			write(w, "</table>\n</div>\n")
		}
		return ast.WalkContinue, nil
	})
}

func columnNames(table ast.Node, source []byte) string {
	var names []string
	for cell := table.FirstChild().FirstChild(); cell != nil; cell = cell.NextSibling() {
		if name := PlainText(cell, source); name != "" {
			names = append(names, name)
		}
	}
	return strings.Join(names, ", ")
}
