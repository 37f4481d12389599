package markdown

import (
	"bytes"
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
			warnOfLostCells(table, source)
			label := html.EscapeString(columnNames(table, source))
			write(w, `<div class="table-scroll" role="group" tabindex="0" aria-label="`, label, "\">\n<table>\n")
		} else {
			write(w, "</table>\n</div>\n")
		}
		return ast.WalkContinue, nil
	})
}

// warnOfLostCells finds the rows that are longer than the header. GitHub's rules drop the rest.
func warnOfLostCells(table ast.Node, source []byte) {
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		if cell := row.LastChild().Lines(); cell.Len() > 0 {
			end := cell.At(0).Stop
			if rest, _, _ := bytes.Cut(source[end:], []byte("\n")); len(bytes.Trim(rest, "| \t")) > 0 {
				PageOf(table).Warn(end+bytes.IndexByte(rest, '|'), "this row has more cells than the header, so the rest is left out",
					`Add a column. For a bar inside a cell, even in code, write \|.`)
			}
		}
	}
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
