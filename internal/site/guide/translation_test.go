package guide_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/markdown"
)

func fence(lines ...string) string {
	return "```spider\n" + strings.Join(append(lines, "```\n\n"), "\n")
}

func translate(t *testing.T, original, source string) (output, faults string) {
	page := newPage(source)
	page.Original = &markdown.Original{Source: &fault.Text{File: "original.md", Bytes: []byte(original)}}
	return string(newRenderer(t, read(t, "testdata/measurements.json")).Render(page)), page.Log.List().Error()
}

func TestATranslationShowsTheOriginalsDiagrams(t *testing.T) {
	const table = "position: ??:8S/7H/9S\nmoves: 2-1"
	original := fence(table, "caption: One") + fence("deal: 1-617", "caption: Two")
	want, _ := render(newRenderer(t, nil), fence(table, "caption: Eins")+fence("deal: 1-617"))

	for _, source := range []string{
		fence("caption: Eins") + fence(),
		fence("Position: ??:8s/7h/9s", "moves: 2-1x1", "caption: Eins") + fence("deal: 1-617"),
	} {
		output, faults := translate(t, original, source)
		assert.Empty(t, faults)
		assert.Equal(t, want, output)
	}

	for source, want := range map[string]string{
		fence("caption: Eins"): "page.md:1:4: error: the count of diagrams is 1 here and 2 in original.md",
		fence(table):           "page.md:1:4: warning: the count of diagrams is 1 here and 2 in original.md",
		"Text":                 "warning: the count of diagrams is 0 here",
		fence("position: ??:8S/7H/9S", "moves: 1-3") + fence(): "page.md:1:4: warning: this differs from diagram 1 of original.md",
	} {
		_, faults := translate(t, original, source)
		assert.Contains(t, faults, want)
	}
	_, faults := translate(t, fence("deal: 3-1"), fence("caption: Eins"))
	assert.Contains(t, faults, "error: diagram 1 of original.md, which this one shows, is at fault")
}

func TestATranslationThatLosesADirectiveIsTold(t *testing.T) {
	_, faults := translate(t, "{{start 1}}\n{{start 2}}\n", "{{ start\u00a0 1 }}\n")
	assert.Contains(t, faults, "warning: {{start 2}} is in original.md, but not here")
	assert.NotContains(t, faults, "{{start 1}} is")

	_, faults = translate(t, "Won {{number fair.4.won}} at {{number habits.level}}.\n", "440 bei {{number habits.suits}} Farben.\n")
	assert.Contains(t, faults, "warning: {{number fair.4.won}} is in original.md, but not here")
	assert.NotContains(t, faults, "habits.level")
}
