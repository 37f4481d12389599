package site

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"image"
	"image/jpeg"
	"io/fs"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/spinneret/spinneret"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/source"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryBuiltInTitleNamesItsGame(t *testing.T) {
	t.Parallel()
	// The stem that each language's name for the game, or for another of its family, keeps when it is declined.
	stems := map[string]string{"ar": "عنكبوت", "ja": "スパイダー", "pl": "Pająk", "ru": "Паук", "zh": "蜘蛛"}
	pages, err := fs.Glob(spinneret.Files, "content/*.md")
	require.NoError(t, err)
	for _, page := range pages {
		text, _ := fs.ReadFile(spinneret.Files, page)
		front, _ := source.ReadFrontMatter(&fault.Text{Bytes: text}, &fault.Log{})
		name, code, _ := strings.Cut(strings.TrimSuffix(page, ".md"), ".")
		original, _ := fs.ReadFile(spinneret.Files, name+".md")
		stem := cmp.Or(stems[code], "Spider")
		assert.Contains(t, front.Description, stem, page)
		if !bytes.Contains(original, []byte("group: games")) { // those go by their own names
			assert.Contains(t, front.Title, stem, page)
		}
	}
}

func TestTheHeaderGroupsPagesAndListsTheNews(t *testing.T) {
	t.Parallel()
	built := mustBuild(t, sources{
		"content/a.md":      "---\ntitle: All about us\nshort_title: About\nweight: 3\ngroup: The club\n---\n",
		"content/b.md":      "---\ntitle: Join\nweight: 9\ngroup: The club\n---\n",
		"content/c.md":      "---\ntitle: Cups\nweight: 5\n---\n",
		"content/news/n.md": "---\ntitle: A post\ndate: 2026-01-05\n---\n",
	}.small())
	page := built.file(t, "a/index.html")
	_, nav, _ := strings.Cut(page, `<nav class="chapters"`)
	nav, _, _ = strings.Cut(nav, "</nav>")
	words := strings.Fields(regexp.MustCompile(`^[^>]*>|<[^>]*>`).ReplaceAllString(nav, " "))
	assert.Equal(t, "Rules Questions The club About Join Cups News", strings.Join(words, " "))
	assert.Contains(t, nav, "data-current><summary>The club")
	assert.Contains(t, page, "<title>All about us · ")
}

func TestAHeaderThatWouldWrapStaysBehindItsButton(t *testing.T) {
	t.Parallel()
	files := sources{}
	assert.Contains(t, mustBuild(t, files.small()).file(t, "faq/index.html"), "data-fits")
	for i := range 8 {
		files[fmt.Sprintf("content/p%d.md", i)] = "---\ntitle: A page\nweight: 5\n---\n"
	}
	assert.NotContains(t, mustBuild(t, files.small()).file(t, "faq/index.html"), "data-fits")
}

func TestAListShowsEachPagesPictureSmall(t *testing.T) {
	t.Parallel()
	var photo bytes.Buffer
	require.NoError(t, jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 1600, 1200)), nil))
	built := mustBuild(t, sources{
		"content/news/cup.jpg": photo.String(),
		"content/news/a.md":    "---\ndate: 2026-01-05\nimage: cup.jpg\n---\n",
		"content/news/b.md":    "---\ndate: 2026-01-06\n---\n![The cup](cup.jpg)\n",
		"content/news/c.md":    "---\ndate: 2026-01-07\n---\n",
	}.small())
	shown := regexp.MustCompile(`<img src="\.\./([^"]+)"`).FindAllStringSubmatch(built.file(t, "news/index.html"), -1)
	require.Len(t, shown, 2)
	size, err := jpeg.DecodeConfig(strings.NewReader(built.file(t, shown[0][1])))
	require.NoError(t, err)
	assert.Equal(t, 320, size.Width)
}

func TestOnlyOurOwnTranslationsAreCalledModelTranslated(t *testing.T) {
	t.Parallel()
	built := mustBuild(t, sources{
		"content/site.yaml":  "languages: [de]",
		"content/club.md":    "# The club",
		"content/club.de.md": "# Der Verein",
	}.small())
	assert.Contains(t, built.file(t, "de/rules/index.html"), "translation-note")
	assert.NotContains(t, built.file(t, "de/club/index.html"), "translation-note")
}

func TestAnotherToolsBlogBuildsWithWarnings(t *testing.T) {
	t.Parallel()
	post := "---\nlayout: post\ndate: 2026-01-05\n---\nSee [the score](../rules.md/#scoring).\n"
	built := mustBuild(t, sources{
		"content/news/a.md": post, "content/news/b.md": post, "content/news/d.md": post, "content/news/e.md": post,
		"content/news/c.md": "---\ndate: " + time.Now().AddDate(0, 4, 0).Format(time.DateOnly) + "\n---\n",
	}.small())
	warnings := built.Warnings.Error()
	assert.Equal(t, 1, strings.Count(warnings, `there is no layout "post"`), warnings)
	assert.Contains(t, warnings, "content/news/c.md:2:7: warning: this date is in the future")
	assert.Contains(t, built.file(t, "news/a/index.html"), `href="../../rules/#scoring"`)
}

func TestALargeSitemapIsAnIndexOfSeveral(t *testing.T) {
	t.Parallel()
	files := sitemaps("https://example.org/", []sitemapEntry{{Location: "a"}, {Location: "b"}, {Location: "c"}}, 2)
	read := func(name string) (file struct {
		Parts []string `xml:"sitemap>loc"`
		Pages []string `xml:"url>loc"`
	}) {
		require.NoError(t, xml.Unmarshal(files[name], &file))
		return file
	}
	assert.Equal(t, []string{"https://example.org/sitemap-1.xml", "https://example.org/sitemap-2.xml"}, read("sitemap.xml").Parts)
	assert.Equal(t, []string{"a", "b", "c"}, append(read("sitemap-1.xml").Pages, read("sitemap-2.xml").Pages...))
}

func TestAHostsLimitsAreMetOrNamed(t *testing.T) {
	t.Parallel()
	var origins []string
	for i := range 80 {
		origins = append(origins, fmt.Sprintf("https://branch-%d.club.example", i))
	}
	list := "[" + strings.Join(origins, ", ") + "]"
	assert.Empty(t, mustBuild(t, sources{"content/site.yaml": "allow: {images: " + list + "}"}.small()).Warnings)

	faults := faultsOf(t, sources{"content/site.yaml": "framed_by: " + list, "content/film.bin": strings.Repeat("0", 30<<20)}.small())
	assert.Contains(t, faults, "a line of _headers has")
	assert.Contains(t, faults, "content/film.bin:1:1: warning: /film.bin has 30 MiB")
}
