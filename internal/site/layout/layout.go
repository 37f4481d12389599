// Package layout runs the HTML templates, and places their faults in their files.
package layout

import (
	"bytes"
	"html/template"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/source"
)

// The layouts that are whole documents. Every other file is a partial.
const (
	Page     = "page"
	NotFound = "404"
	Player   = "player/index"
)

// A Layout is one document's template, with its partials. It is safe for
// concurrent use.
type Layout struct {
	template *template.Template // nil if a file did not parse
	files    []*fault.Text      // the document's own is last
	log      *fault.Log
}

// Load parses a document's layout. Faults, now and later, go to log.
func Load(tree *source.Tree, document string, log *fault.Log) *Layout {
	l := &Layout{log: log}
	set, sound := template.New("").Option("missingkey=error"), true
	for _, file := range filesOf(tree, document) {
		text := file.ReadText()
		if text == nil {
			sound = false
			continue
		}
		l.files = append(l.files, text)
		if _, err := set.New(templateName(file.Path)).Parse(string(text.Bytes)); err != nil {
			log.Add(l.explain(err, nil))
			sound = false
		}
	}
	if sound {
		l.template = set.Lookup(document)
	}
	return l
}

// filesOf orders a document's files so that the definitions that should win come
// later: the publisher's partials after the built-in ones, and its own last.
func filesOf(tree *source.Tree, document string) []source.File {
	var builtin, own, last []source.File
	for _, file := range tree.Under("layouts") {
		switch name := templateName(file.Path); {
		case path.Ext(file.Path) != ".html":
		case name == document, path.Dir(name) == "player" && document == Player:
			last = append(last, file)
		case name == Page, name == NotFound, path.Dir(name) == "player":
		case file.Builtin:
			builtin = append(builtin, file)
		default:
			own = append(own, file)
		}
	}
	return slices.Concat(builtin, own, last)
}

func templateName(file string) string {
	return strings.TrimSuffix(strings.TrimPrefix(file, "layouts/"), ".html")
}

// buffers are reused, so that a document is allocated once and at its own size.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Render returns a document, or nil if the layout is at fault.
func (l *Layout) Render(data any) []byte {
	if l.template == nil {
		return nil
	}
	document := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(document)
	document.Reset()
	if err := l.template.Execute(document, data); err != nil {
		l.log.Add(l.explain(err, data))
		return nil
	}
	return bytes.Clone(document.Bytes())
}

// Blame returns a fault at the first of some spellings that a file of the layout
// contains.
func (l *Layout) Blame(spellings []string, message, suggestion string) fault.Fault {
	for _, spelling := range spellings {
		for _, file := range slices.Backward(l.files) {
			if at := bytes.Index(file.Bytes, []byte(spelling)); at >= 0 {
				return file.At(at, message, suggestion)
			}
		}
	}
	return fault.In(l.files[len(l.files)-1].File, message, suggestion)
}
