package site

import (
	"maps"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
)

func diagramOf(lines ...string) string {
	return "```spider\n" + strings.Join(lines, "\n") + "\n```\n\n"
}

var (
	englishTips = "# Tips\n\n## Gaps\n\n" + diagramOf("position: KS/", "caption: A gap") +
		"## Runs\n\n" + diagramOf("position: 9H8H/TH", "moves: 1-2x2", "caption: A run")
	germanGaps = "## Lücken\n\n" + diagramOf(`caption: Eine "Lücke"`)
	germanRuns = "## Folgen\n\n" + diagramOf("caption: Eine Folge")
	germanTips = "# Tipps\n\n" + germanGaps + germanRuns
)

func TestATranslationNeedsOnlyItsWords(t *testing.T) {
	t.Parallel()
	const link = "\n\n[→](tips.md#runs)\n"
	built := mustBuild(t, sources{
		"content/site.yaml": "languages: [de]\n",
		"content/tips.md":   englishTips, "content/tips.de.md": germanTips,
		"content/club.md": "# Club" + link, "content/club.de.md": "# Verein" + link,
	}.small())

	assert.Contains(t, built.file(t, "de/club/index.html"), `href="../../de/tips/#runs"`)
	german, faces := built.file(t, "de/tips/index.html"), regexp.MustCompile(`data-face="\w+"`)
	assert.Regexp(t, `<span id="runs"[^>]*></span>Folgen`, german)
	assert.Contains(t, german, "Eine „Lücke“")
	assert.Contains(t, german, `data-face="9H"`)
	assert.Equal(t, faces.FindAllString(built.file(t, "tips/index.html"), -1), faces.FindAllString(german, -1))
}

func TestADiagramMarksTheWordsThatItsLanguageLacks(t *testing.T) {
	t.Parallel()
	built := mustBuild(t, sources{
		"content/site.yaml": "languages: [ko]\n",
		"messages/ko.json":  `{"guide.diagram-result": "결과"}`,
		"content/a.ko.md":   diagramOf("position: ??:7S/8S", "moves: 1-2"),
	}.small())
	page := built.file(t, "ko/a/index.html")
	assert.Contains(t, page, "<b>결과</b>")
	assert.Regexp(t, `<span lang="en[-\w]*" dir="ltr">One card turned up.</span>`, page)
}

func TestAnEditedCopyOfOurTranslationKeepsItsDiagramsAndAnchors(t *testing.T) {
	t.Parallel()
	build := func(edited string) (*Site, error) {
		options := sources{
			"content/site.yaml":  "language: de\nlanguages: [fr]\n",
			"content/tips.md":    edited,
			"content/tips.fr.md": "# Astuces\n\n## Cercle\n\n## Suites\n\n" + diagramOf("caption: Une suite"),
			"content/club.md":    "# Verein\n\n[→](tips.md#runs) [→](tips.fr.md#runs)\n",
		}.small()
		builtin := maps.Clone(smallBuiltin())
		builtin["content/tips.md"], builtin["content/tips.de.md"] = &fstest.MapFile{Data: []byte(englishTips)}, &fstest.MapFile{Data: []byte(germanTips)}
		options.Builtin = builtin
		return Build(t.Context(), options)
	}

	built, err := build("# Tipps\n\n## Bei uns\n\n" + germanRuns)
	if assert.NoError(t, err) {
		for _, name := range []string{"tips/index.html", "fr/tips/index.html"} {
			assert.Contains(t, built.file(t, name), `data-face="9H"`)
			assert.NotContains(t, built.file(t, name), `data-face="KS"`)
		}
	}
	_, err = build("# Tipps\n\n## Bei uns\n\n" + strings.Replace(germanRuns, "Eine", "Unsere", 1))
	assert.ErrorContains(t, err, "nothing says which table this caption is for")
}

func TestADiagramTakesItsTableFromItsDeal(t *testing.T) {
	t.Parallel()
	page := mustBuild(t, sources{"content/a.md": diagramOf("deal: wisp-4-24")}.small()).file(t, "a/index.html")
	assert.Equal(t, 7, strings.Count(page, `<div class="column">`))
	assert.Regexp(t, `href="../#position=[^"]*&amp;game=wisp"`, page)
}
