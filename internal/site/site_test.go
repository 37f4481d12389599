package site

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"html"
	"io/fs"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/plan"
	"github.com/spinneret/spinneret/internal/site/render"
)

// sources are a publisher's files and their text.
type sources map[string]string

func (s sources) options() Options {
	fsys := fstest.MapFS{}
	for name, text := range s {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return Options{Builtin: spinneret.Files, Source: fsys, CheckOnly: true}
}

func mustBuild(t *testing.T, options Options) *Site {
	t.Helper()
	built, err := Build(t.Context(), options)
	require.NoError(t, err)
	return built
}

// file returns the one file whose name matches a pattern.
func (s *Site) file(t *testing.T, pattern string) string {
	t.Helper()
	var found []string
	whole := regexp.MustCompile("^" + pattern + "$")
	for name, data := range s.Files {
		if whole.MatchString(name) {
			found = append(found, string(data))
		}
	}
	require.Len(t, found, 1, pattern)
	return found[0]
}

func builtin(t *testing.T, name string) string {
	data, err := fs.ReadFile(spinneret.Files, name)
	require.NoError(t, err)
	return string(data)
}

func TestTheBuiltInSiteIsSoundAndReproducible(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("it takes a second or more")
	}
	built := mustBuild(t, Options{Builtin: spinneret.Files})
	assert.Empty(t, built.Warnings.Error())
	for _, name := range []string{"index.html", "how-to-play/index.html", "rules/index.html", "difficulty/index.html",
		"strategy/index.html", "faq/index.html", "404.html", ".nojekyll", "_headers", "sw.js", "manifest.webmanifest"} {
		assert.Contains(t, built.Files, name)
	}
	for name, data := range built.Files {
		assert.NotRegexp(t, `^[^.].*\.(md|yaml|json|ts)$|^sitemap|^robots`, name)
		if strings.HasSuffix(name, ".html") {
			assert.Contains(t, string(data), `http-equiv="Content-Security-Policy"`, name)
			assert.NotContains(t, string(data), " style=", name)
		}
	}
	// As it is when built in a clone, where every file overrides itself.
	again := mustBuild(t, Options{Builtin: spinneret.Files, Source: spinneret.Files})
	assert.True(t, assert.ObjectsAreEqual(built, again))
}

func TestPagesAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	const body = "One line,\nand [another](rules.md).\n\n## Part\n"
	const clean = "---\ntitle: Café tips\n---\n\n" + body
	var utf16 strings.Builder
	for _, r := range "\ufeff" + clean {
		utf16.Write([]byte{byte(r), byte(r >> 8)})
	}
	page := func(files sources) string {
		built := mustBuild(t, files.small())
		assert.Empty(t, built.Warnings.Error())
		return built.file(t, "café-tips/index.html")
	}
	want := page(sources{"content/café-tips.md": clean})
	for _, text := range []string{
		"\ufeff" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), utf16.String(), "\n" + clean,
		strings.Replace(clean, "\n", "  \n", 4), strings.Replace(clean, "title", "TITLE", 1), "# Café tips\n\n" + body,
	} {
		assert.Equal(t, want, page(sources{"content/café-tips.md": text}), "%q", text)
	}
	assert.Equal(t, want, page(sources{"content/Cafe\u0301 Tips.MD": clean, "content/.café-tips.md.swp": "\x00", "content/.DS_Store": "\x00"}))
}

func TestEveryFaultIsReportedInOneRun(t *testing.T) {
	t.Parallel()
	_, err := Build(t.Context(), sources{
		"content/site.yaml":         "titel: A\nlanguage: English\n",
		"content/measurements.json": "{\n,}",
		"content/a.md":              "---\ntitle: A\n---\n[x](rule.md) [y](#nowhere)\n\n![z](z.png) [ok](b.md#unknowable)\n",
		"content/A/index.md":        "---\ndraft: true\n---\n",
		"content/b.md":              "caf\xe9",
		"content/c.md":              "",
		"content/c/index.md":        "",
		"content/index.md":          "",
		"content/play.md":           "",
		"static/sw.js":              "",
		"static/faq":                "",
		"static/styles/tokens.css":  "a {\n  background: url(gone.png), url(guide.css);\n}",
		"layouts/404.html":          "<p>\n{{.Titel}}",
		"layouts/page.html":         `<link href="{{.Asset "styles/guide.css"}}">` + "\n" + `<a href="{{.URL "/ruels/"}}">{{.Content}}`,
	}.options())
	var faults fault.List
	require.ErrorAs(t, err, &faults)
	for _, want := range []string{
		`content/site.yaml:1:1: warning: unknown key "titel"`,
		`content/site.yaml:2:11: error: "language" must be`,
		"content/measurements.json:2:1: error:",
		"content/a.md:4:5: error: dead link: nothing is published at /rule/\n    [x](rule.md) [y](#nowhere)\n        ^\n    Did you mean \"rules.md\"?\n",
		`content/a.md:4:18: error: dead link: /a/ has no anchor "nowhere"`,
		"content/a.md:6:6: error: dead image",
		"content/b.md:1:4: error: byte 0xE9",
		"content/c/index.md:1:1: error: two pages at /c/: this one and content/c.md",
		"content/play.md:1:1: error: two pages at /play/: this one and the player",
		"static/sw.js:1:1: error: two files at /sw.js",
		"error: /faq is needed as a folder, but is static/faq",
		"static/styles/tokens.css:2:15: error: there is no file static/styles/gone.png",
		"layouts/404.html:2:3: error: bad template: there is no .Titel here\n    {{.Titel}}\n      ^\n    Did you mean \".Title\"?\n",
		"layouts/page.html:2:17: error: dead link: nothing is published at /ruels/",
	} {
		assert.Equal(t, 1, strings.Count(faults.Error(), want), "%s\nin\n%s", want, faults)
	}
	assert.NotContains(t, faults.Error(), "anchor \"unknowable\"")
}

