package markdown

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/source"
)

// prefixer shows which destinations reach the linker, and drops links to "gone".
type prefixer struct{}

func (prefixer) Link(_ int, to string) (string, bool) { return "L/" + to, to != "gone" }
func (prefixer) Image(_ int, to string) string        { return "I/" + to }
func (prefixer) Load(int, string, string)             {}

// Picture knows the size of a JPEG only.
func (prefixer) Picture(_ int, to string) Picture {
	if strings.HasSuffix(to, ".jpg") {
		return Picture{"P/" + to, 40, 30}
	}
	return Picture{URL: "I/" + to}
}

func newPage(text string) *Page {
	english := &source.Language{Messages: messagetest.English()}
	return &Page{Source: &fault.Text{File: "a.md", Bytes: []byte(text)}, Log: new(fault.Log), Linker: prefixer{}, Language: english, Title: "T"}
}

func render(rawHTML bool, title, text string) (*Page, string) {
	page := newPage(text)
	page.Title = title
	return page, string(New(rawHTML).Render(page))
}

func TestHeadingsGetDistinctIDs(t *testing.T) {
	page, html := render(false, "T", "## What's *new* &amp; `a<b`?\n## Déjà vu\n## A\n## A\n> ### A\n## A-1\n## ♠\n## Own {#mine}\n")
	assert.Equal(t, []Heading{
		{2, "whats-new--ab", "What’s new & a<b?"}, {2, "déjà-vu", "Déjà vu"}, {2, "a", "A"}, {2, "a-1", "A"},
		{3, "a-2", "A"}, {2, "a-1-1", "A-1"}, {2, "section", "♠"}, {2, "mine", "Own"},
	}, page.Headings)
	assert.Contains(t, html, `<h2 id="mine">Own<a class="anchor" href="#mine" aria-hidden="true" tabindex="-1"></a></h2>`)
	assert.Len(t, page.Anchors, 8)
}

func TestAnIDWrittenTwiceIsAFault(t *testing.T) {
	page, _ := render(false, "T", "## A\n## B {#a}\n")
	assert.Contains(t, page.Log.List().Error(), `a.md:2:1: error: an earlier heading already has the id "a"`)
}

func TestTheTitleIsShownOnce(t *testing.T) {
	for _, c := range []struct {
		given, text, title string
		headings           int
	}{
		{"", "# Tips\n\nText", "Tips", 0},
		{"", "Tips\n====\n\nText", "Tips", 0},
		{"", "Text\n\n## Tips", "Tips", 1},
		{"Tips", "# Tips\n\nText", "Tips", 0},
		{"Advice", "# Tips\n\nText", "Advice", 1},
	} {
		page, html := render(false, c.given, c.text)
		assert.Equal(t, c.title, page.Title, c.text)
		assert.Equal(t, c.headings, strings.Count(html, "<h"), c.text)
		assert.True(t, page.Anchors["tips"], c.text)
	}
}

func TestLinksGoThroughTheLinker(t *testing.T) {
	_, html := render(false, "T", "[a](x\\_y.md) [![b](p.png)][r] [*c*](gone) [d](javascript:alert(1))\n\n[r]: <my page.md>")
	assert.Equal(t, `<p><a href="L/x_y.md">a</a> <a href="L/my%20page.md"><img src="I/p.png" alt="b"></a> <em>c</em> d</p>`+"\n", html)
}

func TestTablesScrollAndUseNoStyleAttributes(t *testing.T) {
	_, html := render(false, "T", "| A & B | C |\n|---|--:|\n| 1 | 2 |")
	assert.Contains(t, html, `<div class="table-scroll" role="group" tabindex="0" aria-label="A &amp; B, C">`)
	assert.Contains(t, html, `<td align="right">2</td>`)
}

