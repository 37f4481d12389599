package render

import (
	"cmp"
	"html/template"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/plan"
)

// A languageView is one of the site's languages, and this page's place in it.
type languageView struct {
	Code, Tag, Name, Dir string
	URL                  string
	Current              bool

	edition *plan.Edition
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

func (v *view) languageOf(p *plan.Page, root string) languageView {
	e := p.Edition
	return languageView{e.Code, e.Tag, e.Name, e.Dir, link.Target{Path: p.Path}.URL(root), e == v.page.Edition, e}
}

// Language returns the language of the page's frame.
func (v *view) Language() languageView { return v.languageOf(v.page.Page, v.root) }

// Languages lists the site's languages, if it has several. Each leads to this page
// or, if it has no such page, to its front.
func (v *view) Languages() (all []languageView) {
	if editions := v.page.site.Plan.Editions; len(editions) > 1 {
		for _, e := range editions {
			all = append(all, v.languageOf(cmp.Or(e.Page(v.page.Key), e.Home, e.Player), v.root))
		}
	}
	return all
}

// Translations lists the languages that the page is really written in, for search engines.
func (v *view) Translations() (all []languageView) {
	for _, p := range v.page.site.Plan.Translations(v.page.Page) {
		all = append(all, v.languageOf(p, v.absoluteRoot()))
	}
	return all
}

// Untranslated reports whether the page is shown in the main language, for want of a translation.
func (v *view) Untranslated() bool { return v.page.IsFallback() && v.page.Markdown != nil }

// ModelTranslated reports whether the page is one of the tool's translations, and not the publisher's own writing.
func (v *view) ModelTranslated() bool {
	p := v.page
	ours := v.IsPlayer || p.File.Builtin || p.IsNotFound() && p.Markdown == nil
	return ours && p.Edition.ModelTranslated
}

// DescriptionAttributes marks the site's description, if it has not been translated.
func (v *view) DescriptionAttributes() template.HTMLAttr {
	return v.page.mark(v.page.Edition.DescriptionIn)
}
