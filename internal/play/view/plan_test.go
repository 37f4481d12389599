package view

import (
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
	"github.com/spinneret/spinneret/internal/play/geometry"
)

func TestAnArrowLeavesTheHeadOfItsCardsAndCrossesNoIndex(t *testing.T) {
	shape := regexp.MustCompile(`^M(\d+),(\d+)m.*Q\d+,(\d+) .*Q(\d+),\d+ \d+,\d+V(\d+)M`)
	for _, rules := range game.AllRules() {
		for _, covered := range []float64{0, 70} {
			b := game.Deal{Rules: rules, Suits: 4, Number: 77}.Board()
			layout := geometry.Layout{Columns: b.Width(), Width: 386, Height: 330, CardWidth: 36, CardHeight: 60, Covered: covered}
			for turn := 0; turn < 80 && len(b.Moves()) > 0; turn++ {
				pen, moves := sketch{layout, b}, b.Moves()
				for _, m := range moves {
					if m == game.DealRow {
						continue
					}
					var at []float64
					for _, text := range shape.FindStringSubmatch(pen.arrow(m))[1:] {
						n, _ := strconv.ParseFloat(text, 64)
						at = append(at, n)
					}
					x, y, floor, endX, tip := at[0], at[1], at[2], at[3], at[4]
					head := b.Height(m.From) - m.Count
					require.InDelta(t, pen.top(m.From, head), y, layout.IndexHeight()/2+1)
					require.InDelta(t, layout.Width/float64(b.Width())/2, max(x-layout.Left(m.From)-18, layout.Left(m.From)+18-x), 1.5, "it runs between two columns")
					require.InDelta(t, layout.Left(m.To)+18, endX, 1)
					indexEnd := func(column int) float64 { return pen.top(column, b.Height(column)-1) + layout.IndexHeight() }
					require.Greater(t, tip, indexEnd(m.To))
					require.Less(t, floor, layout.Height-covered)
					for column := min(m.From, m.To) + 1; column < max(m.From, m.To); column++ {
						require.Greater(t, floor, indexEnd(column))
					}
				}
				b, _, _ = b.Play(moves[(turn*7)%len(moves)])
			}
		}
	}
}
