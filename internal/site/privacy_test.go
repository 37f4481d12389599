package site

import (
	"encoding/base64"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/site/assets"
)

func located(t *testing.T, name string) string {
	data, err := os.ReadFile("assets/testdata/" + name)
	require.NoError(t, err)
	return string(data)
}

var embedded = regexp.MustCompile(`base64,([A-Za-z0-9+/]+)`)

// hasEXIF looks into data URLs too, at any depth.
func hasEXIF(data []byte) bool {
	return strings.Contains(string(data), "Exif\x00") || slices.ContainsFunc(embedded.FindAllSubmatch(data, -1), func(match [][]byte) bool {
		inner, _ := base64.RawStdEncoding.AppendDecode(nil, match[1])
		return hasEXIF(inner)
	})
}

func TestNoPublishedPictureHasItsPosition(t *testing.T) {
	t.Parallel()
	photo := located(t, "exif.jpg")
	url := "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString([]byte(photo))
	drawing := `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="` + url + `"/></svg>`
	const settings = "logo: logo.svg\ncard_back: back.jpg\nraw_html: true\n"
	club := sources{
		"content/site.yaml": settings, "content/logo.svg": drawing, "content/back.jpg": photo,
		"content/news/cup.md":  "---\ndate: 2026-01-01\nimage: cup.jpg\n---\n![](cup.jpg) ![](plan.svg) ![](" + url + `) <img srcset="cup.jpg 2x">`,
		"content/news/cup.jpg": photo, "content/news/plan.svg": drawing,
		"static/large.JPG": photo + strings.Repeat("\x00", 300<<10), "static/misnamed.txt": photo, "static/own.html": `<img src="` + url + `">`,
		"static/icons/social.png": photo, "static/art/web.svg": drawing,
		"static/styles/custom.css": "a { background: url(../large.JPG), url(../art/web.svg), url(" + url + ") }",
		"layouts/404.html":         `<img src="` + url + `">`,
	}
	leaks := func(built *Site) (names []string) {
		for name, data := range built.Files {
			if hasEXIF(data) {
				names = append(names, name)
			}
		}
		return names
	}
	built := mustBuild(t, club.small())
	assert.Empty(t, leaks(built))
	assert.Empty(t, built.Large)
	assert.Contains(t, built.Files, "news/cup.jpg")

	club["content/site.yaml"] = settings + "keep_metadata: true\n"
	club["static/cup.heic"] = located(t, "gps.heic")
	built = mustBuild(t, club.small())
	assert.Subset(t, leaks(built), []string{"news/cup.jpg", "news/plan.svg", "news/cup/index.html", "own.html"})
}

func TestAPositionThatCannotBeRemovedIsAFault(t *testing.T) {
	t.Parallel()
	club := sources{"static/cup.mp4": located(t, "android.mp4"), "content/_drafts/cup.heic": located(t, "gps.heic")}
	faults := faultsOf(t, club.small())
	assert.Regexp(t, `(?s)^static/cup.mp4:1:1: error: this may tell where.*Export it again.*keep_metadata`, faults)
	assert.NotContains(t, faults, "heic", "what is withheld tells nothing")
}

func TestAPreviewCleansAPhotoOnce(t *testing.T) {
	t.Parallel()
	cache := new(assets.Cache)
	cleaned := func(photo string) []byte {
		options := sources{"static/a.jpg": located(t, photo)}.small()
		options.Cache = cache
		return mustBuild(t, options).Files["a.jpg"]
	}
	first := cleaned("exif.jpg")
	assert.Same(t, &first[0], &cleaned("exif.jpg")[0])
	assert.NotSame(t, &first[0], &cleaned("xmp.jpg")[0])
}

