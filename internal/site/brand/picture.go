package brand

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/png"

	"golang.org/x/image/draw"

	"github.com/spinneret/spinneret/internal/site/photo"
)

const (
	drawnSize = 512 // the longer side of the largest place that a logo is drawn in
	shownSize = 320 // the same, for the places in which a browser shows it
)

// A Picture is a logo or a card back.
type Picture struct {
	// Data and Extension are what browsers are given.
	Data      []byte
	Extension string
	Ratio     float64 // of its width to its height

	// Undrawable says why no icon can be drawn from it, or is nil. Browsers can show it all the same.
	Undrawable error
	pixels     *image.RGBA
}

// ReadRaster reads a PNG, JPEG, GIF or WebP file.
func ReadRaster(data []byte) (*Picture, error) {
	whole, err := photo.Decode(data)
	if err != nil {
		return nil, err
	}
	size := whole.Bounds().Size()
	p := &Picture{Extension: ".png", Ratio: float64(size.X) / float64(size.Y)}
	longer := max(size.X, size.Y)
	p.pixels = scale(whole, p.sizeWithin(min(longer, drawnSize)))
	p.Data = encode(scale(p.pixels, p.sizeWithin(min(longer, shownSize))))
	return p, nil
}

// DrawFrom has the icons drawn from another version of the picture.
func (p *Picture) DrawFrom(other *Picture) { p.pixels, p.Undrawable = other.pixels, other.Undrawable }

func (p *Picture) sizeWithin(side int) image.Point { return fit(p.Ratio, image.Pt(side, side)) }

// fit returns the largest size of a ratio that a box holds.
func fit(ratio float64, box image.Point) image.Point {
	width := min(float64(box.X), float64(box.Y)*ratio)
	return image.Pt(max(int(width+0.5), 1), max(int(width/ratio+0.5), 1))
}

func scale(from image.Image, size image.Point) *image.RGBA {
	to := image.NewRGBA(image.Rectangle{Max: size})
	draw.CatmullRom.Scale(to, to.Rect, from, from.Bounds(), draw.Src, nil)
	return to
}

func encode(picture image.Image) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // a buffer takes any write
	return file.Bytes()
}

// LostOn reports whether most of the picture is too like a ground to be seen on it,
// as a black logo is on a dark table. It then needs a light plate behind it.
func (p *Picture) LostOn(ground color.RGBA) bool {
	if p.pixels == nil {
		return false
	}
	const step, discernible = 4, 1.8
	var inked, seen, seenOnPlate int
	for y := 0; y < p.pixels.Rect.Dy(); y += step {
		for x := 0; x < p.pixels.Rect.Dx(); x += step {
			if c := p.pixels.RGBAAt(x, y); c.A == 0xff {
				inked++
				if Contrast(c, ground) >= discernible {
					seen++
				}
				if Contrast(c, Ivory) >= discernible {
					seenOnPlate++
				}
			}
		}
	}
	return seen*2 < inked && seenOnPlate > seen && !p.pixels.Opaque()
}

// element returns the picture as an SVG element, in the middle of a box. An SVG
// that is itself shown as a picture may load no other file.
func (p *Picture) element(x, y, width, height int) string {
	format := "png"
	if p.Extension == ".svg" {
		format = "svg+xml"
	}
	return fmt.Sprintf(`<image x="%d" y="%d" width="%d" height="%d" href="data:image/%s;base64,%s"/>`,
		x, y, width, height, format, base64.StdEncoding.EncodeToString(p.Data))
}

// OnPlate returns an SVG of the picture on a light ground.
func (p *Picture) OnPlate() []byte {
	size := p.sizeWithin(1000)
	margin := min(size.X, size.Y) / 10
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d"><rect width="100%%" height="100%%" rx="%d" fill="%s"/>%s</svg>`,
		size.X+2*margin, size.Y+2*margin, 2*margin, Hex(Ivory), p.element(margin, margin, size.X, size.Y))
}

// FillsCard reports whether the picture has about a card's shape, which is 5 by 7.
func (p *Picture) FillsCard() bool { return 0.6 <= p.Ratio && p.Ratio <= 0.8 }

// CardBack returns an SVG of the picture in a frame, to lie over the back's colour.
func (p *Picture) CardBack(ground, frame color.RGBA) []byte {
	plate := ""
	if p.LostOn(ground) {
		height := fit(p.Ratio, image.Pt(56, 56)).Y + 12
		plate = fmt.Sprintf(`<rect x="16" y="%d" width="68" height="%d" rx="8" fill="%s"/>`, 70-height/2, height, Hex(Ivory))
	}
	// In a column only the top of a back shows, so the frame has a pattern.
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140" preserveAspectRatio="none">`+
		`<g fill="none" stroke="%s"><rect x="7" y="7" width="86" height="126" rx="4" stroke-width="1.4"/>`+
		`<rect x="11.5" y="11.5" width="77" height="117" rx="2" stroke-width="1.6" stroke-linecap="round" stroke-dasharray="0 4"/></g>%s%s</svg>`,
		Hex(frame), plate, p.element(22, 42, 56, 56))
}
