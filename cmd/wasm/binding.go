//go:build js && wasm

package main

import (
	"strings"
	"syscall/js"

	"github.com/spinneret/spinneret/internal/play"
)

// bindings put a panel's fields where the markup asks for them:
//
//	data-text="field"            the element's text
//	data-when="field"            hidden while the field is empty
//	data-bind="name=field …"     attributes, or --custom properties; removed while empty
//	<input name="field">         its value, or whether it is checked
type bindings struct {
	byField map[string][]func(value string)
	drawn   play.Fields // nil before the first draw
}

func bind(root js.Value) *bindings {
	b := &bindings{byField: map[string][]func(string){}}
	add := func(field string, draw func(string)) {
		if field != "" {
			b.byField[field] = append(b.byField[field], draw)
		}
	}
	for _, element := range append(all(root, "[data-text], [data-when], [data-bind], input[name]"), root) {
		add(attribute(element, "data-text"), func(value string) { element.Set("textContent", value) })
		add(attribute(element, "data-when"), func(value string) { element.Set("hidden", value == "") })
		add(attribute(element, "name"), func(value string) { setInput(element, value) })
		for pair := range strings.SplitSeq(attribute(element, "data-bind"), " ") {
			name, field, _ := strings.Cut(pair, "=")
			if strings.HasPrefix(name, "--") {
				add(field, func(value string) { element.Get("style").Call("setProperty", name, value) })
			} else {
				add(field, func(value string) { setAttribute(element, name, value) })
			}
		}
	}
	return b
}

func setInput(input js.Value, value string) {
	own := input.Get("value").String()
	if input.Get("type").String() != "text" {
		input.Set("checked", own == value)
	} else if own != value { // setting it would move the caret
		input.Set("value", value)
	}
}

func (b *bindings) draw(fields play.Fields) {
	for field, draws := range b.byField {
		if value := fields[field]; b.drawn == nil || value != b.drawn[field] {
			for _, draw := range draws {
				draw(value)
			}
		}
	}
	b.drawn = fields
}

// A list fills an element with data-list="name" with a copy of its <template> for each row.
type list struct {
	element, template js.Value
	rows              []listRow
}

type listRow struct {
	element js.Value
	*bindings
}

func newList(element js.Value) *list {
	return &list{element: element, template: all(element, "template")[0].Get("content").Get("firstElementChild")}
}

// draw keeps the rows whose keys have not changed, and so the focus on them.
func (l *list) draw(rows []play.Fields) {
	kept := 0
	for kept < min(len(rows), len(l.rows)) && rows[kept]["key"] == l.rows[kept].drawn["key"] {
		kept++
	}
	for _, row := range l.rows[kept:] {
		row.element.Call("remove")
	}
	l.rows = l.rows[:kept]
	for i, fields := range rows {
		if i >= kept {
			element := l.element.Call("appendChild", l.template.Call("cloneNode", true))
			l.rows = append(l.rows, listRow{element, bind(element)})
		}
		l.rows[i].draw(fields)
	}
}
