package site

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/parallel"
	"github.com/spinneret/spinneret/internal/site/settings"
	"github.com/spinneret/spinneret/internal/site/source"
	"github.com/spinneret/spinneret/internal/site/translation"
)

// copiedFile lists the built-in pages that "site init" copied. One that the
// publisher then renames or deletes does not come back.
const copiedFile = "content/.copied-pages"

// copiedWithoutList are the pages that "site init" copied before it wrote that file.
var copiedWithoutList = []string{"difficulty/", "faq/", "how-to-play/", "lessons/", "rules/", "strategy/"}

const (
	maxPages    = 100_000 // in all languages together
	notFoundKey = "404/"
	draftFolder = "_drafts"
)

// A manuscript is a Markdown file. It may be published in several editions, or in none.
type manuscript struct {
	file  source.File
	key   string // its path within an edition
	usual string // the path that its name gives, which is another for a README
	code  string // of its language

	text       *fault.Text
	start      int // of the Markdown
	front      settings.Page
	unreadable bool
}

// A work is one page in all its languages, by their codes.
type work struct {
	own, builtin map[string]*manuscript
	removed      bool // the publisher has deleted their copy of the built-in page
}

// readWorks finds the Markdown files, reads their front matter, and groups them by their keys.
func (b *build) readWorks() {
	files := b.tree.BuiltinUnder("content")
	files = append(files, slices.DeleteFunc(b.tree.Under("content"), func(f source.File) bool { return f.Builtin })...)
	var all []*manuscript
	for _, file := range files {
		if m := b.identify(file); m != nil {
			all = append(all, m)
		}
	}
	b.works = map[string]*work{}
	if !b.withinPageLimit(all) {
		return
	}
	parallel.Each(all, func(m *manuscript) { m.read(&b.log) })
	b.promoteReadmes(all)
	for _, m := range all {
		b.shelve(m)
	}
	b.noteRemoved()
}

func (b *build) withinPageLimit(all []*manuscript) bool {
	keys := map[string]bool{}
	for _, m := range all {
		keys[m.key] = true
	}
	if pages := len(keys) * len(b.editions); pages > maxPages {
		b.log.Add(fault.In("content", fmt.Sprintf("the site has %d pages in all its languages, and the limit is %d", pages, maxPages), "Split it into several."))
		return false
	}
	return true
}

// identify tells from a file's name which page it is and in what language. It
// returns nil if the site has no use for the file.
func (b *build) identify(file source.File) *manuscript {
	name := strings.TrimPrefix(file.Path, "content/")
	if !link.IsMarkdown(name) {
		return nil
	}
	m := &manuscript{file: file, code: b.Code}
	if file.Builtin {
		m.code = translation.English
	}
	stem := strings.TrimSuffix(name, path.Ext(name))
	if suffix := path.Ext(stem); len(suffix) > 1 {
		code, plain := strings.ToLower(suffix[1:]), strings.TrimSuffix(stem, suffix)+path.Ext(name)
		_, hasOriginal := b.tree.Lookup("content/" + plain)
		if b.editionOf(code) != nil {
			m.code, name = code, plain
		} else if file.Standard || b.leftOut[code] {
			return nil
		} else if _, err := language.Parse(code); err == nil && hasOriginal {
			b.log.Add(fault.In(file.Path, "published as a page of its own, as the site does not have this language", askFor(code)).AsWarning())
		}
	}
	m.key = link.PagePath(name)
	m.usual = m.key
	if m.key != "" && (path.Clean("/"+m.key)+"/" != "/"+m.key || m.key == "/") {
		b.log.Add(fault.In(file.Path, "the page has no address, as a part of its name is blank", "Rename it."))
		return nil
	}
	return m
}

func (m *manuscript) read(log *fault.Log) {
	if m.text = m.file.ReadText(); m.text == nil {
		// The page keeps its place, so that links to it do not add to the faults.
		m.text, m.unreadable = &fault.Text{File: m.file.Path}, true
	}
	m.front, m.start = settings.ReadPage(m.text, log)
	m.front.Draft = m.front.Draft || inDraftFolder(m.file.Path)
}

