package assets

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"sync"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A brand is what the icons and the sharing picture are drawn from.
type brand struct {
	logo            *artwork
	table, accent   color.RGBA
	title, subtitle string
}

func (id brand) ground() color.RGBA {
	if id.logo.isLostOn(id.table) {
		return ivory
	}
	return id.table
}

// favicon returns an SVG.
func (id brand) favicon() []byte {
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><rect width="64" height="64" rx="14" fill="%s"/>%s</svg>`,
		cssColour(id.ground()), id.logo.element(6, 6, 52, 52))
}

// icon returns a square PNG, with the logo across some percent of it.
func (id brand) icon(side, percent int) []byte {
	icon := image.NewRGBA(image.Rect(0, 0, side, side))
	fill(icon, icon.Rect, id.ground())
	id.drawLogo(icon, icon.Rect.Inset(side*(100-percent)/200))
	return encodePNG(icon)
}

func fill(picture *image.RGBA, area image.Rectangle, c color.RGBA) {
	draw.Draw(picture, area, image.NewUniform(c), image.Point{}, draw.Src)
}

func (id brand) drawLogo(picture *image.RGBA, box image.Rectangle) {
	size := largestWithin(id.logo.ratio, box.Size())
	at := box.Min.Add(box.Size().Sub(size).Div(2))
	draw.CatmullRom.Scale(picture, image.Rectangle{at, at.Add(size)}, id.logo.pixels, id.logo.pixels.Rect, draw.Over, nil)
}

// social returns the PNG for shared links: the logo, and beside it the title if the font has its letters.
func (id brand) social() []byte {
	picture := image.NewRGBA(image.Rect(0, 0, 1200, 630))
	fill(picture, picture.Rect, id.table)
	fill(picture, image.Rect(0, 612, 1200, 630), id.accent)

	logo, words := image.Rect(90, 146, 410, 466), image.Rect(490, 90, 1130, 522)
	face, lines := fitText(id.title, words.Dx(), words.Dy()-80)
	if lines == nil {
		logo = logo.Add(image.Pt(350, 0))
	}
	if id.ground() != id.table {
		fill(picture, logo.Inset(-24), id.ground())
	}
	if id.logo.pixels != nil {
		id.drawLogo(picture, logo)
	}
	if lines == nil {
		return encodePNG(picture)
	}

	leading := face.Metrics().Height.Ceil()
	y := words.Min.Y + (words.Dy()-leading*len(lines)-80)/2
	write := func(face font.Face, c color.RGBA, text string) {
		(&font.Drawer{Dst: picture, Src: image.NewUniform(c), Face: face, Dot: fixed.P(words.Min.X, y)}).DrawString(text)
	}
	for _, line := range lines {
		y += leading
		write(face, ivory, line)
	}
	y += 70
	if hasLetters(id.subtitle) && !strings.Contains(id.title, id.subtitle) {
		write(faceOf(40), towards(id.accent, ivory, id.table, readable), id.subtitle)
	}
	return encodePNG(picture)
}

// typeface has Latin, Greek and Cyrillic letters.
var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, _ := opentype.Parse(gobold.TTF) // it is the library's own
	return parsed
})

func faceOf(size int) font.Face {
	face, _ := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(size), DPI: 72}) // it has no way to fail
	return face
}

func hasLetters(text string) bool {
	return !strings.ContainsFunc(text, func(letter rune) bool {
		glyph, _ := typeface().GlyphIndex(nil, letter)
		return glyph == 0
	})
}

// fitText breaks a text into lines, at the largest size that fits a box. It returns none if there is no such size.
func fitText(text string, width, height int) (font.Face, []string) {
	words := strings.Fields(text)
	for size := 96; size >= 40 && hasLetters(strings.Join(words, "")); size -= 8 {
		face := faceOf(size)
		fits := func(line string) bool { return font.MeasureString(face, line).Ceil() <= width }
		var lines []string
		allFit := true
		for _, word := range words {
			if last := len(lines) - 1; last >= 0 && fits(lines[last]+" "+word) {
				lines[last] += " " + word
			} else {
				lines, allFit = append(lines, word), allFit && fits(word)
			}
		}
		if allFit && len(lines)*face.Metrics().Height.Ceil() <= height {
			return face, lines
		}
	}
	return nil, nil
}
