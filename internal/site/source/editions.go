package source

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/site/fault"
)

// An Edition is the site in one language. It does not change once it has been read.
type Edition struct {
	*Language
	Prefix string    // of its paths: "de/", or empty for the main language
	Site   *Settings // with its own title, description and links

	// DescriptionIn is the language of the site's description, which may not have been translated.
	DescriptionIn *Language
}

// NotFoundTitle returns the title of the 404 page.
func (e *Edition) NotFoundTitle() string { return e.Text(message.New("site.lost.title")) }

// Editions are a site's, with the catalogues behind them. They read stamps as those are
// asked for, so they are not safe for concurrent use.
type Editions struct {
	All  []*Edition
	Main *Edition // which is the first

	english    *Language
	catalogues *catalogues
	leftOut    map[string]bool   // by code
	codes      map[string]string // by the tags of site.yaml, in small letters
}

// readEditions makes an edition for each language that the site has. Unless only is
// empty, it leaves out all but that language and the main one.
func readEditions(tree *Tree, config Config, only string, log *fault.Log) *Editions {
	catalogues := openCatalogues(tree, log)
	s := &Editions{catalogues: catalogues, leftOut: map[string]bool{}}
	add := func(language *Language, prefix string) {
		e := &Edition{Language: language, Prefix: prefix, Site: new(config.Settings)}
		s.All = append(s.All, e)
		s.Main = s.All[0]
		e.DescriptionIn = s.Main.Language
		e.translateSettings(tree, config.Builtin, log)
	}
	mainCode := catalogues.codeOf(config.Language)
	if mainCode == English {
		s.english = catalogues.load(mainCode, config.Language, nil)
		add(s.english, "")
	} else {
		s.english = catalogues.load(English, English, nil)
		add(catalogues.load(mainCode, config.Language, s.english), "")
	}

	others := otherLanguages(config.Settings, catalogues)
	s.codes = map[string]string{strings.ToLower(config.Language): mainCode}
	for _, other := range others {
		s.codes[strings.ToLower(other.tag)] = other.code
	}
	for _, other := range others {
		if only != "" && other.code != s.codeOf(only) {
			s.leftOut[other.code] = true
		} else {
			add(catalogues.load(other.code, other.tag, s.Main.Language), other.code+"/")
		}
	}
	for _, e := range s.All {
		if slices.ContainsFunc(s.All, func(other *Edition) bool { return other != e && other.BaseCode() == e.BaseCode() }) {
			e.addRegionToName()
		}
	}
	if only != "" && s.OfTag(only) == nil {
		log.Add(fault.In(SettingsFile, fmt.Sprintf("the site does not have the language %q", only),
			HowToAddLanguage(only)+` "all" means those that have a file in messages.`))
	}
	if log.List().Errors() == 0 { // or the settings may not have been read
		s.warnOfUnusedCatalogues(tree, log)
	}
	return s
}

type namedLanguage struct{ code, tag string }

// otherLanguages gives a code to each language but the main one. Of pt-PT and pt-BR,
// the first has "pt", and the second its whole tag.
func otherLanguages(site Settings, c *catalogues) []namedLanguage {
	tags := slices.Clone(site.Languages)
	if slices.Contains(tags, allLanguages) {
		tags = append(tags, c.codes()...)
	}
	all := []namedLanguage{{c.codeOf(site.Language), site.Language}}
	isTaken := func(code, tag string) bool {
		return slices.ContainsFunc(all, func(l namedLanguage) bool { return l.code == code || strings.EqualFold(l.tag, tag) })
	}
	for _, tag := range tags {
		code := c.codeOf(tag)
		if isTaken(code, tag) {
			code = strings.ToLower(tag)
		}
		if tag != allLanguages && !isTaken(code, tag) {
			all = append(all, namedLanguage{code, tag})
		}
	}
	return all[1:]
}

func (s *Editions) codeOf(tag string) string {
	return cmp.Or(s.codes[strings.ToLower(tag)], s.catalogues.codeOf(tag))
}

