// Package layout runs the HTML templates, and places their faults in their files.
package layout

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

	"github.com/spinneret/spinneret/internal/site/bundle"
	"github.com/spinneret/spinneret/internal/site/fault"
)

// The built-in layouts that are whole documents.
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

// A Set is a site's layouts, by name.
type Set map[string]*Layout

var doctype = regexp.MustCompile(`(?i)<!doctype html`)

// Load parses every layout. A file is a document if it has a built-in document's
// name or a doctype, and otherwise a partial.
func Load(bundler *bundle.Bundler, funcs template.FuncMap) Set {
	tree, log := bundler.Tree, bundler.Log
	// Of two definitions the later wins: the publisher's, and then the document's own.
	var builtin, own []*fault.Text
	documents := map[string][]*fault.Text{}
	for _, file := range tree.Under("layouts") {
		if path.Ext(file.Path) != ".html" {
			continue
		}
		text := cmp.Or(file.ReadText(), &fault.Text{File: file.Path})
		text.Bytes = bundler.CleanEmbedded(file.Path, text.Bytes)
		switch name := templateName(file.Path); {
		case path.Dir(name) == path.Dir(Player):
			documents[Player] = append(documents[Player], text)
		case name == Page, name == NotFound, doctype.Match(text.Bytes):
			documents[name] = []*fault.Text{text}
		case file.Builtin:
			builtin = append(builtin, text)
		default:
			own = append(own, text)
		}
	}
	set := Set{}
	for name, files := range documents {
		set[name] = &Layout{files: slices.Concat(builtin, own, files), log: log}
		set[name].parse(name, funcs)
	}
	return set
}

// ForPages lists the layouts that a page may choose.
func (s Set) ForPages() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s)), func(name string) bool { return name == NotFound || name == Player })
}

// Mention reports whether any layout contains some text, whatever its capitals.
func (s Set) Mention(text string) bool {
	for _, l := range s {
		for _, file := range l.files {
			if bytes.Contains(bytes.ToLower(file.Bytes), []byte(strings.ToLower(text))) {
				return true
			}
		}
	}
	return false
}

// ReadParam reports whether any layout seems to read a key of the front matter.
func (s Set) ReadParam(key string) bool {
	return s.Mention("Params."+key) || s.Mention(`Params "`+key+`"`) || s.Mention(":= .Params") || s.Mention("with .Params}}")
}

func (l *Layout) parse(document string, funcs template.FuncMap) {
	all, sound := template.New("").Funcs(funcs), true
	if document == Player {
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
