package render

import (
	"bytes"
	"cmp"
	"html/template"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/plan"
)

// The built-in layouts that are whole documents.
const (
	pageLayout     = "page"
	notFoundLayout = "404"
	playerLayout   = "player/index"
)

// A layout is one document's template, with its partials. It is safe for
// concurrent use.
type layout struct {
	template *template.Template // nil if a file did not parse
	files    []*fault.Text      // the document's own is last
	log      *fault.Log
}

// A layouts is a site's layouts, by name.
type layouts map[string]*layout

var doctype = regexp.MustCompile(`(?i)<!doctype html`)

// loadLayouts parses every layout. A file is a document if it has a built-in document's
// name or a doctype, and otherwise a partial.
func (in Input) loadLayouts(e *plan.Edition) layouts {
	funcs := template.FuncMap{"t": e.Translate}
	// Of two definitions the later wins: the publisher's, and then the document's own.
	var builtin, own []*fault.Text
	documents := map[string][]*fault.Text{}
	for _, file := range in.Tree.Under("layouts") {
		if path.Ext(file.Path) != ".html" {
			continue
		}
		text := cmp.Or(file.ReadText(), &fault.Text{File: file.Path})
		text.Bytes = in.Bundler.CleanEmbedded(file.Path, text.Bytes)
		switch name := templateName(file.Path); {
		case path.Dir(name) == path.Dir(playerLayout):
			documents[playerLayout] = append(documents[playerLayout], text)
		case name == pageLayout, name == notFoundLayout, doctype.Match(text.Bytes):
			documents[name] = []*fault.Text{text}
		case file.Builtin:
			builtin = append(builtin, text)
		default:
			own = append(own, text)
		}
	}
	set := layouts{}
	for name, files := range documents {
		set[name] = &layout{files: slices.Concat(builtin, own, files), log: in.Log}
		set[name].parse(name, funcs)
	}
	return set
}

// forPages lists the layouts that a page may choose.
func (s layouts) forPages() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s)), func(name string) bool { return name == notFoundLayout || name == playerLayout })
}

// mention reports whether any layout contains some text, whatever its capitals.
func (s layouts) mention(text string) bool {
	for _, l := range s {
		for _, file := range l.files {
			if bytes.Contains(bytes.ToLower(file.Bytes), []byte(strings.ToLower(text))) {
				return true
			}
		}
	}
	return false
}

// readParam reports whether any layout seems to read a key of the front matter.
func (s layouts) readParam(key string) bool {
	return s.mention("Params."+key) || s.mention(`Params "`+key+`"`) || s.mention(":= .Params") || s.mention("with .Params}}")
}

func (l *layout) parse(document string, funcs template.FuncMap) {
	all, sound := template.New("").Funcs(funcs), true
	if document == playerLayout {
		all.Option("missingkey=error") // elsewhere, a page may lack a key of .Params
	}
	for _, file := range l.files {
		if _, err := all.New(templateName(file.File)).Parse(string(file.Bytes)); err != nil {
			l.log.Add(l.explain(err, nil))
			sound = false
		}
	}
	if sound {
		l.template = all.Lookup(document)
	}
}

func templateName(file string) string {
	return strings.TrimSuffix(strings.TrimPrefix(file, "layouts/"), ".html")
}

// buffers are reused, so that a document is allocated once and at its own size.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// render returns a document, or nil if the layout is at fault.
func (l *layout) render(data any) []byte {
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

// blame returns a fault at the first of some spellings that a file of the layout
// contains.
func (l *layout) blame(spellings []string, message, suggestion string) fault.Fault {
	for _, spelling := range spellings {
		for _, file := range slices.Backward(l.files) {
			if at := bytes.Index(file.Bytes, []byte(spelling)); at >= 0 {
				return file.At(at, message, suggestion)
			}
		}
	}
	return fault.In(l.files[len(l.files)-1].File, message, suggestion)
}
