package site

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret"
	"github.com/spinneret/spinneret/internal/site/source"
)

var inGerman = sources{source.SettingsFile: "languages: [de]\nbase_url: https://example.com/"}

func TestASecondLanguage(t *testing.T) {
	t.Parallel()
	built := mustBuild(t, inGerman.small())
	rules := built.file(t, "de/rules/index.html")
	for _, want := range []string{
		`<html lang="de" dir="ltr" data-root="../../"`, "<h1>Regeln</h1>", `href="../../de/faq/">die Fragen`, `href="../../de/#deal=1-617"`,
		`id="scoring"`, // the original's anchor, so that the switcher keeps the place
		`hreflang="x-default" href="https://example.com/rules/"`, `hreflang="en-GB" href="https://example.com/rules/"`,
		`hreflang="de" href="https://example.com/de/rules/"`, `<a href="../../rules/" lang="en-GB" hreflang="en-GB" data-language="en">English`,
		`href="../../de/manifest.webmanifest"`, ">Spielen</a>", `<span lang="en-GB" dir="ltr">Skip to the text</span>`,
		`class="translation-note"`,
	} {
		assert.Contains(t, rules, want)
	}
	assert.NotContains(t, built.file(t, "rules/index.html"), "translation-note")
	assert.Contains(t, built.file(t, "de/404.html"), "<h1>Nicht gefunden</h1>")
	assert.Contains(t, built.file(t, "de/manifest.webmanifest"), "Neues Spiel")

	sitemap := built.file(t, "sitemap.xml")
	assert.Regexp(t, `(?s)<loc>https://example.com/de/rules/</loc>\s*<xhtml:link rel="alternate" hreflang="x-default" href="https://example.com/rules/">.*?hreflang="de"`, sitemap)
	assert.NotRegexp(t, "404|de/faq", sitemap)

	faq := built.file(t, "de/faq/index.html")
	assert.Contains(t, faq, `<article class="prose" lang="en-GB" dir="ltr">`)
	assert.Contains(t, faq, `href="../../de/rules/#scoring"`)
	assert.Contains(t, faq, `rel="canonical" href="https://example.com/faq/"`)
	assert.NotContains(t, faq, `rel="alternate"`)
}

func TestAnotherMainLanguage(t *testing.T) {
	t.Parallel()
	built := mustBuild(t, sources{
		source.SettingsFile:    "language: de\nlanguages: [en, ar]\ntitle: Verein",
		"content/site.en.yaml": "title: Club",
		"content/treff.md":     "---\ndate: 2026-03-01\n---\n# Treff",
	}.small())
	assert.Contains(t, built.file(t, "rules/index.html"), "<title>Regeln · Verein</title>")
	assert.Contains(t, built.file(t, "en/rules/index.html"), "<title>Rules · Club</title>")
	assert.Contains(t, built.file(t, "treff/index.html"), "1. März 2026")
	arabic := built.file(t, "ar/rules/index.html")
	assert.Contains(t, arabic, `<html lang="ar" dir="rtl"`)
	assert.Contains(t, arabic, `<h1 lang="de" dir="ltr">Regeln</h1>`)
	assert.NotContains(t, built.Files, "site.en.yaml")
}

func TestASiteGainsNoLanguageUnasked(t *testing.T) {
	t.Parallel()
	assert.Contains(t, mustBuild(t, Options{Builtin: smallBuiltin(), CheckOnly: true}).Files, "de/index.html")
	for _, own := range []sources{{"static/CNAME": "example.com"}, {source.SettingsFile: string(Overridable(smallBuiltin())[source.SettingsFile])}} {
		built := mustBuild(t, own.small())
		assert.NotContains(t, built.Files, "de/index.html")
		assert.NotContains(t, built.file(t, "rules/index.html"), "hreflang")
	}
	assert.Contains(t, faultsOf(t, sources{"messages/fr.json": "{}"}.small()), `Add "fr" to "languages"`)
}

func TestAnEditedPageIsNotPairedWithOurTranslation(t *testing.T) {
	t.Parallel()
	built := mustBuild(t, inGerman.with(sources{"content/rules.md": smallRules + "No undo here.\n"}).small())
	assert.Contains(t, built.file(t, "de/rules/index.html"), "No undo here.")
	assert.Contains(t, built.Warnings.Error(), `the built-in translation into "de" would be stale`)

	built = mustBuild(t, inGerman.with(sources{"content/rules.md": smallRules}).small())
	assert.Contains(t, built.file(t, "de/rules/index.html"), "Regeln")
}

func TestFaultsInACatalogue(t *testing.T) {
	t.Parallel()
	faults := faultsOf(t, sources{source.SettingsFile: "languages: [pl, fr]", "messages/fr.json": `{"site.play": "Jouer",}`, "messages/pl.json": `{
"game.level": "{suits, plural, one {# kolor} few {# kolory} other {# koloru}}",
"site.play-title": "Graj w {tytul}",
"site.next": "{Dalej",
"site.prevous": "Wstecz"
}`}.small())
	for _, want := range []string{
		`pl.json:2:1: warning: in "game.level", the plural of {suits} is missing the form "many"`,
		`pl.json:3:1: error: in "site.play-title", there is no argument {tytul}`,
		`pl.json:4:1: error: bad message "site.next"`,
		`pl.json:5:1: warning: unknown message "site.prevous"`,
		`fr.json:1:23: error: bad JSON`,
		"missing translations", `missing translation into "pl"`,
	} {
		assert.Contains(t, faults, want)
	}
}

