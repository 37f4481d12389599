// Package edition settles which languages a site has. An edition is the site in one of them.
package edition

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/settings"
	"github.com/spinneret/spinneret/internal/site/source"
	"github.com/spinneret/spinneret/internal/site/translation"
)

// An Edition is the site in one language. It does not change once it has been read.
type Edition struct {
	*translation.Language
	Prefix string         // of its paths: "de/", or empty for the main language
	Site   *settings.Site // with its own title, description and links

	// DescriptionIn is the language of the site's description, which may not have been translated.
	DescriptionIn *translation.Language
}

// NotFoundTitle returns the title of the 404 page.
func (e *Edition) NotFoundTitle() string { return e.Text(message.New("site.lost.title")) }

// A Set is a site's editions, and the catalogues behind them. It reads stamps as they are
// asked for, so it is not safe for concurrent use.
type Set struct {
	All  []*Edition
	Main *Edition // which is the first
	// Settings are those of site.yaml, before any translation of it.
	Settings settings.Site

	english *translation.Language
	library *translation.Library
	leftOut map[string]bool // by code
}

// Read makes an edition for each language that the site has. Unless only is
// empty, it leaves out all but that language and the main one.
func Read(tree *source.Tree, config settings.Config, only string, log *fault.Log) *Set {
	library := translation.Open(tree, log)
	s := &Set{Settings: config.Site, library: library, leftOut: map[string]bool{}}
	add := func(language *translation.Language, prefix string) {
		e := &Edition{Language: language, Prefix: prefix, Site: new(config.Site)}
		s.All = append(s.All, e)
		s.Main = s.All[0]
		e.DescriptionIn = s.Main.Language
		e.translateSettings(tree, config.Usual, log)
	}
	if library.CodeOf(config.Language) == translation.English {
		s.english = library.Load(config.Language, nil)
		add(s.english, "")
	} else {
		s.english = library.Load(translation.English, nil)
		add(library.Load(config.Language, s.english), "")
	}

	tags := config.Languages
	if slices.Contains(tags, settings.AllLanguages) {
		tags = slices.Concat(tags, library.Codes())
	}
	for _, tag := range tags {
		switch code := library.CodeOf(tag); {
		case tag == settings.AllLanguages, s.Of(code) != nil:
		case only != "" && code != library.CodeOf(only):
			s.leftOut[code] = true
		default:
			add(library.Load(tag, s.Main.Language), code+"/")
		}
	}
	if only != "" && s.OfTag(only) == nil {
		log.Add(fault.In(settings.File, fmt.Sprintf("the site does not have the language %q", only),
			AskFor(only)+` "all" means those that have a file in messages.`))
	}
	if log.List().Errors() == 0 { // or the settings may not have been read
		s.warnOfUnusedCatalogues(tree, log)
	}
	return s
}

func (e *Edition) translateSettings(tree *source.Tree, usual settings.Site, log *fault.Log) {
	site := e.Site
	site.Language = e.Tag
	if site.Description == usual.Description {
		description := message.New("site.description")
		site.Description, e.DescriptionIn = e.Text(description), e.Origin(description.ID())
	}
	for _, extension := range []string{".yaml", ".yml"} {
		if file, ok := tree.Lookup("content/site." + e.Code + extension); ok {
			before := site.Description
			site.ReadTranslation(cmp.Or(file.ReadText(), &fault.Text{File: file.Path}), log)
			if site.Description != before {
				e.DescriptionIn = e.Language
			}
		}
	}
}

func (s *Set) warnOfUnusedCatalogues(tree *source.Tree, log *fault.Log) {
	for _, code := range s.library.Codes() {
		if file, ok := tree.Lookup("messages/" + code + ".json"); ok && !file.Standard && s.Of(code) == nil && !s.leftOut[code] {
			log.Add(fault.In(file.Path, "not used, as the site does not have this language", AskFor(code)).AsWarning())
		}
	}
}

// AskFor says how to give the site a language.
func AskFor(code string) string {
	return fmt.Sprintf("Add %q to \"languages\" in %s.", code, settings.File)
}

// Of returns the edition of a language's code, or nil if the site has none.
func (s *Set) Of(code string) *Edition {
	for _, e := range s.All {
		if e.Code == code {
			return e
		}
	}
	return nil
}

// OfTag is like Of, for a tag such as "pt-BR".
func (s *Set) OfTag(tag string) *Edition { return s.Of(s.library.CodeOf(tag)) }

// LanguageOf returns the language of a page's text. One that has no edition can only be a built-in page's English.
func (s *Set) LanguageOf(code string) *translation.Language {
	if e := s.Of(code); e != nil {
		return e.Language
	}
	return s.english
}

// IsLeftOut reports whether the site has a language, but this build does not.
func (s *Set) IsLeftOut(code string) bool { return s.leftOut[code] }

// IsSettings reports whether a file is site.yaml, or a translation of it such as site.de.yaml.
func (s *Set) IsSettings(name string) bool {
	name = strings.ToLower(name)
	code, translated := strings.CutPrefix(strings.TrimSuffix(strings.TrimSuffix(name, ".yaml"), ".yml"), "content/site.")
	return settings.IsFile(name) || translated && (s.Of(code) != nil || s.leftOut[code])
}

// CheckMessages finds faults in the catalogues. Only a thorough check goes on to what is missing or stale.
func (s *Set) CheckMessages(thorough bool, isUsed func(id string) bool) {
	for _, e := range s.All {
		s.library.CheckMessages(e.Language, s.Main.Language, thorough, isUsed)
		if thorough {
			s.library.CheckCurrent(e.Language, s.english, s.Main.Language)
		}
	}
}

// MessageStamps returns the stamps that an edition's messages would have if they were current.
func (s *Set) MessageStamps(e *Edition) translation.Stamps {
	return s.library.MessageStamps(e.Language, s.english, s.Main.Language)
}

// PageStamp returns the stamp that a page's translation was last given, or "".
func (s *Set) PageStamp(code, key string) string { return s.library.Stamped(code, "/"+key) }
