package site

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"html"
	"image/color"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/site/plan"
	"github.com/spinneret/spinneret/internal/site/source"
)

func TestAPageOfTheStarterStaysGone(t *testing.T) {
	t.Parallel()
	club := sources{}
	for name, data := range Starter(smallBuiltin()) {
		club[name] = string(data)
	}
	assert.NotContains(t, club, "content/rules.de.md")
	club["content/laws.md"] = club["content/rules.md"]
	club["content/faq.md"] = "Ask us."
	delete(club, "content/rules.md")

	built := mustBuild(t, club.small())
	assert.Empty(t, built.Warnings.Error())
	assert.Contains(t, built.Files, "laws/index.html")
	for name := range built.Files {
		assert.NotRegexp(t, "^rules/|^de/|copied", name)
	}
}

func TestAHomePageMovesThePlayer(t *testing.T) {
	t.Parallel()
	built := mustBuild(t, sources{"content/index.md": "# Welcome\n\n## New\n\n[What is new](#new), [play](/#play), [today](/#daily)"}.small())
	assert.Empty(t, built.Warnings.Error())
	home := built.file(t, "index.html")
	assert.Contains(t, home, `<a href="#new">What is new</a>, <a href="play/">play</a>, <a href="play/#daily">today</a>`)
	assert.Contains(t, home, `<a href="play/">Play Spider Solitaire</a>`)
	assert.Contains(t, home, `data-to="play/" data-only-games`)
	assert.Contains(t, built.file(t, "play/index.html"), `data-root="../"`)
	assert.Contains(t, built.file(t, "rules/index.html"), `href="../play/#deal=1-617"`)

	var manifest struct {
		StartURL  string `json:"start_url"`
		Scope     string
		Shortcuts []struct{ Name, URL string }
	}
	require.NoError(t, json.Unmarshal(built.Files[plan.ManifestFile], &manifest))
	assert.Equal(t, "{./play/ ./ [{Today’s deal ./play/#daily} {New game ./play/#new}]}", fmt.Sprint(manifest))
}

func TestNamesThatOtherToolsGiveMeaningTo(t *testing.T) {
	t.Parallel()
	built := mustBuild(t, sources{
		"content/news/README.md": "+++\ntitle = \"Club news\"\n+++\n",
		"content/404.md":         "# Lost\n\nTry [the rules](rules.md).",
	}.small())
	assert.Contains(t, built.file(t, "news/index.html"), "<h1>Club news</h1>")
	assert.Contains(t, built.file(t, "news/readme/index.html"), `data-to="../../news/"`)
	assert.Contains(t, built.file(t, "404.html"), `<a href="/rules/">the rules</a>`)
	assert.NotContains(t, built.Files, "404/index.html")
}

func TestAliases(t *testing.T) {
	t.Parallel()
	built := mustBuild(t, sources{
		"content/join.md": "---\naliases: [/members/, old.html, /faq/, \"https://example.com/\"]\n---\n## Fees",
		"content/a.md":    "[Fees](/members/#fees)",
	}.small())
	assert.Contains(t, built.file(t, "members/index.html"), `url=../join/`)
	assert.Contains(t, built.file(t, "old.html"), `url=join/`)
	assert.Contains(t, built.file(t, "a/index.html"), `href="../join/#fees"`)
	assert.Contains(t, built.file(t, "faq/index.html"), "<h1>Questions</h1>")
	assert.Contains(t, built.Warnings.Error(), "there is already something at /faq/")
	assert.Contains(t, built.Warnings.Error(), "it is not a path in the site")
}

