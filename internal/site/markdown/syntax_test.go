package markdown

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/site/fault"
)

// quietly renders a page that must have no faults or warnings.
func quietly(t *testing.T, rawHTML bool, page *Page) string {
	t.Helper()
	html := string(New(rawHTML).Render(page))
	assert.Empty(t, page.Log.List().Error())
	return strings.TrimSpace(html)
}

func TestMarkdownAsItIsWrittenOnGitHub(t *testing.T) {
	for source, want := range map[string]string{
		"one  \ntwo":               "<p>one<br>\ntwo</p>",
		"```\na  \n```":            "<pre><code>a  \n</code></pre>",
		"See https://a.example/b.": `<p>See <a href="https://a.example/b">https://a.example/b</a>.</p>`,
		"bo@a.example":             `<p><a href="mailto:bo@a.example">bo@a.example</a></p>`,
		"- [x] a":                  "<ul>\n" + `<li><input class="task" aria-label="Done" checked="" disabled="" type="checkbox"> a</li>` + "\n</ul>",
		"Run\n: Cards in order":    "<dl>\n<dt>Run</dt>\n<dd>Cards in order</dd>\n</dl>",
		"> [!NOTE]\n> a":           "<div class=\"alert alert-note\" role=\"note\">\n<p class=\"alert-title\">Note</p>\n<p>a</p>\n</div>",
		"> [!tip] *My* tip \n> a":  "<div class=\"alert alert-tip\" role=\"note\">\n<p class=\"alert-title\"><em>My</em> tip</p>\n<p>a</p>\n</div>",
		":trophy: 1:100:2 :no-so:": "<p>🏆 1:100:2 :no-so:</p>",
		"![A :trophy:](cup.jpg)":   `<p><img src="P/cup.jpg" alt="A 🏆" width="40" height="30" loading="lazy"></p>`,
	} {
		assert.Equal(t, want, quietly(t, false, newPage(source)), source)
	}
}

func TestChineseAndJapaneseNeedNoSpaces(t *testing.T) {
	for source, want := range map[string]string{
		"**重要。**请": "<strong>重要。</strong>请",
		"これは**「列」**と*（山札）*です": "これは<strong>「列」</strong>と<em>（山札）</em>です",
		"~~旧。~~新":           "<del>旧。</del>新",
		"**스파이더(Spider)**는": "<strong>스파이더(Spider)</strong>는",
		"列を\n空ける":           "列を空ける",
		"**列**\n[山札](a)":    `<strong>列</strong><a href="L/a">山札</a>`,
		"牌。\nSpider\n牌":     "牌。Spider\n牌",
		"카드\n게임":            "카드\n게임",
		"列 one\n*two*":      "列 one\n<em>two</em>",
	} {
		assert.Equal(t, "<p>"+want+"</p>", quietly(t, false, newPage(source)), source)
	}
}

func TestEachLanguageHasItsOwnQuotationMarks(t *testing.T) {
	for _, c := range [][3]string{
		{"en-GB", `"A 'gap' isn't lost"`, "“A ‘gap’ isn’t lost”"},
		{"de", `"Eine 'Lücke' gibt's", Klaus' "*Zug*"`, "„Eine ‚Lücke‘ gibt’s“, Klaus’ „<em>Zug</em>“"},
		{"de-CH", `"Zug"`, "«Zug»"},
		{"es", `"¿Un 'hueco'?"`, "«¿Un “hueco”?»"},
		{"fr", `l'"as" d'un 'roi d'or'`, "l’«\u00a0as\u00a0» d’un “roi d’or”"},
		{"fr", "*Lequel* ? Voici : « 5 % » ; :trophy: ![a](b.jpg) !", "<em>Lequel</em>\u00a0? Voici\u00a0: «\u00a05\u00a0%\u00a0»\u00a0; 🏆 " +
			`<img src="P/b.jpg" alt="a" width="40" height="30" loading="lazy">` + "\u00a0!"},
		{"it", `un po' d'"oro"`, "un po’ d’«oro»"},
		{"nl", `'s avonds "een 'gat'" in 't spel`, "’s avonds “een ‘gat’” in ’t spel"},
		{"pl", `"a 'b'"`, "„a «b»”"},
		{"pt-BR", `"d'água" 21"`, "“d’água” 21&quot;"},
		{"ru", `"ход 'назад'"`, "«ход „назад“»"},
		{"ja", `彼は"列の'山札'だ"と言う`, "彼は「列の『山札』だ」と言う"},
		{"zh", `他说"空列"很好`, "他说“空列”很好"},
		{"ar", `"تلميح" و"تراجع"`, "«تلميح» و«تراجع»"},
		{"de", "\"eins\nzwei\" `\"x\"`", "„eins\nzwei“ <code>&quot;x&quot;</code>"},
	} {
		page := newPage(c[1])
		page.Language.Tag = c[0]
		assert.Equal(t, "<p>"+c[2]+"</p>", quietly(t, false, page), c[0])
	}
}

