package assets

import (
	"fmt"
	"image"
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestADarkLogoWithTextIsDrawnAndGetsAPlate(t *testing.T) {
	const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100">%s</svg>`
	table := color.RGBA{0x1d, 0x34, 0x61, 0xff}
	for text, lost := range map[string]bool{
		`<text x="100" y="70" font-size="60" text-anchor="middle" fill="#123">RCC</text>`:                               true,
		`<g style="font-size:60px"><text style="text-anchor:middle"><tspan x="100" y="70">RCC</tspan></text></g>`:       true,
		`<text x="100" y="70" font-size="60" text-anchor="middle" font-family="Georgia, serif" fill="white">RCC</text>`: false,
	} {
		logo, err := readSVG(fmt.Appendf(nil, svg, text))
		require.NoError(t, err)
		require.NoError(t, logo.undrawable, text)
		assert.Equal(t, lost, logo.isLostOn(table), text)

		var inked image.Rectangle
		for y := range logo.pixels.Rect.Dy() {
			for x := range logo.pixels.Rect.Dx() {
				if logo.pixels.RGBAAt(x, y).A > 0 {
					inked = inked.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
		assert.InDelta(t, drawnSize/2, (inked.Min.X+inked.Max.X)/2, 12, "centred: %s", text)
		assert.InDelta(t, drawnSize*70/200, inked.Max.Y, 5, "on its baseline: %s", text)
	}

	for fill, lost := range map[string]bool{"#000": true, "#fff": false} {
		logo, err := readSVG(fmt.Appendf(nil, svg, `<filter/><rect width="9" height="9" fill="`+fill+`"/>`))
		require.NoError(t, err)
		require.Error(t, logo.undrawable)
		assert.Equal(t, lost, logo.isLostOn(table), fill)
	}
}