func TestBadTemplates(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"{{if .Title}}":                "layouts/page.html:2:14: error: bad template: unexpected EOF",
		"a {{title}}":                  `layouts/page.html:2:3: error: bad template: function "title" not defined`,
		`{{template "haed" .}}`:        `Did you mean "head"?`,
		`{{.Asset "style/guide.css"}}`: `Did you mean "static/styles/guide.css"?`,
		`<a href="{{.Title}}`:          "it ends inside a tag",
		"{{.Next.URL}}":                "{{with",
		`<img src="logo.png">`:         "layouts/page.html:2:10: error: dead link",
	} {
		_, err := Build(t.Context(), sources{"layouts/page.html": "<p>\n" + text}.small())
		assert.ErrorContains(t, err, want)
	}
}

func TestALayoutIsWarnedOfALinkTiedToTheRoot(t *testing.T) {
	t.Parallel()
	layout := strings.Replace(builtin(t, "layouts/page.html"), "</body>", `<a href="/rules/">Rules</a></body>`, 1)
	built := mustBuild(t, sources{"layouts/page.html": layout}.small())
	require.Len(t, built.Warnings, 1)
	assert.Equal(t, `Write {{.URL "/rules/"}}.`, built.Warnings[0].Suggestion)
}

func TestAPageChoosesItsLayout(t *testing.T) {
	t.Parallel()
	files := sources{
		"layouts/poster.html": `<!DOCTYPE html>{{define "masthead"}}Poster{{end}}{{template "masthead"}} {{template "byline" .}}`,
		"layouts/byline.html": "of {{.Title}}",
		"content/a.md":        "---\nlayout: poster\n---\n# A",
	}
	built := mustBuild(t, files.small())
	assert.Regexp(t, "^<!DOCTYPE html>Poster of A", built.file(t, "a/index.html"))
	assert.NotContains(t, built.file(t, "rules/index.html"), "Poster", "one document's definitions stay out of another")

	for name, nearest := range map[string]string{"postre": "poster", "byline": "page", "404": "page"} {
		files["content/a.md"] = "---\nlayout: " + name + "\n---\n"
		warnings := mustBuild(t, files.small()).Warnings
		assert.ErrorContains(t, warnings, fmt.Sprintf("content/a.md:2:9: warning: there is no layout %q", name))
		assert.ErrorContains(t, warnings, fmt.Sprintf("The nearest is %q", nearest))
	}
}

func TestNavigationFollowsTheWeights(t *testing.T) {
	t.Parallel()
	built := mustBuild(t, sources{
		"content/z.md":      "---\ntitle: First\nweight: -1\n---\n",
		"content/deep/a.md": "---\ntitle: Second\nweight: 0\n---\n",
		"content/loose.md":  "",
		"layouts/page.html": `{{.Title}}|{{with .Previous}}{{.URL}}{{end}}|{{range .Nav}}{{.Title}}{{if .Current}}*{{end}},{{end}}`,
	}.small())
	assert.Regexp(t, `^First\|\|First\*,Second,`, built.file(t, "z/index.html"))
	assert.Regexp(t, `^Second\|../../z/\|First,Second\*,`, built.file(t, "deep/a/index.html"))
	assert.Regexp(t, `^loose\|\|[^*l]`, built.file(t, "loose/index.html"))
	assert.NotContains(t, built.file(t, "z/index.html"), "loose")
}

func TestABuiltInPageCanBeReplacedOrDropped(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("it takes a second or more")
	}
	built := mustBuild(t, sources{"content/Rules/index.MD": "# House rules"}.options())
	assert.Contains(t, built.file(t, "rules/index.html"), "House rules")

	for _, name := range []string{"how-to-play", "rules", "difficulty", "strategy", "faq"} {
		options := sources{"content/" + name + ".md": "---\ndraft: true\n---\n"}.options()
		built = mustBuild(t, options)
		assert.Empty(t, built.Warnings.Error())
		assert.NotContains(t, built.Files, name+"/index.html")
		for file, data := range built.Files {
			assert.NotRegexp(t, `href="[./]*`+name+`/`, string(data), file)
		}
		options.Drafts = true
		assert.Contains(t, mustBuild(t, options).Files, name+"/index.html")
	}
}