func TestPlainTextGetsPunctuationAndNoMarkup(t *testing.T) {
	page := newPage("")
	assert.Equal(t, `# It’s a “*gap*” <b> &amp; \ – 1.`, page.Typeset(`# It's a "*gap*" <b> &amp; \ -- 1.`))
	page.Language.Tag = "de"
	assert.Equal(t, "Eine „Lücke“", page.Typeset(`Eine "Lücke"`))
}

func TestHeadingIDsInAnyScript(t *testing.T) {
	page := newPage("## Подсчёт очков\n## 得点の計算？\n## كيف تلعبُ؟\n## Le \"talon\"\n## :trophy: Cup\n## A {#größe}\n")
	page.Language.Tag = "fr"
	quietly(t, false, page)
	var ids []string
	for _, heading := range page.Headings {
		ids = append(ids, heading.ID)
	}
	assert.Equal(t, []string{"подсчёт-очков", "得点の計算", "كيف-تلعبُ", "le-talon", "trophy-cup", "größe"}, ids)
}

func TestAHeadingLeavesTheLayoutItsID(t *testing.T) {
	page := newPage("[down](#main)\n\n## Main\n")
	page.LayoutIDs = map[string]bool{"main": true}
	html := quietly(t, false, page)
	assert.Contains(t, html, `<h2 id="main-1">`)
	assert.Contains(t, html, `<a href="L/#main-1">down`)
}

func TestTheTitleKeepsItsOwnID(t *testing.T) {
	page, html := render(false, "", "# Club {#home}\n\nText")
	assert.Equal(t, "Club", page.Title)
	assert.True(t, page.Anchors["home"])
	assert.Equal(t, `<span id="home" class="title-marker"></span><p>Text</p>`+"\n", html)
}

func TestATranslationAnswersToTheOriginalsIDs(t *testing.T) {
	translate := func(source string) (*Page, string) {
		page := newPage(source)
		page.Original = &Original{Source: &fault.Text{Bytes: []byte("# Rules\n## Scoring\n### Par {#par}\n## Spider\n[[slip]]")}}
		return page, string(New(false).Render(page))
	}
	page, html := translate("## Punkte\n### Vorgabe\n## Spider\n")
	assert.Empty(t, page.Log.List())
	assert.Equal(t, map[string]bool{"punkte": true, "scoring": true, "vorgabe": true, "par": true, "spider": true}, page.Anchors)
	assert.Contains(t, html, `<h2 id="punkte"><span id="scoring" class="marker"></span>Punkte`)
	assert.Equal(t, 1, strings.Count(html, `id="spider"`))

	page, _ = translate("## Punkte\n## Spider\n")
	assert.False(t, page.Anchors["scoring"], "with a heading missing, the others cannot be paired")
	assert.ErrorContains(t, page.Log.List(), "a.md:2:1: warning: links to the sections of")

	page, _ = translate("## Punkte {#scoring}\n")
	assert.Empty(t, page.Log.List(), "a writer who gives ids has seen to it")
}

func TestFootnotes(t *testing.T) {
	page, html := render(false, "T", "[^b]: B[^C]\n\nA[^a] won![^B] again[^a]\n\n[^a]: A\n[^c]: C\n[^a]: twice\n[^idle]: idle\n")
	assert.Regexp(t, `^<p>A<sup id="fnref:1"><a href="#fn:1" [^>]*aria-label="Footnote 1">1</a></sup> won!<sup id="fnref:2">.*<sup id="fnref1:1">`, html)
	assert.Regexp(t, `(?s)<li id="fn:1">\n<p>A.*"#fnref:1".*"#fnref1:1".*<li id="fn:2">\n<p>B<sup id="fnref:3">.*<li id="fn:3">\n<p>C`, html)
	assert.NotRegexp(t, "twice|idle", html)
	assert.Contains(t, page.Log.List().Error(), `a.md:7:1: warning: there is already a footnote "a"`)
	assert.Contains(t, page.Log.List().Error(), `a.md:8:1: warning: nothing refers to the footnote "idle"`)
}

