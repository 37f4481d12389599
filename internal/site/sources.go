package site

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark"

	"github.com/spinneret/spinneret/internal/message/catalogue"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/guide"
	"github.com/spinneret/spinneret/internal/site/layout"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/markdown"
	"github.com/spinneret/spinneret/internal/site/parallel"
	"github.com/spinneret/spinneret/internal/site/settings"
	"github.com/spinneret/spinneret/internal/site/source"
)

const (
	settingsFile     = "content/site.yaml"
	measurementsFile = "content/measurements.json"
)

// readSettings reads the built-in site.yaml and then the publisher's, so that
// theirs need only say what differs. It returns the colours that do: the style
// sheets have the others already, or have the publisher's own.
func (b *build) readSettings() (changed settings.Colours) {
	read := func(file source.File) {
		if text := file.ReadText(); text != nil {
			b.settings.Read(text, &b.log)
		}
	}
	builtin, _ := source.Overlay(b.Builtin, nil, &b.log).Lookup(settingsFile)
	read(builtin)
	usual := b.settings.Colours

	var own string
	for _, file := range b.tree.Under("content") {
		switch {
		case file.Builtin || !isSettings(file.Path):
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
	return b.settings.Colours.Without(usual)
}

func isSettings(name string) bool {
	return slices.Contains([]string{settingsFile, "content/site.yml", "content/site.toml"}, strings.ToLower(name))
}

func (b *build) readMessages() (err error) {
	if b.patterns, err = catalogue.English(b.Builtin); err == nil {
		b.messages, err = b.patterns.Compile()
	}
	return err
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

// readPages finds the Markdown pages and reads their front matter.
func (b *build) readPages() {
	var pages []*page
	for _, file := range b.tree.Under("content") {
		if link.IsMarkdown(file.Path) {
			pages = append(pages, &page{build: b, file: file, path: link.PagePath(strings.TrimPrefix(file.Path, "content/"))})
		}
	}
	parallel.Each(pages, (*page).read)

	b.index.Add("", nil)
	claims := map[string]*page{}
	for _, p := range pages {
		b.claim(claims, p)
	}
	for _, path := range slices.Sorted(maps.Keys(claims)) {
		if p := claims[path]; p.isHidden() {
			b.index.AddDraft(path)
		} else {
			b.index.Add(path, p.Anchors)
			b.guide = append(b.guide, p)
		}
	}

	b.nav = slices.DeleteFunc(slices.Clone(b.guide), func(p *page) bool { return p.front.Weight == nil })
	slices.SortStableFunc(b.nav, func(p, q *page) int { return cmp.Compare(*p.front.Weight, *q.front.Weight) })
	for i := 1; i < len(b.nav); i++ {
		b.nav[i-1].next, b.nav[i].previous = b.nav[i], b.nav[i-1]
	}
}

func (p *page) read() {
	p.Page = markdown.Page{Source: p.file.ReadText(), Log: &p.build.log, Linker: p, Anchors: map[string]bool{}}
	if p.Source == nil {
		// The page keeps its place, so that links to it do not add to the faults.
		p.Source, p.Anchors = &fault.Text{File: p.file.Path}, nil
	}
	p.front, p.Start = settings.ReadPage(p.Source, p.Log)
	p.Title = p.front.Title
	for _, key := range p.front.Unknown {
		p.Log.Add(key.Fault(fmt.Sprintf("unknown key %q", key.Value), fmt.Sprintf("The nearest known key is %q.", key.Nearest)).AsWarning())
	}
}

func (p *page) isHidden() bool { return p.front.Draft && !p.build.Drafts }

// claim gives a page its path. The publisher's page takes it from a built-in one
// however the file is named, and a published page takes it from a draft.
func (b *build) claim(claims map[string]*page, p *page) {
	switch rival := claims[p.path]; {
	case p.path == "" && !p.isHidden():
		b.log.Add(p.Source.At(0, "two pages at /: this one and the player", "Rename this file."))
	case p.path == "":
	case rival == nil, rival.file.Builtin, rival.isHidden() && !p.file.Builtin:
		claims[p.path] = p
	case !p.file.Builtin && !p.isHidden():
		b.log.Add(p.Source.At(0, fmt.Sprintf("two pages at /%s: this one and %s", p.path, rival.file.Path), "Rename or remove one of them."))
	}
}

// readLayouts parses the layouts, and settles which one each page has.
func (b *build) readLayouts() {
	b.layouts = layout.Load(b.tree, template.FuncMap{"t": catalogue.Translate(b.messages)}, &b.log)
	choices := b.layouts.ForPages()
	for _, p := range b.guide {
		p.front.Layout = cmp.Or(p.front.Layout, layout.Page)
		if name := p.front.Layout; !slices.Contains(choices, name) {
			nearest, _ := fault.Nearest(name, choices)
			b.log.Add(p.Source.At(p.front.LayoutAt, fmt.Sprintf("there is no layout %q for pages", name),
				fmt.Sprintf("The nearest is %q. A layout is a file in layouts with a doctype, like page.html.", nearest)))
			p.front.Layout = layout.Page
		}
	}
}

// copyFiles publishes the publisher's files that are not the sources of anything.
func (b *build) copyFiles() {
	owners := map[string]string{link.File(""): "the player", notFoundFile: "the 404 page", serviceWorkerFile: "the service worker"}
	for _, p := range b.guide {
		owners[link.File(p.path)] = p.file.Path
	}
	b.copies = map[string]source.File{}
	for _, file := range slices.Concat(b.tree.Under("content"), b.tree.Under("static")) {
		folder, name, _ := strings.Cut(file.Path, "/")
		switch {
		case file.Standard, folder == "content" && (link.IsMarkdown(name) || isSettings(file.Path)), path.Ext(name) == ".ts":
		case owners[name] != "":
			b.log.Add(fault.In(file.Path, fmt.Sprintf("two files at /%s: this one and %s", link.Path(name), owners[name]), "Rename or remove this one."))
		default:
			owners[name], b.copies[name] = file.Path, file
			b.add(name, file.Read())
		}
	}
	for name, owner := range owners {
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			if owners[folder] != "" {
				b.log.Add(fault.In(owner, fmt.Sprintf("/%s is needed as a folder, but is %s", folder, owners[folder]), "Rename one of them."))
			}
		}
	}
}
