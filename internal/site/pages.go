package site

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/translation"
)

// playerKey is where the player is once the site has a home page.
const playerKey = "play/"

// placePages decides which manuscript each edition publishes at each path.
func (b *build) placePages() {
	b.byPath = map[string]*page{}
	keys := slices.Sorted(maps.Keys(b.works))
	hasHome := b.works[""] != nil && b.works[""].own[b.Code] != nil && !b.hides(b.works[""].own[b.Code])
	for _, e := range b.editions {
		e.player = b.newPage(e, "", e.site.Title)
		if hasHome {
			e.player.key, e.player.path = playerKey, e.prefix+playerKey
			b.index.SetPlayer(playerKey)
		}
		b.publish(e.player)
	}
	for _, e := range b.editions {
		e.notFound = b.newPage(e, notFoundFile, e.notFoundTitle())
		for _, key := range keys {
			b.place(e, key)
		}
		b.publish(e.notFound)
		if hasHome {
			e.home = e.byKey[""]
		}
		b.listFolders(e)
		e.arrangeNavigation()
	}
	b.placeAliases()
	if len(b.nav) > maxNavigation {
		first := b.nav[maxNavigation]
		b.log.Add(first.Source.At(0, fmt.Sprintf("over %d pages have a weight, so each page's navigation shows only the first few and its neighbours", maxNavigation),
			"Leave out the weights, and list a folder's pages with .Pages or by their dates.").AsWarning())
	}
}

func (e *edition) notFoundTitle() string { return e.Text(message.New("site.lost.title")) }

func (b *build) place(e *edition, key string) {
	w := b.works[key]
	original := w.original(b.Code)
	m := b.choose(w, e.Code)
	if m == nil && e.prefix != "" && w.edited(b.Code) == nil {
		m = b.choose(w, b.Code)
	}
	// A page that an upgrade brings gives way to the HTML that a publisher already has there.
	if m = cmp.Or(m, original); m == nil || m.file.Builtin && b.hasOwnIndex(e.prefix+key) {
		return
	}
	if b.hides(m) || original != nil && b.hides(original) {
		if b.byPath[e.prefix+key] == nil {
			b.index.AddDraft(e.prefix + key)
		}
		return
	}

	p := b.newPage(e, key, m.front.Title)
	p.adopt(m, original)
	if key == notFoundKey {
		p.key, p.path = notFoundFile, e.notFound.path
		e.notFound = p
	} else if b.publish(p) {
		e.guide = append(e.guide, p)
	}
	// A link to "rules.md" stays in its page's language, and one to "rules.de.md" leads to the German.
	for _, named := range []*manuscript{w.own[e.Code], w.builtin[e.Code]} {
		if named != nil && (!named.file.Builtin || e.Code != translation.English) {
			b.index.AddSource(strings.TrimPrefix(named.file.Path, "content/"), p.path)
		}
	}
}

// choose returns a work in a language, or nil if it has not been translated. Our
// translation is not that of a page which the publisher has edited, unless they stamp it so.
func (b *build) choose(w *work, code string) *manuscript {
	original := w.original(b.Code)
	if m := w.edited(code); m != nil && (m == original || original == nil || !b.hides(m)) {
		return m
	}
	ours := w.builtin[code]
	if ours == nil || original == nil {
		return nil
	}
	if original.file.Builtin || b.hides(original) || b.library.Stamped(code, "/"+ours.key) == translation.Stamp(original.text.Bytes) {
		return ours
	}
	b.log.Add(fault.In(original.file.Path, fmt.Sprintf("you have edited this page, so the built-in translation into %q would be stale, and is not used", code),
		"Visitors see your page, untranslated. To start from ours, run \"site eject "+ours.file.Path+"\".").AsWarning())
	return nil
}

