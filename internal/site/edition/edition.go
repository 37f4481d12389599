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
	leftOut map[string]bool   // by code
	codes   map[string]string // by the tags of site.yaml, in small letters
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
	mainCode := library.CodeOf(config.Language)
	if mainCode == translation.English {
		s.english = library.Load(mainCode, config.Language, nil)
		add(s.english, "")
	} else {
		s.english = library.Load(translation.English, translation.English, nil)
		add(library.Load(mainCode, config.Language, s.english), "")
	}

	others := otherLanguages(config.Site, library)
	s.codes = map[string]string{strings.ToLower(config.Language): mainCode}
	for _, other := range others {
		s.codes[strings.ToLower(other.tag)] = other.code
	}
	for _, other := range others {
		if only != "" && other.code != s.codeOf(only) {
			s.leftOut[other.code] = true
		} else {
			add(library.Load(other.code, other.tag, s.Main.Language), other.code+"/")
		}
	}
	for _, e := range s.All {
		if slices.ContainsFunc(s.All, func(other *Edition) bool { return other != e && other.Broader() == e.Broader() }) {
			e.NameRegion()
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

type namedLanguage struct{ code, tag string }

// otherLanguages gives a code to each language but the main one. Of pt-PT and pt-BR,
// the first has "pt", and the second its whole tag.
func otherLanguages(site settings.Site, library *translation.Library) []namedLanguage {
	tags := slices.Clone(site.Languages)
	if slices.Contains(tags, settings.AllLanguages) {
		tags = append(tags, library.Codes()...)
	}
	all := []namedLanguage{{library.CodeOf(site.Language), site.Language}}
	isTaken := func(code, tag string) bool {
		return slices.ContainsFunc(all, func(l namedLanguage) bool { return l.code == code || strings.EqualFold(l.tag, tag) })
	}
	for _, tag := range tags {
		code := library.CodeOf(tag)
		if isTaken(code, tag) {
			code = strings.ToLower(tag)
		}
		if tag != settings.AllLanguages && !isTaken(code, tag) {
			all = append(all, namedLanguage{code, tag})
		}
	}
	return all[1:]
}

func (s *Set) codeOf(tag string) string {
	return cmp.Or(s.codes[strings.ToLower(tag)], s.library.CodeOf(tag))
}

func (e *Edition) translateSettings(tree *source.Tree, usual settings.Site, log *fault.Log) {
	site := e.Site
	site.Language = e.Tag
	if site.Description == usual.Description {
		description := message.New("site.description")
		site.Description, e.DescriptionIn = e.Text(description), e.Origin(description.ID())
	}
	for _, name := range slices.Compact([]string{e.Broader() + ".yaml", e.Code + ".yaml", e.Broader() + ".yml", e.Code + ".yml"}) {
		if file, ok := tree.Lookup("content/site." + name); ok {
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
		if file, ok := tree.Lookup("messages/" + code + ".json"); ok && !file.Standard && !s.Reads(code) && !s.leftOut[code] {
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
func (s *Set) OfTag(tag string) *Edition { return s.Of(s.codeOf(tag)) }

// Reads reports whether an edition takes the files of a code: its own, or those of the language that it is a variant of.
func (s *Set) Reads(code string) bool {
	return s.readerOf(code) != nil
}

// PrefixOf returns the prefix of the first edition that reads a code.
func (s *Set) PrefixOf(code string) string { return s.readerOf(code).Prefix }

func (s *Set) readerOf(code string) *Edition {
	for _, e := range s.All {
		if e.Code == code || e.Broader() == code && s.Of(code) == nil {
			return e
		}
	}
	return nil
}

// LanguageIn returns the language of a page's text, as an edition shows it. One that no edition reads can only be a built-in page's English.
func (s *Set) LanguageIn(e *Edition, code string) *translation.Language {
	if code == e.Broader() {
		return e.Language
	}
	if reader := s.readerOf(code); reader != nil {
		return reader.Language
	}
	return s.english
}

// IsLeftOut reports whether the site has a language, but this build does not.
func (s *Set) IsLeftOut(code string) bool { return s.leftOut[code] }

// IsSettings reports whether a file is site.yaml, or a translation of it such as site.de.yaml.
func (s *Set) IsSettings(name string) bool {
	name = strings.ToLower(name)
	code, translated := strings.CutPrefix(strings.TrimSuffix(strings.TrimSuffix(name, ".yaml"), ".yml"), "content/site.")
	return settings.IsFile(name) || translated && (s.Reads(code) || s.leftOut[code])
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
