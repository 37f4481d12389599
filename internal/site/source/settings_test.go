package source

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/site/fault"
)

func readPage(source string) (page FrontMatter, body string, faults fault.List) {
	var log fault.Log
	page, start := ReadFrontMatter(&fault.Text{File: "f", Bytes: []byte(source)}, &log)
	return page, source[start:], log.List()
}

func readSite(source string) (Settings, fault.List) {
	var log fault.Log
	site := Settings{Title: "Built in"}
	site.read(&fault.Text{File: "f", Bytes: []byte(source)}, &log)
	return site, log.List()
}

func TestFrontMatterAsPeopleWriteIt(t *testing.T) {
	for _, source := range []string{
		"---\ntitle: 1984\nweight: 10\ndraft: true\n---\nText\n",
		"\n\n---\nTitle: '1984'\nWEIGHT: \"10\"\nDraft: Yes\ndescription:\n...\nText\n",
		"---\n# note\ntitle: >\n  1984\nweight: 010 # early\ndraft: on\n---\nText\n",
		"---  \ntitle: 1984\nweight: 10\npublished: false\n--- \nText\n",
		"+++\ntitle = '1984'\nweight = 10\ndraft = true\n+++\nText\n",
	} {
		page, body, faults := readPage(source)
		page.all = nil
		assert.Empty(t, faults, source)
		assert.Equal(t, FrontMatter{Title: "1984", Weight: new(10), Draft: true}, page, source)
		assert.Equal(t, "Text\n", body)
	}
}

func TestFrontMatterIsOptional(t *testing.T) {
	for source, want := range map[string]string{"": "", "Text\n---\n": "Text\n---\n", "---\n---\nText\n": "Text\n", "{{keys}}\n": "{{keys}}\n"} {
		page, body, faults := readPage(source)
		assert.Empty(t, faults)
		assert.Zero(t, page)
		assert.Equal(t, want, body)
	}
}

// oneFault checks the start of a fault, and a part of its suggestion.
func oneFault(t *testing.T, faults fault.List, start, suggestion string) {
	t.Helper()
	if assert.Len(t, faults, 1, start) {
		assert.Equal(t, start, faults[0].String()[:min(len(start), len(faults[0].String()))])
		assert.Contains(t, faults[0].Suggestion, suggestion)
	}
}

func TestFrontMatterFaults(t *testing.T) {
	for _, c := range [][3]string{
		{"+++\nweight = 1\ntitle: a\n+++\n", "f:3:6: error: bad TOML", "key = "},
		{"+++\ntitle = 'a'\nweight = 'b'\n+++\n", `f:3:1: error: "weight" must be a whole number`, "10"},
		{"---\ndate: 01/02/2026\n---\n", `f:2:7: error: "date" must be a date`, "2026-12-27"},
		{"\n{\n\"title\": \"a\"\n}\n", "f:2:1: error: JSON front matter", "YAML"},
		{"---\ntitle = 'a'\n---\n", "f:2:1: error: bad YAML", "TOML"},
		{"---\ntitle: a\n", "f:1:1: error: the front matter that begins here never ends", "---"},
		{"---\n---\ntitle: a\n---\n", `f:1:1: error: the front matter begins with "---" twice`, "Remove"},
		{"---\nweight: 1\ntitle: Spider: a guide\ndraft: no\n---\n", "f:3:8: error: bad YAML", `title: "Spider: a guide"`},
		{"---\ntitle: \"Open\nweight: 1\n---\n", "f:2:8: error: bad YAML", `title: "Open"`},
		{"---\ntitle:Tight\nweight: 1\n---\n", "f:2:1: error: bad YAML", "space after the colon"},
		{"---\ntitle:\u00a0a\nweight: 1\n---\n", "f:2:7: error: bad YAML", "no-break space"},
		{"---\ntitle: a\n  weight: 1\n---\n", "f:3:3: error: bad YAML", "Line this key up"},
		{"---\ntitle: [a]\n---\n", `f:2:8: error: "title" must be text`, "quotes"},
		{"---\ntitle: a\nTitle: b\n---\n", `f:3:1: error: "title" is already set on line 2`, "Keep one"},
		{"---\nweight: 1,5\n---\n", `f:2:9: error: "weight" must be a whole number`, "weight: 10"},
		{"---\ndraft: maybe\n---\n", `f:2:8: error: "draft" must be true or false`, "draft: true"},
		{"---\ntitle: Tip #1\n---\n", `f:2:8: warning: YAML reads "#1" as a comment`, "quotes"},
		{"---\n" + strings.Repeat("# a\n", maxSettingsLines) + "---\n", "f:1:1: error: the settings are longer", "Shorten"},
	} {
		_, _, faults := readPage(c[0])
		oneFault(t, faults, c[1], c[2])
	}
}