// adopt gives a page its text. A translation takes from its original the front matter that is not words.
func (p *page) adopt(m, original *manuscript) {
	b := p.build
	p.manuscript, p.file, p.front = m, m.file, m.front
	p.Source, p.Start = m.text, m.start
	if m.unreadable {
		p.Anchors = nil
	}
	if p.language = b.english; b.editionOf(m.code) != nil {
		p.language = b.editionOf(m.code).Language
	}
	if original == nil || original == m {
		return
	}
	p.original = original
	own, theirs := &p.front, original.front
	own.Weight = cmp.Or(own.Weight, theirs.Weight)
	own.Date = cmp.Or(own.Date, theirs.Date)
	own.Layout = cmp.Or(own.Layout, theirs.Layout)
	own.Image, own.List = cmp.Or(own.Image, theirs.Image), cmp.Or(own.List, theirs.List)
	own.Aliases = slices.Concat(own.Aliases, theirs.Aliases)
}

// publish gives a page its path, if that is free.
func (b *build) publish(p *page) bool {
	if rival := b.byPath[p.path]; rival != nil {
		if p.manuscript == nil {
			p, rival = rival, p
		}
		b.log.Add(p.Source.At(0, fmt.Sprintf("two pages at /%s: this one and %s", p.path, rival.name()), "Rename this file."))
		return false
	}
	b.byPath[p.path], p.edition.byKey[p.key] = p, p
	b.index.Add(p.path, p.Anchors)
	return true
}

func (e *edition) arrangeNavigation() {
	e.nav = slices.DeleteFunc(slices.Clone(e.guide), func(p *page) bool { return p.front.Weight == nil })
	slices.SortStableFunc(e.nav, func(p, q *page) int { return cmp.Compare(*p.front.Weight, *q.front.Weight) })
	for i, p := range e.nav {
		if p.place = i; i > 0 {
			e.nav[i-1].next, p.previous = p, e.nav[i-1]
		}
	}
}

// checkTranslatedPages warns of the publisher's translations that are stale. Only
// "site check" goes on to ours, and to those that are missing or were never stamped.
func (b *build) checkTranslatedPages() {
	for _, e := range b.editions {
		for _, p := range e.written() {
			if b.CheckOnly && p.standsIn() && !(p.original == nil && b.works[p.manuscript.key].builtin[e.Code] != nil) {
				b.log.Add(fault.In(p.file.Path, fmt.Sprintf("missing translation into %q", e.Code),
					fmt.Sprintf("Visitors see this page in its place. Put the translation beside it, as NAME.%s.md.", e.Code)).AsWarning())
			}
			if !p.isTranslation() || p.file.Builtin && !b.CheckOnly {
				continue
			}
			switch stamp := b.library.Stamped(e.Code, "/"+p.manuscript.key); {
			case stamp == "" && b.CheckOnly:
				b.log.Add(fault.In(p.file.Path, "this translation has never been stamped", translation.HowToStamp(e.Code)).AsWarning())
			case stamp != "" && stamp != translation.Stamp(p.original.text.Bytes):
				b.log.Add(fault.In(p.file.Path, "stale translation: "+p.original.file.Path+" has changed since", translation.HowToStamp(e.Code)).AsWarning())
			}
		}
	}
}

func (p *page) isTranslation() bool { return p.original != nil && !p.standsIn() }

// written returns the edition's pages that have Markdown.
func (e *edition) written() []*page {
	return slices.DeleteFunc(append([]*page{e.notFound}, e.guide...), func(p *page) bool { return p.manuscript == nil })
}

// Stamps returns the stamps that mark all of a site's translations into the language options.Only as current.
func Stamps(options Options) (code string, stamps translation.Stamps, err error) {
	b := readSources(options)
	if faults := b.log.List().WithoutWarnings(); len(faults) > 0 {
		return "", nil, faults
	}
	e := b.editionOf(b.library.CodeOf(b.Only))
	stamps = b.library.MessageStamps(e.Language, b.english, b.Language)
	for key, w := range b.works {
		// Ours is stamped only beside our original, unless the publisher has taken a copy to look at.
		if original := w.original(b.Code); original != nil && original.code != e.Code && (w.own[e.Code] != nil || w.builtin[e.Code] != nil && original.file.Builtin) {
			stamps["/"+key] = translation.Stamp(original.text.Bytes)
		}
	}
	return e.Code, stamps, nil
}
