package site

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/layout"
	"github.com/spinneret/spinneret/internal/site/settings"
	"github.com/spinneret/spinneret/internal/site/translation"
)

// An edition is the site in one language.
type edition struct {
	*translation.Language
	prefix  string         // of its paths: "de/", or empty for the main language
	site    *settings.Site // with its own title, description and links
	layouts layout.Set

	// descriptionIn is the language of the site's description, which may not have been translated.
	descriptionIn *translation.Language

	guide    []*page            // the Markdown pages and the indexes of folders, by path
	nav      []*page            // those with a weight, in order
	byKey    map[string]*page   // every page
	folders  map[string][]*page // by the key of their folder, the latest first
	home     *page              // nil if the player is at the root
	player   *page
	notFound *page
}

// readLanguages makes an edition for each language that the site has.
func (b *build) readLanguages() {
	b.library = translation.Open(b.tree, &b.log)
	inEnglish := b.library.CodeOf(b.settings.Language) == translation.English
	if inEnglish {
		b.english = b.library.Load(b.settings.Language, nil)
		b.edition = b.addEdition(b.english, "")
	} else {
		b.english = b.library.Load(translation.English, nil)
		b.edition = b.addEdition(b.library.Load(b.settings.Language, b.english), "")
	}

	tags := b.settings.Languages
	if slices.Contains(tags, settings.AllLanguages) {
		tags = slices.Concat(tags, b.library.Codes())
	}
	var prefixes []string
	b.leftOut = map[string]bool{}
	for _, tag := range tags {
		switch code := b.library.CodeOf(tag); {
		case tag == settings.AllLanguages, b.editionOf(code) != nil:
		case b.Only != "" && code != b.library.CodeOf(b.Only):
			b.leftOut[code] = true
		default:
			prefixes = append(prefixes, b.addEdition(b.library.Load(tag, b.Language), code+"/").prefix)
		}
	}
	if b.Only != "" && b.editionOf(b.library.CodeOf(b.Only)) == nil {
		b.log.Add(fault.In(settingsFile, fmt.Sprintf("the site does not have the language %q", b.Only),
			askFor(b.Only)+` "all" means those that have a file in messages.`))
	}
	b.index.SetLanguages(prefixes...)

	if b.log.List().Errors() > 0 {
		return // the settings may not have been read
	}
	for _, code := range b.library.Codes() {
		if file, _ := b.tree.Lookup("messages/" + code + ".json"); file.Path != "" && !file.Standard && b.editionOf(code) == nil && !b.leftOut[code] {
			b.log.Add(fault.In(file.Path, "not used, as the site does not have this language", askFor(code)).AsWarning())
		}
	}
}

func askFor(code string) string {
	return fmt.Sprintf("Add %q to \"languages\" in %s.", code, settingsFile)
}

func (b *build) addEdition(language *translation.Language, prefix string) *edition {
	site := b.settings
	site.Language = language.Tag
	e := &edition{
		Language: language, prefix: prefix, site: &site,
		byKey: map[string]*page{}, folders: map[string][]*page{},
	}
	b.editions = append(b.editions, e)

	e.descriptionIn = b.editions[0].Language
	if site.Description == b.usual.Description {
		description := message.New("site.description")
		site.Description, e.descriptionIn = e.Text(description), e.Origin(description.ID())
	}
	for _, extension := range []string{".yaml", ".yml"} {
		if file, ok := b.tree.Lookup("content/site." + e.Code + extension); ok {
			before := site.Description
			site.ReadTranslation(cmp.Or(file.ReadText(), &fault.Text{File: file.Path}), &b.log)
			if site.Description != before {
				e.descriptionIn = language
			}
		}
	}
	return e
}

// editionOf returns nil if the site does not have a language.
func (b *build) editionOf(code string) *edition {
	for _, e := range b.editions {
		if e.Code == code {
			return e
		}
	}
	return nil
}

// checkMessages finds faults in the catalogues. Only "site check" goes on to what is missing or stale.
func (b *build) checkMessages() {
	isUsed := func(id string) bool { return b.layouts.Mention(`"` + id + `"`) }
	for _, e := range b.editions {
		b.library.CheckMessages(e.Language, b.Language, b.CheckOnly, isUsed)
		if b.CheckOnly {
			b.library.CheckCurrent(e.Language, b.english, b.Language)
		}
	}
}

// translations returns the page in each language that it is written in, or nothing if that is only one.
func (p *page) translations() (all []*page) {
	if !p.listed() {
		return nil
	}
	for _, e := range p.build.editions {
		if other := e.byKey[p.key]; other != nil && other.listed() {
			all = append(all, other)
		}
	}
	if len(all) < 2 {
		return nil
	}
	return all
}

// listed reports whether search engines should know of the page.
func (p *page) listed() bool { return !p.isNotFound() && !p.standsIn() }

// standsIn reports whether the page is the main language's, in place of a translation.
func (p *page) standsIn() bool { return p.edition.prefix != "" && p.language.Code != p.edition.Code }