func TestSiteAsPeopleWriteIt(t *testing.T) {
	want := Settings{Title: "Built in", Language: "en-GB", BaseURL: "https://example.com/my%20spider/", Colours: Colours{"#12ab56", "gold"}, RawHTML: true}
	for _, source := range []string{
		"language: en-GB\nbase_url: https://example.com/my%20spider/\ncolours:\n  table: \"#12ab56\"\n  accent: gold\nraw_html: true\n",
		"---\nLanguage: EN_gb\nbaseURL: HTTPS://example.com/my spider\nColors:\n  Table: #12AB56\n  accent: Gold\nraw-html: yes\ntitle:\n---\n",
		"language: en-gb\nbase url: https://example.com/my%20spider//\ncolours:\n  accent: gold\n  table: #12ab56 # green\nRawHTML: TRUE\n",
	} {
		site, faults := readSite(source)
		assert.Empty(t, faults, source)
		site.ColoursAt = Located{}
		assert.Equal(t, want, site, source)
	}
}

func TestListsAsPeopleWriteThem(t *testing.T) {
	for _, source := range []string{
		"languages: [de, pt-BR]\nallow:\n  frames: [https://maps.example]\n",
		"languages:\n- DE\n- pt_br\nallow:\n  frames: https://Maps.example/embed?place=1\n",
		"languages: de, pt-BR\nallow: {frames: ['https://maps.example/']}\n",
	} {
		site, faults := readSite(source)
		assert.Empty(t, faults, source)
		assert.Equal(t, []string{"de", "pt-BR"}, site.Languages, source)
		assert.Equal(t, map[string][]string{"frame-src": {"https://maps.example"}}, site.Allow, source)
	}
}

func TestDatesAsPeopleWriteThem(t *testing.T) {
	for want, spellings := range map[string][]string{
		"2026-03-04T18:20:00+01:00": {
			"2026-03-04 18:20 +0100", "2026-03-04T18:20:00+0100", "2026-03-04T18:20+01:00", "2026-03-04 18:20:00.000 +01", "2026-03-04 18:20:00 +0100 CET",
			"Wed, 04 Mar 2026 18:20:00 +0100", "4 March 2026 18:20 GMT+0100",
		},
		"2026-03-04T18:20:00Z": {"2026-03-04t18:20:00z", "2026-3-4  18:20", "2026/03/04 18:20 UTC", "March 4, 2026, 6:20 PM", "2026-03-04\u00a018:20"},
	} {
		for _, written := range spellings {
			date, _ := parseDate(written)
			assert.Equal(t, want, date.Format(time.RFC3339), written)
		}
	}
	for _, written := range []string{"2026-02-30", "2026-03-04 18:20 CST", "04.03.2026", "soon", "2026"} {
		_, ok := parseDate(written)
		assert.False(t, ok, written)
	}
}

func TestDatesAndOtherKeysInYAMLAndTOML(t *testing.T) {
	for _, source := range []string{
		"---\ndate: 2026-12-27\naliases: [/old/]\nAuthor: Bo\n---\n",
		"---\ndate: 27 December 2026\naliases: /old/\nauthor: Bo\n---\n",
		"+++\ndate = 2026-12-27\naliases = ['/old/']\nauthor = 'Bo'\n+++\n",
		"+++\ndate = 2026-12-27T00:00:00Z\naliases = ['/old/']\nauthor = 'Bo'\n+++\n",
	} {
		page, _, faults := readPage(source)
		assert.Empty(t, faults, source)
		assert.Equal(t, "2026-12-27", page.Date.Format("2006-01-02"), source)
		assert.Equal(t, "/old/", page.Aliases[0].Value, source)
		assert.Equal(t, "Bo", page.Params()["author"], source)
		assert.Len(t, page.Unknown, 1, source)
	}
}