func TestNothingOfADraftIsPublished(t *testing.T) {
	t.Parallel()
	const draft = "---\ndraft: true\n---\n"
	private := sources{
		"content/Cup/index.md":      draft + "[Entrants](entrants.csv)",
		"content/Cup/entrants.csv":  "secret",
		"content/Cup/old/notes.txt": "secret",
		"content/Cup/sub.md":        "---\ndate: 2026-01-01\n---\nsecret [Fees](/fees.pdf)",
		"content/Cup/sub.de.md":     "secret",
		"content/plate.md":          draft,
		"content/plate/deep/sub.md": "secret",
		"content/nur/index.de.md":   draft,
		"content/nur/list.txt":      "secret",
		"content/_drafts/idea.md":   "secret",
		"content/_drafts/idea.txt":  "secret",
		"content/jekyll.md":         "---\npublished: false\n---\nsecret",
		"content/jekyll.de.md":      "[secret](gebühren.pdf)",
		"content/gebühren.pdf":      "secret",
		"content/toml.md":           "+++\ndraft = true\n+++\nsecret",
		"content/news/soon.md": "---\ndraft: true\ndate: 2027-01-01\naliases: [/secret/]\nimage: soon.png\n---\n[secret](results.pdf) ![[wiki.png]] " +
			"[a](https://example.com/whole.pdf) [b](both.pdf) ![c](shown.svg) [d](/robots.txt) [e](/table.csv)",
		"content/news/results.pdf": "secret", "content/news/soon.png": "secret", "content/news/wiki.png": "secret",
		"static/fees.pdf": "secret", "static/whole.pdf": "secret",
		"content/w.md.old": draft + "secret", "content/y.mdx": draft + "[secret](y.pdf)", "content/y.pdf": "secret",
		"static/z.txt": "\ufeff---\r\nDraft: yes\r\ntitle: a: b\r\n---\r\nsecret",
	}
	old := sources{"content/rules.md.1": "<!-- secret -->", "content/site copy.yaml": "# secret"}
	club := private.with(old).with(sources{
		"content/site.yaml":     "base_url: https://example.com/\nlanguages: [de]",
		"content/news/now.md":   "---\ndate: 2026-01-01\n---\n[Open](both.pdf) ![](shown.svg)",
		"content/news/both.pdf": "open", "content/news/shown.svg": "<svg/>", "content/news/unlinked.pdf": "open",
		"static/robots.txt": "open", "static/table.csv": "open", "static/own.html": `<a href="table.csv">`,
	})
	built := mustBuild(t, club.small())
	for name, data := range built.Files {
		assert.NotRegexp(t, "(?i)cup|plate|drafts|^jekyll|toml|soon|secret", name)
		assert.NotContains(t, string(data), "secret", name)
	}
	var withheld []string
	for name := range private.with(old) {
		withheld = append(withheld, name)
	}
	assert.ElementsMatch(t, withheld, built.Withheld)

	options := club.with(sources{"content/news/soon.md": draft}).small()
	options.Drafts = true
	built = mustBuild(t, options)
	assert.Contains(t, built.Files, "Cup/entrants.csv")
	assert.Contains(t, built.Files, "cup/sub/index.html")

	faults := faultsOf(t, club.with(sources{"content/a.md": "[Who](Cup/entrants.csv) [How](Cup/sub.md)"}).small())
	assert.Contains(t, faults, "content/a.md:1:7: error: dead link: /Cup/entrants.csv is withheld")
	assert.Contains(t, faults, "error: dead link: the page at /cup/sub/ is a draft")
}

func TestASlipDoesNotPublishADraft(t *testing.T) {
	t.Parallel()
	for _, page := range []string{"---\ndrafts: true\n---\n", "---\npubished: no\n---\n", "—\ntitle: A\ndraft: true\n—\n", "draft: true\n---\n"} {
		assert.Regexp(t, "error: .* so the page would be published", faultsOf(t, sources{"content/a.md": page}.small()), page)
	}
	mustBuild(t, sources{"content/a.md": "---\ncraft: weaving\n---\n", "content/b.md": "```\ndraft: true\n```\n"}.small())
}

func TestAnOldBuildAmongTheSourcesIsNotPublished(t *testing.T) {
	t.Parallel()
	built := mustBuild(t, sources{"content/dist/.spinneret-files.json": "[]", "content/dist/secret/index.html": ""}.small())
	assert.NotContains(t, built.Files, "dist/secret/index.html")
	assert.ErrorContains(t, built.Warnings, "content/dist:1:1: warning: skipped, as a build wrote this folder")
}
