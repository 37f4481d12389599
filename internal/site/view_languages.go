package site

import (
	"cmp"
	"html/template"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/site/link"
)

// A languageView is one of the site's languages, and this page's place in it.
type languageView struct {
	Code, Tag, Name, Dir string
	URL                  string
	Current              bool

	edition *edition
}

// Offer returns the words with which the language is offered to those who read it.
func (l languageView) Offer() (words struct{ Question, Accept, Decline string }) {
	words.Question = l.edition.Text(message.New("site.language.offer"))
	words.Accept = l.edition.Text(message.New("site.language.accept"))
	words.Decline = l.edition.Text(message.New("site.language.decline"))
	if l.edition.Origin("site.language.accept") != l.edition.Language {
		words.Question, words.Accept = "", l.Name // borrowed, they would name the wrong language
	}
	return words
}

func (v *view) languageOf(p *page, root string) languageView {
	e := p.edition
	return languageView{e.Code, e.Tag, e.Name, e.Dir, link.Target{Path: p.path}.URL(root), e == v.page.edition, e}
}

// Language returns the language of the page's frame.
func (v *view) Language() languageView { return v.languageOf(v.page, v.root) }

// Languages lists the site's languages, if it has several. Each leads to this page
// or, if it has no such page, to its front.
func (v *view) Languages() (all []languageView) {
	if editions := v.page.build.editions; len(editions) > 1 {
		for _, e := range editions {
			all = append(all, v.languageOf(cmp.Or(e.byKey[v.page.key], e.home, e.player), v.root))
		}
	}
	return all
}

// Translations lists the languages that the page is really written in, for search engines.
func (v *view) Translations() (all []languageView) {
	for _, p := range v.page.translations() {
		all = append(all, v.languageOf(p, v.absoluteRoot()))
	}
	return all
}

// Untranslated reports whether the page is shown in the main language, for want of a translation.
func (v *view) Untranslated() bool { return v.page.standsIn() && v.page.manuscript != nil }

// ModelTranslated reports whether the page has the tool's translations.
func (v *view) ModelTranslated() bool { return v.page.edition.ModelTranslated }

// DescriptionAttributes marks the site's description, if it has not been translated.
func (v *view) DescriptionAttributes() template.HTMLAttr {
	return v.page.mark(v.page.edition.descriptionIn)
}
