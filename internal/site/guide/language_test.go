package guide_test

import (
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"

	"github.com/spinneret/spinneret/internal/message/catalogue"
	"github.com/spinneret/spinneret/internal/message/messagetest"
	"github.com/spinneret/spinneret/internal/site/source"
)

func renderIn(t *testing.T, sources catalogue.Sources, text string) string {
	t.Helper()
	page := newPage(text)
	messages, err := sources.Compile()
	require.NoError(t, err)
	page.Language = &source.Language{Messages: messages}
	output := newRenderer(t, read(t, "testdata/measurements.json")).Render(page)
	require.Empty(t, page.Log.List().Error())
	return string(output)
}

func TestAllThatIsGeneratedComesFromTheCatalogue(t *testing.T) {
	text := "> [!TIP]\n> 1[^1]\n\n- [x] 2\n\n[^1]: {{number habits.level}}\n\n"
	for _, name := range []string{"diagram", "chart", "start", "play"} {
		for _, f := range readFixtures(t, filepath.Join("testdata", name+".txt")) {
			if strings.HasPrefix(f.gives, "<figure") || strings.Contains(f.gives, `class="start"`) {
				for line := range strings.Lines(f.source + "\n") {
					if !strings.Contains(strings.ToLower(line), "caption") {
						text += line
					}
				}
			}
		}
	}
	texts := 0
	for tokens := html.NewTokenizer(strings.NewReader(renderIn(t, messagetest.Pseudo(), text))); tokens.Next() != html.ErrorToken; {
		token := tokens.Token()
		if token.Type == html.TextToken && strings.TrimSpace(token.Data) != "" {
			texts++
			assert.NotRegexp(t, `[A-Za-z{}]`, token.Data)
		}
		for _, attribute := range token.Attr {
			if attribute.Key == "aria-label" || attribute.Key == "title" {
				assert.NotRegexp(t, `[A-Za-z{}]`, attribute.Val)
			}
		}
	}
	assert.Greater(t, texts, 50)
}

func TestFiguresFollowTheLanguage(t *testing.T) {
	const text = "{{number solver.4.deals}}; {{number fair.1.rate}}\n\n{{chart hurts}}"
	for locale, want := range map[string][]string{
		"en-GB": {"31,999; 97.5%", "1,000 deals", "−8.2 to −1.8", ">+15<"},
		"de":    {"31.999; 97,5\u00a0%", "1.000 deals", "−8,2 to −1,8"},
		"ru":    {"31\u00a0999; 97,5\u00a0%"},
		"ar":    {"31,999; 97.5", "\u200e−8.2 to \u200e−1.8", "\u200e+15"},
	} {
		sources := maps.Clone(messagetest.Sources())
		sources[catalogue.LocaleID] = locale
		output := html.UnescapeString(renderIn(t, sources, text))
		for _, figure := range want {
			assert.Contains(t, output, figure, locale)
		}
		assert.NotRegexp(t, `(x1|cx|width)="\d+,`, output, "the drawing's own numbers stay as SVG reads them")
	}
}

func TestAQuestionMayEndInItsOwnScriptsMark(t *testing.T) {
	_, page := render(newRenderer(t, nil), "{{faq}}\n\n## 勝てますか？\n\nはい。\n\n## هل أفوز؟\n\nنعم.\n")
	require.Len(t, page.StructuredData, 1)
	assert.Len(t, page.StructuredData[0].(map[string]any)["mainEntity"], 2)
}
