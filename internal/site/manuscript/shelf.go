package manuscript

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/site/edition"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/parallel"
	"github.com/spinneret/spinneret/internal/site/source"
)

// CopiedFile lists the built-in pages that "site init" copied. One that the
// publisher then renames or deletes does not come back.
const CopiedFile = "content/.copied-pages"

const maxPages = 100_000 // in all languages together

// A Shelf holds all of a site's manuscripts. Like its editions, it is not safe for concurrent use.
type Shelf struct {
	works    map[string]*work // by key
	editions *edition.Set
	main     string // the main language's code
	log      *fault.Log

	drafts       []*Manuscript
	draftFolders map[string]bool // by key
}

// Read finds the Markdown files, reads their front matter, and groups them by their keys.
func Read(tree *source.Tree, editions *edition.Set, withDrafts bool, log *fault.Log) *Shelf {
	s := &Shelf{works: map[string]*work{}, draftFolders: map[string]bool{}, editions: editions, main: editions.Main.Code, log: log}
	own := slices.DeleteFunc(tree.Under("content"), func(f source.File) bool { return f.Builtin })
	var all []*Manuscript
	keys := map[string]bool{}
	for _, file := range append(tree.BuiltinUnder("content"), own...) {
		if m := identify(file, tree, editions, log); m != nil {
			all, keys[m.Key] = append(all, m), true
		}
	}
	if pages := len(keys) * len(editions.All); pages > maxPages {
		log.Add(fault.In("content", fmt.Sprintf("the site has %d pages in all its languages, and the limit is %d", pages, maxPages), "Split it into several."))
		return s
	}
	parallel.Each(all, func(m *Manuscript) { m.read(withDrafts, log) })
	for _, m := range all {
		// A README is the page of its folder, as on GitHub, unless that has one. At
		// the top it stays where it is, or it would move the player.
		if folder, ok := strings.CutSuffix(m.Key, "/readme/"); ok && !keys[folder+"/"] && !tree.Publishes(link.File(folder+"/")) {
			m.Key = folder + "/"
		}
		s.shelve(m)
	}
	if !withDrafts {
		s.hideDraftFolders(all)
	}
	if list, ok := tree.LookupUnlisted(CopiedFile); ok {
		s.noteRemoved(list)
	}
	return s
}

// shelve puts a manuscript with its work. The built-in ones must come first. Of two
// for one place, a published page is preferred to a draft.
func (s *Shelf) shelve(m *Manuscript) {
	w := s.works[m.Key]
	if w == nil {
		w = &work{own: map[string]*Manuscript{}}
		s.works[m.Key] = w
	}
	switch rival := w.own[m.Code]; {
	case m.File.Builtin && w.builtin == nil:
		w.builtin = map[string]*Manuscript{m.Code: m}
	case m.File.Builtin:
		w.builtin[m.Code] = m
	case rival == nil, rival.Hidden:
		w.own[m.Code] = m
	case !m.Hidden:
		s.log.Add(m.Text.At(0, fmt.Sprintf("two pages at /%s: this one and %s", s.editions.PrefixOf(m.Code)+m.Key, rival.File.Path), "Rename or remove one of them."))
	}
}

// noteRemoved finds the built-in pages that the publisher had a copy of, and has no more.
func (s *Shelf) noteRemoved(list source.File) {
	text := list.ReadText()
	if text == nil {
		return
	}
	for name := range strings.FieldsSeq(string(text.Bytes)) {
		if w := s.works[link.PagePath(name)]; w != nil && link.IsMarkdown(name) {
			w.removed = w.own[s.main] == nil
		}
	}
}

// Keys returns the key of every page, sorted.
func (s *Shelf) Keys() []string { return slices.Sorted(maps.Keys(s.works)) }

// IsRemoved reports whether the publisher has deleted their copy of a built-in page.
func (s *Shelf) IsRemoved(key string) bool { return s.works[key].removed }

// HasHome reports whether the publisher has a page for the site's root.
func (s *Shelf) HasHome() bool {
	w := s.works[""]
	return w != nil && w.own[s.main] != nil && !w.own[s.main].Hidden
}