func TestRawHTML(t *testing.T) {
	const text = "<!-- note -->\n\n<script>alert(1)</script>\n\nA <a id=\"Top\" href=\"b.md\">b</a> <img src=c.png> <KBD>U</KBD>\n"

	page, html := render(false, "T", text)
	assert.Equal(t, "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>\n", html[:strings.Index(html, "<p>A")])
	assert.NotContains(t, html, "<a")
	assert.Contains(t, page.Log.List().Error(), "a.md:3:1: warning: HTML is shown as text")

	page, html = render(true, "T", text)
	assert.Equal(t, "<script>alert(1)</script>\n<p>A <a id=\"Top\" href=\"L/b.md\">b</a> <img src=\"I/c.png\"> <KBD>U</KBD></p>\n", html)
	assert.True(t, page.Anchors["Top"])
	assert.Zero(t, page.Log.List().Errors())
}

func TestNestingIsLimited(t *testing.T) {
	for name, nest := range map[string]func(int) string{
		"quotations": func(n int) string { return strings.Repeat(">", n) + " a" },
		"lists":      func(n int) string { return strings.Repeat("- ", n) + "a" },
		"definitions": func(n int) string {
			var nested string
			for depth := range min(n, 2*maxNesting) {
				nested += "a\n" + strings.Repeat("  ", depth) + ": "
			}
			return nested + "a"
		},
		"emphasis":  func(n int) string { return strings.Repeat("**", n) + "a" + strings.Repeat("**", n) },
		"brackets":  func(n int) string { return strings.Repeat("[", n) + "a" + strings.Repeat("]", n) },
		"images":    func(n int) string { return strings.Repeat("![", n) + "a" + strings.Repeat("](b)", n) },
		"addresses": func(n int) string { return strings.Repeat("[a](", n-1) + "[a]" },
	} {
		page, _ := render(false, "T", nest(maxNesting))
		assert.Zero(t, page.Log.List().Errors(), name)
		for _, depth := range []int{maxNesting + 1, 100_000} {
			page, _ = render(false, "T", nest(depth))
			require.Len(t, page.Log.List(), 1, name)
			assert.Equal(t, "nested more than 64 deep", page.Log.List()[0].Message, name)
		}
	}
}

func TestMarksAreLimitedByParagraph(t *testing.T) {
	page, _ := render(false, "T", strings.Repeat("*a_ ", maxMarks))
	assert.Contains(t, page.Log.List().Error(), "in one paragraph")
	page, _ = render(false, "T", strings.Repeat("*a_ [\n\n", maxMarks))
	assert.Empty(t, page.Log.List())
}

func TestDefinitionsAndCellsAreLimited(t *testing.T) {
	page, _ := render(false, "T", strings.Repeat("[a]: b\n", maxMarks+1))
	assert.Contains(t, page.Log.List().Error(), "a.md:5001:1: error: more than 5000 brackets")

	const columns = 1000
	page, _ = render(false, "T", strings.Repeat("|a", columns)+"\n"+strings.Repeat("|-", columns)+strings.Repeat("\nb", maxCells/columns))
	assert.Contains(t, page.Log.List().Error(), "a.md:2:1: error: a table of more than 200000 cells")
}

func TestACellThatATableDropsIsNamed(t *testing.T) {
	page, _ := render(false, "T", "a | b\n-|-\n1\n|1|2||\n|1|  |\n`c\\|d` | 2 \n1 | `c|d`\n")
	require.Len(t, page.Log.List(), 1)
	assert.Contains(t, page.Log.List().Error(), "a.md:7:7: warning: this row has more cells")
}

func FuzzRender(f *testing.F) {
	f.Add("# A\n\n> - [b](c.md) ![d](e) <f g=h>\n\n|a|\n|-|\n|b[^1]|\n\n[^1]: *c*\n\n## D {#e .f}\n\n<!-- x -->")
	f.Add("> [!TIP] \"l'as 'x'\" ?\n> - [x] **列。**列\n列 :trophy: www.a.example\n\nA\n: {{< b >}} <img srcset='a 2x'>")
	renderer := New(true)
	f.Fuzz(func(t *testing.T, text string) {
		french := newPage(text)
		french.Language.Tag, french.Original = "fr", &Original{Source: &fault.Text{Bytes: []byte(text[len(text)/2:])}}
		french.Typeset(text)
		renderer.Render(french)
		_, html := render(false, "", text)
		require.NotContains(t, strings.ToLower(html), "<script")
	})
}
