package guide_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/play/lesson"
)

func TestAPlayableTableMayBeALesson(t *testing.T) {
	id := lesson.All()[0].ID
	output, _ := render(newRenderer(t, nil), "{{play lesson="+id+"}}")
	assert.Contains(t, output, `<iframe src="/#lesson=`+id+`"`)
	_, page := render(newRenderer(t, nil), "{{play lesson="+id+"s}}")
	assert.ErrorContains(t, page.Log.List(), fmt.Sprintf("Did you mean %q?", id))
}

func TestDiagramsAndDirectivesAreLimitedByPage(t *testing.T) {
	for _, widget := range []string{fence("position: AS/2S"), "{{start 1}}\n"} {
		output, page := render(newRenderer(t, nil), strings.Repeat(widget, 1000))
		assert.Empty(t, page.Log.List())
		assert.GreaterOrEqual(t, strings.Count(output, `data-face="AS"`), 1000)

		output, page = render(newRenderer(t, nil), strings.Repeat(widget, 1001))
		assert.Empty(t, output)
		assert.ErrorContains(t, page.Log.List(), "more than 1000 diagrams and directives in one page")
	}
}

func BenchmarkDiagrams(b *testing.B) {
	for _, count := range []int{100, 1000} {
		source := strings.Repeat(fence("position: ??:9S8S7H6H/TH/8S", "refused: 1-2x4", "moves: 1-3x2 1-2x2"), count)
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			b.ReportAllocs()
			for renderer := newRenderer(b, nil); b.Loop(); {
				_, page := render(renderer, source)
				require.Empty(b, page.Log.List())
			}
		})
	}
}