func TestDatedPagesGetAnIndexAndAFeed(t *testing.T) {
	t.Parallel()
	built := mustBuild(t, sources{
		"content/site.yaml":             "base_url: https://example.com/club/",
		"content/index.md":              "---\nlist: club news\n---\n",
		"content/club news/2025/old.md": "---\ntitle: Old\ndate: 2025-12-31 23:30:00 -0500\n---\n",
		"content/club news/cup.md":      "---\ntitle: Cup & <plate>\ndate: 2026-03-01\nimage: cup.png\n---\n[Rules](/rules/)",
		"content/club news/cup.png":     plainPNG(t, 8, 8, color.Black),
	}.small())
	assert.Empty(t, built.Warnings.Error())
	assert.Regexp(t, `(?s)<h1>Club news</h1>.*1 March 2026.*Cup &amp; &lt;plate&gt;.*31 December 2025.*Old`, built.file(t, "club-news/index.html"))
	assert.Contains(t, built.file(t, "index.html"), `<a href="club-news/cup/"`)
	cup := built.file(t, "club-news/cup/index.html")
	assert.Regexp(t, `og:image" content="https://example.com/club/[^"]*cup[^"]*\.png"`, cup)
	assert.Contains(t, cup, `type="application/atom+xml" href="../../club-news/feed.xml"`)

	var feed struct {
		Updated string `xml:"updated"`
		Entries []struct {
			Title   string `xml:"title"`
			Updated string `xml:"updated"`
			Content string `xml:"content"`
			Link    struct {
				Href string `xml:"href,attr"`
			} `xml:"link"`
		} `xml:"entry"`
	}
	require.NoError(t, xml.Unmarshal(built.Files["club-news/feed.xml"], &feed))
	require.Len(t, feed.Entries, 2)
	assert.Equal(t, "2026-03-01T00:00:00Z", feed.Updated)
	assert.Equal(t, "Cup & <plate>", feed.Entries[0].Title)
	assert.Equal(t, "https://example.com/club/club-news/cup/", feed.Entries[0].Link.Href)
	assert.Contains(t, feed.Entries[0].Content, `href="https://example.com/club/rules/"`)
	assert.Equal(t, "2025-12-31T23:30:00-05:00", feed.Entries[1].Updated)
}

func TestAFeedsReadersGetEachPostOnce(t *testing.T) {
	t.Parallel()
	const post = "date: 2026-03-01\n---\n"
	ids := func(club sources) []string {
		return regexp.MustCompile(`<id>.*</id>`).FindAllString(mustBuild(t, club.small()).file(t, "news/feed.xml"), -1)
	}
	for _, base := range []string{"", "base_url: https://example.com/\n"} {
		want := ids(sources{source.SettingsFile: base + "title: Club", "content/news/a.md": "---\n" + post})
		require.Len(t, want, 2)
		assert.Equal(t, want, ids(sources{source.SettingsFile: base + "title: Society", "content/news/c.md": "---\naliases: [/cup/, a.md, /news/b/]\n" + post}))
	}
}

func TestAFeedFollowsChangesAndHasWholeURLs(t *testing.T) {
	t.Parallel()
	built := mustBuild(t, sources{
		source.SettingsFile:   "base_url: https://example.com/\nraw_html: true",
		"content/news/new.md": "---\ndate: 2026-03-02\n---\n",
		"content/news/old.md": "---\ndate: 2026-03-01\nlastmod: 2026-04-01\n---\n<img srcset='a.svg 1x, a.svg 2x'> <video poster=a.svg></video> <a href='#top'>a</a>",
		"content/news/a.svg":  "<svg/>",
	}.small())
	feed := html.UnescapeString(built.file(t, "news/feed.xml"))
	assert.Regexp(t, `(?s)<updated>2026-04-01.*<updated>2026-03-02.*<published>2026-03-01.*<updated>2026-04-01`, feed)
	assert.Regexp(t, `srcset="https://example.com/hashed/a-\w+.svg 1x, https://example.com/hashed/a-\w+.svg 2x"`, feed)
	assert.Contains(t, feed, `poster="https://example.com/news/a.svg"`)
	assert.Contains(t, feed, `href="https://example.com/news/old/#top"`)
	assert.Contains(t, built.file(t, "sitemap.xml"), "<lastmod>2026-04-01")
}

func TestLayoutsListPagesAndReadFrontMatter(t *testing.T) {
	t.Parallel()
	built := mustBuild(t, sources{
		"layouts/team.html":   `<!doctype html>{{.Params.motto}}:{{range .Pages "team"}} {{.Title}}={{.Params.role}}@{{.URL}}{{end}}`,
		"content/team.md":     "---\nlayout: team\nmotto: <Play>\nmoto: slip\n---\n",
		"content/team/al.md":  "---\nweight: 9\nrole: chair\n---\n",
		"content/team/bea.md": "---\nweight: 8\n---\n",
	}.small())
	assert.Contains(t, built.file(t, "team/index.html"), "&lt;Play&gt;: bea=@../team/bea/ al=chair@../team/al/")
	require.Len(t, built.Warnings, 1)
	assert.Contains(t, built.Warnings.Error(), `unknown key "moto"`)
}