func (e *Edition) translateSettings(tree *Tree, builtin Settings, log *fault.Log) {
	site := e.Site
	site.Language = e.Tag
	if site.Description == builtin.Description {
		description := message.New("site.description")
		site.Description, e.DescriptionIn = e.Text(description), e.Origin(description.ID())
	}
	for _, name := range slices.Compact([]string{e.BaseCode() + ".yaml", e.Code + ".yaml", e.BaseCode() + ".yml", e.Code + ".yml"}) {
		if file, ok := tree.Lookup("content/site." + name); ok {
			before := site.Description
			site.readTranslation(cmp.Or(file.ReadText(), &fault.Text{File: file.Path}), log)
			if site.Description != before {
				e.DescriptionIn = e.Language
			}
		}
	}
}

func (s *Editions) warnOfUnusedCatalogues(tree *Tree, log *fault.Log) {
	for _, code := range s.catalogues.codes() {
		if file, ok := tree.Lookup("messages/" + code + ".json"); ok && !file.Standard && !s.Reads(code) && !s.leftOut[code] {
			log.Add(fault.In(file.Path, "not used, as the site does not have this language", HowToAddLanguage(code)).AsWarning())
		}
	}
}

// HowToAddLanguage says how to give the site a language.
func HowToAddLanguage(code string) string {
	return fmt.Sprintf("Add %q to \"languages\" in %s.", code, SettingsFile)
}

// of returns the edition of a language's code, or nil if the site has none.
func (s *Editions) of(code string) *Edition {
	for _, e := range s.All {
		if e.Code == code {
			return e
		}
	}
	return nil
}

// OfTag is like of, for a tag such as "pt-BR".
func (s *Editions) OfTag(tag string) *Edition { return s.of(s.codeOf(tag)) }

// Reads reports whether an edition takes the files of a code: its own, or those of the language that it is a variant of.
func (s *Editions) Reads(code string) bool {
	return s.readerOf(code) != nil
}

// PrefixOf returns the prefix of the first edition that reads a code.
func (s *Editions) PrefixOf(code string) string { return s.readerOf(code).Prefix }

func (s *Editions) readerOf(code string) *Edition {
	for _, e := range s.All {
		if e.Code == code || e.BaseCode() == code && s.of(code) == nil {
			return e
		}
	}
	return nil
}

// LanguageIn returns the language of a page's text, as an edition shows it. One that no edition reads can only be a built-in page's English.
func (s *Editions) LanguageIn(e *Edition, code string) *Language {
	if code == e.BaseCode() {
		return e.Language
	}
	if reader := s.readerOf(code); reader != nil {
		return reader.Language
	}
	return s.english
}

// IsLeftOut reports whether the site has a language, but this build does not.
func (s *Editions) IsLeftOut(code string) bool { return s.leftOut[code] }

// IsSettingsFile reports whether a file is site.yaml, or a translation of it such as site.de.yaml.
func (s *Editions) IsSettingsFile(name string) bool {
	name = strings.ToLower(name)
	code, translated := strings.CutPrefix(strings.TrimSuffix(strings.TrimSuffix(name, ".yaml"), ".yml"), "content/site.")
	return IsSettingsFile(name) || translated && (s.Reads(code) || s.leftOut[code])
}

// CheckMessages finds faults in the catalogues. Only a thorough check goes on to what is missing or stale.
func (s *Editions) CheckMessages(thorough bool, isUsed func(id string) bool) {
	for _, e := range s.All {
		s.catalogues.checkMessages(e.Language, s.Main.Language, thorough, isUsed)
		if thorough {
			s.catalogues.checkCurrent(e.Language, s.english, s.Main.Language)
		}
	}
}

// MessageStamps returns the stamps that an edition's messages would have if they were current.
func (s *Editions) MessageStamps(e *Edition) Stamps {
	return s.catalogues.messageStamps(e.Language, s.english, s.Main.Language)
}

// PageStamp returns the stamp that a page's translation was last given, or "".
func (s *Editions) PageStamp(code, key string) string { return s.catalogues.stamped(code, "/"+key) }