func TestWhatWouldBePublishedAsTypedIsNamed(t *testing.T) {
	for _, c := range [][2]string{
		{`{{< figure src="a.jpg" >}}`, "a Hugo shortcode"}, {"{{% note %}}", "a Hugo shortcode"},
		{"{% include x %}", "a Liquid"}, {"{{ site.url }}", "a template's expression"},
		{"{: .wide}", "a list of attributes"}, {"{width=50%}", "a list of attributes"}, {"{/* x */}", "an MDX comment"},
		{"[[page]]", "a wiki link"}, {"[[page|*text*]]", "a wiki link"}, {"![[a.png]]", "a wiki's embedded file"},
		{"%%note%%", "an Obsidian comment"}, {"==this==", "another tool's highlight"}, {"$$x^2$$", "a formula"},
		{"![x](Our Table.JPG)", "not an image"}, {"[x](Our Rules.md)", "not a link"}, {"[x] (rules.md)", "not a link"},
		{"[^1]", "a footnote that is not defined"}, {"[x][nowhere]", "a link to a reference"},
		{"[!NOTE]", "not an alert"}, {"[TOC]", "another tool's table"}, {":::tip", "another tool's container"},
		{"!!! note", "an MkDocs"}, {"##Rules", "not a heading"}, {"**Note: **", "not bold"}, {"|---|---|", "not a table"},
	} {
		page, _ := render(false, "T", "Text\n"+c[0]+" text\n")
		if warnings := page.Log.List(); assert.Len(t, warnings, 1, c[0]) {
			assert.Contains(t, warnings.Error(), fmt.Sprintf("a.md:2:1: warning: %q is %s", c[0], c[1]))
		}
		quietly(t, false, newPage("`"+c[0]+"`\n\n    "+c[0]+"\n"))
		quietly(t, false, newPage(`\`+c[0]+" text\n"))
	}
	page, _ := render(false, "T", "```mermaid\na --> b\n```\n")
	assert.Contains(t, page.Log.List().Error(), `a "mermaid" block is shown as code`)
}

func TestOrdinaryPunctuationIsNoForeignSyntax(t *testing.T) {
	quietly(t, false, newPage("#1 seed: 50% at $5 or $6 [sic] (really), a[i][j] == 2 * 3, {1, 2}, wow!!! and [[1]](a.md)\n"))
}

func TestCommentsAreNeverPublished(t *testing.T) {
	for _, rawHTML := range []bool{false, true} {
		for source, want := range map[string]string{
			"<!-- ask Bo --> Doors open &amp; <!-- Bo -->shut": "<p>Doors open &amp; shut</p>",
			"Doors <!-- ask\nBo -->open":                       "<p>Doors open</p>",
			"<!--\nask\n\nBo\n--><!-- Bo -->\nOpen":            "<p>Open</p>",
		} {
			assert.Equal(t, want, quietly(t, rawHTML, newPage(source)), source)
		}
		_, html := render(rawHTML, "T", "<div>\n<!-- ask Bo -->\nOpen</div>\n")
		assert.NotContains(t, html, "Bo")
		assert.Contains(t, html, "Open")

		page, _ := render(rawHTML, "T", "<!-- Bo --> **Open**\n\n<!-- ask Bo\n\nOpen\n")
		assert.Regexp(t, `(?s)1:1: warning: Markdown on a line.*3:1: warning: this comment never ends`, page.Log.List().Error())
	}
}

func TestImagesInRawHTML(t *testing.T) {
	for source, want := range map[string]string{
		`<img src=a.jpg srcset="a.jpg, b,c.jpg 2x,d.jpg 3x">`: `<img src="I/a.jpg" srcset="I/a.jpg, I/b,c.jpg 2x,I/d.jpg 3x">`,
		`<source srcset=" a.webp 800w">`:                      `<source srcset=" I/a.webp 800w">`,
		`<img src=a.jpg>`:                                     `<img src="P/a.jpg" width="40" height="30" loading="lazy">`,
		`<img src=a.jpg width=20 loading=eager>`:              `<img src="P/a.jpg" width="20" loading="eager">`,
	} {
		assert.Equal(t, want, quietly(t, true, newPage(source)))
	}
}

func TestWhatThePolicyBlocksInAPageIsNamed(t *testing.T) {
	for source, want := range map[string]string{
		"<style>a{}</style>": "a style sheet in the page", `<p style="color: red">`: "a style attribute",
		"<script>a()</script>": "a script in the page", `<p onclick="a()">`: "a script in an attribute",
		`<a href="javascript:a()">`: "a script in a link", "<embed src=a.pdf>": "<embed>", `<base href="/">`: "<base>",
	} {
		page, _ := render(true, "T", "<div>\n  "+source+"\n")
		require.Len(t, page.Log.List(), 1, source)
		assert.Contains(t, page.Log.List().Error(), "a.md:2:3: warning: the content security policy will block "+want)
	}
	quietly(t, true, newPage(`<script type="application/ld+json">{}</script><script src="a.js"></script><details open>`))
}

func TestWarningsAreLimitedByPage(t *testing.T) {
	page, _ := render(false, "T", strings.Repeat("[[a]]\n\n", 2*maxWarnings))
	assert.Len(t, page.Log.List(), maxWarnings+1)
}

func BenchmarkFootnotes(b *testing.B) {
	for _, count := range []int{5_000, 50_000} {
		var source strings.Builder
		for n := range count {
			fmt.Fprintf(&source, "Text.[^%d]\n\n[^%d]: A note.\n\n", n, count-1-n)
		}
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			b.ReportAllocs()
			for renderer := New(false); b.Loop(); {
				page := newPage(source.String())
				renderer.Render(page)
				require.Len(b, page.Anchors, count)
			}
		})
	}
}