func inDraftFolder(name string) bool {
	return strings.Contains(strings.ToLower(name), "/"+draftFolder+"/")
}

// promoteReadmes makes a README the page of its folder, as on GitHub, unless that
// has one. At the top it stays where it is, or it would move the player.
func (b *build) promoteReadmes(all []*manuscript) {
	taken := map[string]bool{}
	for _, m := range all {
		taken[m.key] = true
	}
	for _, m := range all {
		if folder, ok := strings.CutSuffix(m.key, "/readme/"); ok && !taken[folder+"/"] && !b.hasOwnIndex(folder+"/") {
			m.key = folder + "/"
		}
	}
}

// hasOwnIndex reports whether the publisher has an HTML file where a folder's page would go.
func (b *build) hasOwnIndex(folder string) bool {
	_, ok := b.findOwn(link.File(folder))
	return ok
}

// findOwn looks for a file that is published at a path.
func (b *build) findOwn(name string) (source.File, bool) {
	if file, ok := b.tree.Lookup("content/" + name); ok {
		return file, true
	}
	return b.tree.Lookup("static/" + name)
}

// shelve puts a manuscript with its work. The built-in ones must come first. Of two
// for one place, a published page is preferred to a draft.
func (b *build) shelve(m *manuscript) {
	w := b.works[m.key]
	if w == nil {
		w = &work{own: map[string]*manuscript{}}
		b.works[m.key] = w
	}
	switch rival := w.own[m.code]; {
	case m.file.Builtin && w.builtin == nil:
		w.builtin = map[string]*manuscript{m.code: m}
	case m.file.Builtin:
		w.builtin[m.code] = m
	case rival == nil, b.hides(rival):
		w.own[m.code] = m
	case !b.hides(m):
		b.log.Add(m.text.At(0, fmt.Sprintf("two pages at /%s: this one and %s", b.editionOf(m.code).prefix+m.key, rival.file.Path), "Rename or remove one of them."))
	}
}

func (b *build) hides(m *manuscript) bool { return m.front.Draft && !b.Drafts }

// noteRemoved finds the built-in pages that the publisher had a copy of, and has no more.
func (b *build) noteRemoved() {
	if b.Source == nil {
		return
	}
	list, err := fs.ReadFile(b.Source, copiedFile)
	for _, name := range strings.Fields(string(list)) {
		if w := b.works[link.PagePath(name)]; w != nil && link.IsMarkdown(name) {
			w.removed = w.own[b.Code] == nil
		}
	}
	if err == nil {
		return
	}
	var replaced int
	var others []*manuscript
	for _, key := range copiedWithoutList {
		if w := b.works[key]; w != nil && w.own[b.Code] != nil {
			replaced++
		} else if w != nil && w.builtin[translation.English] != nil {
			others = append(others, w.builtin[translation.English])
		}
	}
	if replaced <= len(others) {
		return
	}
	for _, m := range others {
		b.log.Add(fault.In(m.file.Path, "you have no such file, so the built-in page is published",
			fmt.Sprintf("To drop it, write its name in %s. To keep it, make that file with no names in it.", copiedFile)).AsWarning())
	}
}

// isCopy reports whether one of the publisher's files is a built-in one, unedited.
func (w *work) isCopy(m *manuscript) bool {
	for _, builtin := range w.builtin {
		if bytes.Equal(m.text.Bytes, builtin.text.Bytes) {
			return true
		}
	}
	return false
}

// edited returns the publisher's own writing in a language, or nil.
func (w *work) edited(code string) *manuscript {
	if m := w.own[code]; m != nil && !w.isCopy(m) {
		return m
	}
	return nil
}

// original returns what the work's other languages are translated from. It is nil
// if the work is only in languages other than the main one.
func (w *work) original(main string) *manuscript {
	if w.removed {
		return nil
	}
	return cmp.Or(w.edited(main), w.builtin[translation.English])
}