func TestALongNavigationIsNotOnEveryPage(t *testing.T) {
	t.Parallel()
	club := sources{}
	for n := range plan.MaxNavigation {
		club[fmt.Sprintf("content/p%d.md", n)] = fmt.Sprintf("---\nweight: %d\n---\n", 10+n)
	}
	built := mustBuild(t, club.small())
	_, nav, _ := strings.Cut(built.file(t, "p50/index.html"), `class="chapters"`)
	nav, _, _ = strings.Cut(nav, "</nav>")
	assert.Equal(t, 10, strings.Count(nav, "<a "))
	assert.Regexp(t, `(?s)Rules.*p49.*aria-current="page">p50.*p51`, nav)
	assert.Contains(t, built.Warnings.Error(), "over 100 pages have a weight")
}

// Until every page has been rendered, other pages' anchors and the tool's own files are not known.
func TestASharingImageIsCheckedAgainstTheFinishedSite(t *testing.T) {
	t.Parallel()
	faults := faultsOf(t, sources{
		"content/site.yaml": "base_url: https://example.com/",
		"content/a.md":      "---\nimage: z.md#prise\n---\n",
		"content/b.md":      "---\nimage: gone.png\n---\n[Map](/sitemap.xm)",
		"content/z.md":      "# Cup\n\n## Prize",
	}.small())
	assert.Contains(t, faults, "the image is ignored, as there is no file at /gone.png")
	assert.Contains(t, faults, `Did you mean "#prize"?`)
	assert.Contains(t, faults, `Did you mean "/sitemap.xml"?`)
}

func TestTheListOfCopiedPagesAsWindowsSavesIt(t *testing.T) {
	t.Parallel()
	for _, list := range []string{"\ufefffaq.md\r\n", "\xff\xfef\x00a\x00q\x00.\x00m\x00d\x00"} {
		assert.NotContains(t, mustBuild(t, sources{plan.CopiedFile: list}.small()).Files, "faq/index.html", "%q", list)
	}
}

// Run with -race, this shows whether a page touches another that is being worked on.
func TestPagesThatReadEachOtherInEveryLanguage(t *testing.T) {
	t.Parallel()
	club := sources{
		source.SettingsFile: "languages: [de, fr, ja]",
		"content/cup.svg":   `<svg width="3" height="2"/>`,
		"layouts/post.html": `<!doctype html>{{.Asset "icons/favicon.svg"}} {{range .Pages "news"}}{{.Title}}:{{.Params.tags}}:{{.Image}}:{{.LongDate}} {{end}}{{.Content}}`,
	}
	for n := range 8 {
		club[fmt.Sprintf("content/news/%d.md", n)] = fmt.Sprintf(
			"---\nlayout: post\ndate: 2026-01-0%d\ntags: [a, {b: c}]\nimage: ../cup.svg\n---\n# Post %d\n\n## Part\n\n![](../cup.svg) [Next](%d.md#part) [Feed](feed.xml)", n+1, n, (n+1)%8)
	}
	built := mustBuild(t, club.small())
	for _, prefix := range []string{"", "de/", "fr/", "ja/"} {
		assert.Regexp(t, `Post 7:\[a map\[b:c\]\]:[./]+cup.svg:.*Post 0:`, built.file(t, prefix+"news/3/index.html"))
		assert.Contains(t, built.file(t, prefix+"news/3/index.html"), `../`+prefix+`news/feed.xml">Feed`)
	}
}

func TestABuiltInPageGivesWayToThePublishersHTML(t *testing.T) {
	t.Parallel()
	built := mustBuild(t, sources{"static/faq/index.html": "Mine"}.small())
	assert.Regexp(t, "^Mine", built.file(t, "faq/index.html"))
	assert.Contains(t, built.file(t, "rules/index.html"), `href="../faq/"`)
}