func TestSiteFaults(t *testing.T) {
	for _, c := range [][3]string{
		{"base_url: example.com\n", `f:1:11: error: "base_url" must be a web address`, "https://"},
		{"base_url: https://example.com/?a\n", `f:1:11: error: "base_url" must be a web address`, "https://"},
		{"language: English\n", `f:1:11: error: "language" must be a language tag`, "en-GB"},
		{"colours:\n  table: gren\n", `f:2:10: error: "table" must be a colour`, `"green"`},
		{"colours:\n  table: \"red } a { b: c\"\n", `f:2:10: error: "table" must be a colour`, "navy"},
		{"colours:\n  tabel: red\n", `f:2:3: warning: unknown key "tabel"`, `"table"`},
		{"colours:\n\ttable: red\n", "f:2:1: error: bad YAML", "tabs"},
		{"level: 3\n", `f:1:8: error: "level" must be 1, 2 or 4`, "suits"},
		{"links: [privacy.md]\n", `f:1:9: error: "links" must be a list, each with a title`, "url:"},
		{"languages: [de, German]\n", `f:1:17: error: "languages" must be a language tag`, "fr"},
		{"framed_by: example.com\n", `f:1:12: error: "framed_by" must be a list of origins`, "https://"},
		{"allow:\n  frames: ['https://a.example;b']\n", `f:2:12: error: "frames" must be a list of origins`, "https://"},
		{"colours: red\n", "f:1:10: error: bad YAML: expected keys", ""},
		{"```yaml\ntitle: a\n```\n", "f:1:1: error: bad YAML", "code fence"},
		{"title: a\n---\nlanguage: fr\n", "f:3:1: error: a second YAML document", "Remove"},
	} {
		_, faults := readSite(c[0])
		oneFault(t, faults, c[1], c[2])
	}
}

func requireHelpful(t *testing.T, source string, faults fault.List) {
	for _, f := range faults {
		require.NotEmpty(t, f.Message)
		require.NotEmpty(t, f.Suggestion)
		require.True(t, f.Line >= 1 && f.Line <= strings.Count(source, "\n")+1 && f.Column >= 1, "%v", f)
	}
}

func FuzzFrontMatter(f *testing.F) {
	f.Add("---\ntitle: &a \"A: b\" # c\ndescription: *a\nweight: -3\ndraft: no\nx: [1, {y: z}]\n---\nText\n")
	f.Add("\n+++\ntitle = 1\ndate = 2026-03-01T19:30:00Z\naliases = ['/a/', 2]\n[extra]\nb = {c = 1.5}\n+++\n")
	f.Add("---\ndate: 1 March 2026\naliases: a, b\nimage: [c]\nlist: news\npublished: 2026-3-1\nlayout: d.html\n---\n")
	f.Fuzz(func(t *testing.T, source string) {
		page, body, faults := readPage(source)
		page.Params()
		requireHelpful(t, source, faults)
		if len(faults) == 0 && body != source {
			require.Regexp(t, `^\s*(---|\+\+\+)`, source, "text was dropped in silence")
		}
	})
}

func FuzzSite(f *testing.F) {
	f.Add("title: A\nlanguage: fr\nbase_url: http://a.example:80/b c\ncolours: &c\n  table: #123\n  accent: red\nraw_html: on\n---\n")
	f.Add("languages: de, all\nlogo: a.svg\ncard_back: #abc\nlevel: 2 suits\nlook: {theme: dark}\ncorrections: a@b\nlinks:\n- {title: A, url: a.md}\n")
	f.Fuzz(func(t *testing.T, source string) {
		site, faults := readSite(source)
		requireHelpful(t, source, faults)
		require.Regexp(t, `^[#a-z0-9]*$`, site.Colours.Table+site.Colours.Accent, "a colour goes into CSS as it is")
		require.Regexp(t, `^(/|/.*/)$`, site.BaseURL.Path())
		require.True(t, utf8.ValidString(site.Title))
	})
}