func TestTextStaysText(t *testing.T) {
	t.Parallel()
	const hostile = `</title></script><script>"a" & 'b'`
	quoted := fmt.Sprintf("title: %q\ndescription: %[1]q\n", hostile)
	built := mustBuild(t, sources{
		"content/site.yaml":  quoted + "base_url: https://example.com/a&b/\n",
		"content/q&a [1].md": "---\n" + quoted + "weight: 1\n---\n## " + hostile + "\n\n" + hostile,
	}.small())
	for name, data := range built.Files {
		if strings.HasSuffix(name, ".html") {
			assert.NotContains(t, string(data), "</script><script>", name)
		}
	}
	var manifest struct{ Name string }
	require.NoError(t, json.Unmarshal(built.Files[plan.ManifestFile], &manifest))
	assert.Equal(t, hostile, manifest.Name)

	var sitemap struct {
		Locations []string `xml:"url>loc"`
	}
	require.NoError(t, xml.Unmarshal(built.Files["sitemap.xml"], &sitemap))
	assert.Contains(t, sitemap.Locations, "https://example.com/a&b/q&a-%5B1%5D/")
	assert.Len(t, sitemap.Locations, built.Pages-1)
}

func TestABaseURLAddsWhatSearchEnginesRead(t *testing.T) {
	t.Parallel()
	options := sources{"content/site.yml": "base_url: https://ignored.example/\n"}.small()
	options.BaseURL = "https://example.com/spider/"
	built := mustBuild(t, options)
	assert.Contains(t, built.file(t, "robots.txt"), "Sitemap: https://example.com/spider/sitemap.xml")
	assert.Contains(t, built.file(t, "rules/index.html"), `<link rel="canonical" href="https://example.com/spider/rules/">`)
	assert.Contains(t, built.file(t, "rules/index.html"), `content="https://example.com/spider/hashed/social-`)
	assert.Contains(t, built.file(t, "404.html"), `href="/spider/hashed/guide-`)
	assert.NotContains(t, built.file(t, "404.html"), "canonical")
}

func TestSettingsAndStaticFilesMakeTheSiteOnesOwn(t *testing.T) {
	t.Parallel()
	built := mustBuild(t, sources{
		"content/site.yaml":       "colours:\n  table: '#102030'\nraw_html: true\n",
		"content/tips/a.md":       "<kbd>U</kbd> ![](pic.png) [sheet](/files/sheet.pdf)",
		"content/tips/pic.png":    "picture",
		"static/files/sheet.pdf":  "sheet",
		"static/robots.txt":       "mine",
		"static/fonts/face.woff2": "font",
		"static/styles/guide.css": `@import "tokens.css"; @font-face { src: url(../fonts/face.woff2) } a { mask: url(../art/dot.svg) }`,
		"static/art/dot.svg":      "<svg/>",
	}.small())
	assert.Regexp(t, `<kbd>U</kbd> <img src="../../hashed/pic-\w{10}.png" alt=""> <a href="../../files/sheet.pdf">`, built.file(t, "tips/a/index.html"))
	assert.Equal(t, "picture", built.file(t, `hashed/pic-.*`))
	assert.Equal(t, "mine", built.file(t, "robots.txt"))
	assert.Equal(t, "font", built.file(t, `hashed/face-.*`))
	assert.Regexp(t, `--table: ?#102030 ?!important.*url\(face-\w{10}.woff2\).*data:image/svg`, built.file(t, `hashed/guide-.*\.css`))
	assert.NotRegexp(t, `--accent:[^;}]*!important`, built.file(t, `hashed/guide-.*\.css`), "a colour left alone is the style sheet's to set")
	assert.Contains(t, built.file(t, plan.ManifestFile), `"theme_color": "#102030"`)
}

func TestThePlayersStylesStandInItsPageAndAreAllowedThere(t *testing.T) {
	t.Parallel()
	built := mustBuild(t, sources{
		"static/fonts/face.woff2":  "font",
		"static/styles/player.css": "/*! mine\r\n */ @font-face { src: url(../fonts/face.woff2) } a::after { content: '</style>\u2660' }",
	}.small())
	_, styles, _ := strings.Cut(built.file(t, "index.html"), "<style data-styles>")
	styles, _, _ = strings.Cut(styles, "</style>")
	assert.Regexp(t, `url\((\./)?hashed/face-\w{10}.woff2\).*2660`, styles)
	assert.NotContains(t, styles, "\r", "a browser would drop it, and so come to another hash")
	assert.Equal(t, "font", built.file(t, `hashed/face-.*`))

	allowed := "style-src 'self' '" + render.Integrity([]byte(styles)) + "';"
	assert.Contains(t, html.UnescapeString(built.file(t, "index.html")), allowed)
	assert.Contains(t, html.UnescapeString(built.file(t, "rules/index.html")), "style-src 'self';")
}