func TestALocaleThatBrowsersRefuseIsAFault(t *testing.T) {
	t.Parallel()
	swedish := func(locale string) sources {
		return sources{source.SettingsFile: "languages: [sv_SE]", "messages/sv_SE.json": `{"format.locale": "` + locale + `"}`}
	}
	for _, locale := range []string{"sv_SE", "root", "x-sv", "zh-cmn", "sv-SE-u", " sv"} {
		assert.Contains(t, faultsOf(t, swedish(locale).small()), `sv_SE.json:1:2: error: "format.locale" must be a language tag`, locale)
	}
	assert.Contains(t, mustBuild(t, swedish("sv-Latn-SE").small()).Files, "sv-se/index.html")
}

func TestTwoVariantsOfALanguage(t *testing.T) {
	t.Parallel()
	club := sources{source.SettingsFile: "languages: [de-AT, de-CH, de, en-US, de-ch]", "content/a.md": "Hello", "content/a.de.md": "Hallo", "content/a.de-ch.md": "Grüezi"}
	built := mustBuild(t, club.small())
	for name, want := range map[string]string{
		"de/rules/": `(?s)<html lang="de-AT".*<h1>Regeln`, "de-ch/rules/": `(?s)<html lang="de-CH".*<h1>Regeln`, "en-us/rules/": `(?s)<html lang="en-US".*<h1>Rules`,
		"de/a/": "Hallo", "de-ch/a/": "Grüezi", "a/": `(?s)Deutsch \(Österreich\).*Deutsch \(Schweiz\).*English \(United States\)`,
	} {
		assert.Regexp(t, want, built.file(t, name+"index.html"))
	}
	assert.Contains(t, built.file(t, "de-ch/rules/index.html"), `href="../../de-ch/faq/"`)
	assert.Equal(t, 4*5, built.Pages)

	options := club.small()
	options.Only = "de-CH"
	built = mustBuild(t, options)
	assert.Contains(t, built.file(t, "de-ch/rules/index.html"), "<h1>Regeln")
	assert.NotContains(t, built.Files, "de/index.html")
}

func TestHebrewNeedsOnlyThePluralsThatBrowsersHave(t *testing.T) {
	t.Parallel()
	hebrew := func(forms string) string {
		return faultsOf(t, sources{source.SettingsFile: "languages: [he]", "messages/he.json": `{"game.level": "{suits, plural, ` + forms + ` other {#}}"}`}.small())
	}
	assert.NotContains(t, hebrew("one {#} two {#}"), "missing the form")
	assert.Contains(t, hebrew("one {#}"), `missing the form "two"`)
}

func TestStampsTellWhatIsStale(t *testing.T) {
	t.Parallel()
	club := sources{
		source.SettingsFile:  "languages: [fr, de]",
		"messages/fr.json":   `{"site.play": "Jouer", "site.next": "Suivant"}`,
		"content/join.md":    "Come on Monday.",
		"content/join.fr.md": "Venez lundi.",
		"content/join.de.md": "Kommt am Montag.",
	}
	french := func() Options {
		options := club.small()
		options.Only = "fr"
		return options
	}
	assert.Contains(t, faultsOf(t, french()), "never been stamped")

	code, stamps, err := Stamps(french())
	require.NoError(t, err)
	data, err := json.Marshal(stamps)
	require.NoError(t, err)
	club[source.StampsFile(code)] = string(data)
	club["content/join.md"] = "Come on\r\nMonday.\r\n"
	assert.NotRegexp(t, `stale|stamped|\bde\b`, faultsOf(t, french()))

	club["content/join.md"], club["messages/en.json"] = "Come on Tuesday.", `{"site.play": "Deal me in"}`
	faults := faultsOf(t, french())
	assert.Contains(t, faults, "content/join.fr.md:1:1: warning: stale translation: content/join.md has changed")
	assert.Contains(t, faults, "stale translations (1): site.play\n")
}

func TestOurTranslationsAreWholeAndCurrent(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("builds every language")
	}
	assert.Empty(t, faultsOf(t, Options{Builtin: spinneret.Files, CheckOnly: true}))
}

func TestALanguageThatIsLeftOutPublishesNothing(t *testing.T) {
	t.Parallel()
	options := sources{source.SettingsFile: "languages: [de, fr]", "content/site.de.yaml": "title: Verein", "content/a.de.md": "Hallo"}.small()
	options.Only = "fr"
	for name := range mustBuild(t, options).Files {
		assert.NotRegexp(t, `\bde\b`, name)
	}
}

func TestALayoutMayWriteTheRootAsAURL(t *testing.T) {
	t.Parallel()
	built := mustBuild(t, inGerman.with(sources{"layouts/page.html": `<html lang="{{.Site.Language}}" data-root="{{.URL "/"}}">{{.Content}}`}).small())
	assert.Contains(t, built.file(t, "de/rules/index.html"), `<html lang="de" data-root="../../">`)
}
