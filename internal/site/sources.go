package site

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark"

	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/guide"
	"github.com/spinneret/spinneret/internal/site/layout"
	"github.com/spinneret/spinneret/internal/site/parallel"
	"github.com/spinneret/spinneret/internal/site/source"
)

const (
	settingsFile     = "content/site.yaml"
	measurementsFile = "content/measurements.json"
)

var settingsFiles = []string{settingsFile, "content/site.yml", "content/site.toml"}

// readSettings reads the built-in site.yaml and then the publisher's, so that
// theirs need only say what differs. But their site has only the languages that it names.
func (b *build) readSettings() {
	read := func(file source.File) {
		if text := file.ReadText(); text != nil {
			b.settings.Read(text, &b.log)
		}
	}
	builtin, _ := b.tree.LookupBuiltin(settingsFile)
	read(builtin)
	b.usual = b.settings
	if b.tree.HasOwnFiles() {
		b.settings.Languages = nil
	}

	var own string
	for _, file := range b.tree.Under("content") {
		switch {
		case file.Builtin || !slices.Contains(settingsFiles, strings.ToLower(file.Path)):
		case strings.EqualFold(path.Ext(file.Path), ".toml"):
			b.log.Add(fault.In(file.Path, "TOML settings are not supported", "Write them in YAML, as "+settingsFile+"."))
		case own != "":
			b.log.Add(fault.In(file.Path, "the settings are already in "+own, "Keep one of the two."))
		default:
			own = file.Path
			read(file)
		}
	}
	if b.Source != nil {
		if _, err := fs.Stat(b.Source, path.Base(settingsFile)); err == nil {
			b.log.Add(fault.In(path.Base(settingsFile), "ignored, as it is not in the content folder",
				"Build from the folder that holds "+settingsFile+".").AsWarning())
		}
	}
	b.settings.BaseURL = cmp.Or(b.BaseURL, b.settings.BaseURL)
}

// isSettings reports whether a file is site.yaml, or a translation of it such as site.de.yaml.
func (b *build) isSettings(name string) bool {
	name = strings.ToLower(name)
	code, translated := strings.CutPrefix(strings.TrimSuffix(strings.TrimSuffix(name, ".yaml"), ".yml"), "content/site.")
	return slices.Contains(settingsFiles, name) || translated && b.editionOf(code) != nil
}

// extensions returns the guide's additions to Markdown, which draw on the measurements.
func (b *build) extensions() []goldmark.Extender {
	measurements := &fault.Text{File: measurementsFile}
	if file, ok := b.tree.Lookup(measurementsFile); ok {
		measurements = cmp.Or(file.ReadText(), measurements)
	}
	extensions, err := guide.Extensions(measurements.Bytes)
	if err != nil {
		offset := 0
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			offset = int(syntax.Offset) - 1
		}
		b.log.Add(measurements.At(offset, err.Error(), "Delete the file to use the built-in figures."))
	}
	return extensions
}

// readLayouts parses the layouts, and settles which one each page has.
func (b *build) readLayouts() {
	parallel.Each(b.editions, func(e *edition) {
		e.layouts = layout.Load(b.tree, template.FuncMap{"t": e.Translate}, &b.log)
	})
	choices := b.layouts.ForPages()
	for _, e := range b.editions {
		for _, p := range e.guide {
			p.front.Layout = cmp.Or(p.front.Layout, layout.Page)
			if name := p.front.Layout; !slices.Contains(choices, name) {
				if p.manuscript.front.Layout != "" {
					nearest, _ := fault.Nearest(name, choices)
					b.log.Add(p.Source.At(p.front.LayoutAt, fmt.Sprintf("there is no layout %q for pages", name),
						fmt.Sprintf("The nearest is %q. A layout is a file in layouts with a doctype, like page.html.", nearest)))
				}
				p.front.Layout = layout.Page
			}
		}
	}
}

// checkFrontMatter warns of keys that neither the tool nor a layout reads.
func (b *build) checkFrontMatter() {
	read := map[string]bool{}
	for _, e := range b.editions {
		for _, p := range e.written() {
			p.checkList()
			for _, key := range p.front.Unknown {
				if _, known := read[key.Value]; !known {
					read[key.Value] = b.layouts.ReadParam(key.Value)
				}
				if !read[key.Value] {
					b.log.Add(key.Fault(fmt.Sprintf("unknown key %q", key.Value),
						fmt.Sprintf("No layout reads it from .Params. The nearest known key is %q.", key.Nearest)).AsWarning())
				}
			}
		}
	}
}
