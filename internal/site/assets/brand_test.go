package assets

import (
	"encoding/hex"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestContrastIsWCAGs(t *testing.T) {
	assert.InDelta(t, 21, Contrast(black, white), 0.001)
	assert.InDelta(t, 4.54, Contrast(white, color.RGBA{0x76, 0x76, 0x76, 0xff}), 0.005)
}

func TestDerivedColoursCanBeRead(t *testing.T) {
	colours := func(css string) (all []color.RGBA) {
		for _, written := range regexp.MustCompile(`#\w{6}`).FindAllString(css, -1) {
			rgb, _ := hex.DecodeString(written[1:])
			all = append(all, color.RGBA{rgb[0], rgb[1], rgb[2], 0xff})
		}
		return all
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		c := color.RGBA{uint8(random.Uint32()), uint8(random.Uint32()), uint8(random.Uint32()), 0xff}
		tokens := colours(tableTokens(c))
		assert.GreaterOrEqual(t, Contrast(tokens[0], darkest), readable, c)
		assert.GreaterOrEqual(t, Contrast(tokens[2], lightest), readable, c)
		assert.GreaterOrEqual(t, Contrast(colours(accentTokens(c))[0], c), readable, c)
	}
}

// Each is a red square in the right half, as an editor writes it.
func TestDrawingsAsEditorsSaveThem(t *testing.T) {
	const open = `<svg xmlns="http://www.w3.org/2000/svg" `
	for name, svg := range map[string]string{
		"offset box": open + `viewBox="-10,-5,20,10"><rect y="-5" width="10" height="10" fill="red"/></svg>`,
		"no box":     open + `width="20px" height="10"><rect x="10" width="10" height="10" fill="red"/></svg>`,
		"stroke":     open + `viewBox="0 0 20 10"><path d="M10 5h10" stroke="red" stroke-width="10"/></svg>`,
		"Illustrator": `<?xml version="1.0" encoding="iso-8859-1"?><!-- Generator -->` + open + `x="0px" viewBox="0 0 20 10" xml:space="preserve">
			<style type="text/css">
				.st0{fill:#FF0000;}
			</style><rect x="10" class="st0" width="10" height="10"/></svg>`,
		"Inkscape": open + `xmlns:s="urn:editor" width="20mm" height="100%" viewBox="0 0 20 10"><s:namedview s:opacity="x"/><defs id="d"/>
			<metadata><s:rdf/></metadata><g style="display:none"><text>Sketch</text></g>
			<g transform="translate(10)"><rect style="fill:#ff0000;stroke:none" width="10" height="10"/></g></svg>`,
	} {
		p, err := readSVG([]byte(svg))
		require.NoError(t, err, name)
		require.NoError(t, p.undrawable, name)
		assert.Equal(t, image.Pt(512, 256), p.pixels.Rect.Size(), name)
		assert.Equal(t, color.RGBA{0xff, 0, 0, 0xff}, p.pixels.RGBAAt(500, 10), name)
		assert.Zero(t, p.pixels.RGBAAt(240, 128), name)
		assert.True(t, p.isLostOn(color.RGBA{0xc0, 0, 0, 0xff}), name)
		assert.False(t, p.isLostOn(black), name)
	}
	for _, svg := range []string{"", "<html></html>", `<svg viewBox="0 0 1 1"/>`, open + `/>`, open + `viewBox="0 0 1 1"><g>`} {
		_, err := readSVG([]byte(svg))
		assert.Error(t, err, svg)
	}
}

func TestATitleIsDrawnOnlyIfItCanBe(t *testing.T) {
	_, lines := fitText("Клуб пасьянсов Little Snoring", 640, 350)
	assert.Greater(t, len(lines), 1)
	assert.Equal(t, "Клуб пасьянсов Little Snoring", strings.Join(lines, " "))
	for _, title := range []string{"蜘蛛", "نادي", strings.Repeat("W", 40)} {
		_, lines = fitText(title, 640, 350)
		assert.Empty(t, lines, title)
	}
}

// Any drawing is refused with a reason, or gives a picture that the rest can use.
func FuzzSVG(f *testing.F) {
	const open = `<svg xmlns="http://www.w3.org/2000/svg" `
	f.Add(open + `viewBox="0 0 20 1"><style>.a{fill:red}</style><g transform="rotate(9)"><path class="a" d="M0 0h9a1 2 3 0 1 4 5z" stroke="#00f" stroke-dasharray="2 1"/></g></svg>`)
	f.Add(open + `width="1px" height="9"><defs><linearGradient id="g"><stop offset="1"/></linearGradient><circle id="c" r="3"/></defs><use href="#c" fill="url(#g)"/></svg>`)
	f.Add(open + `viewBox="0 0 9 9"><defs><g id="c"><use href="#c"/></g></defs><use href="#c"/></svg>`)
	f.Add(open + `viewBox="0 0 1e999 9"/>`)
	f.Add(open + `viewBox="0 0 9 1e999"/>`)
	f.Fuzz(func(t *testing.T, svg string) {
		picture, err := readSVG([]byte(svg))
		if err != nil {
			return
		}
		require.True(t, picture.ratio > 0 && !math.IsInf(picture.ratio, 0), "its ratio goes into CSS, and is %v", picture.ratio)
		require.NotEqual(t, picture.pixels == nil, picture.undrawable == nil)
		require.NotContains(t, string(picture.onPlate()), `="-`)
		picture.cardBack(builtinBackColour, ivory)
	})
}
