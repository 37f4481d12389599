package assets

import (
	"fmt"
	"image/color"
	"math"
)

// readable is the contrast that WCAG asks of text.
const readable = 4.5

// The colours of tokens.css that the derived ones stand on or beside.
var (
	ivory             = color.RGBA{0xfb, 0xf6, 0xe9, 0xff} // --on-table
	builtinBackColour = color.RGBA{0x20, 0x3a, 0x66, 0xff} // --card-back
	ink               = color.RGBA{0x23, 0x1a, 0x05, 0xff} // --on-accent
	darkest           = color.RGBA{0xf0, 0xe9, 0xd7, 0xff} // of the light theme's papers
	lightest          = color.RGBA{0x1a, 0x25, 0x2c, 0xff} // of the dark theme's

	black, white = color.RGBA{A: 0xff}, color.RGBA{0xff, 0xff, 0xff, 0xff}
)

// Contrast returns WCAG's ratio, from 1 to 21.
func Contrast(a, b color.RGBA) float64 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x, y) / min(x, y)
}

func luminance(c color.RGBA) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func mix(from, to color.RGBA, percent int) color.RGBA {
	between := func(a, b uint8) uint8 { return uint8((int(a)*(100-percent) + int(b)*percent) / 100) }
	return color.RGBA{between(from.R, to.R), between(from.G, to.G), between(from.B, to.B), 0xff}
}

// towards moves a colour to another, only as far as it takes to have some contrast with a ground.
func towards(from, to, ground color.RGBA, contrast float64) color.RGBA {
	for percent := range 100 {
		if c := mix(from, to, percent); Contrast(c, ground) >= contrast {
			return c
		}
	}
	return to
}

// brighten keeps a colour's hue and saturation, which mixing with white would wash out.
func brighten(c color.RGBA, peak uint8) color.RGBA {
	top := int(max(c.R, c.G, c.B, 1))
	if top >= int(peak) {
		return c
	}
	scale := func(channel uint8) uint8 { return uint8(int(channel) * int(peak) / top) }
	return color.RGBA{scale(c.R), scale(c.G), scale(c.B), 0xff}
}

// cssColour writes a colour as CSS does.
func cssColour(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// tableTokens returns the CSS of the colours that follow the table's: links, and soft text on the table.
func tableTokens(table color.RGBA) string {
	onLight := towards(brighten(table, 0x90), black, darkest, 5.5)
	onDark := towards(brighten(table, 0xe0), white, lightest, 8)
	soft := towards(mix(ivory, table, 12), white, table, readable)
	return fmt.Sprintf(`:root { --link: %s; --on-table-soft: %s }
:root[data-theme="dark"] { --link: %[3]s }
@media screen and (prefers-color-scheme: dark) { :root:not([data-theme="light"]) { --link: %[3]s } }
`, cssColour(onLight), cssColour(soft), cssColour(onDark))
}

// accentTokens returns the CSS of the colour of the text on buttons.
func accentTokens(accent color.RGBA) string {
	text := towards(ink, black, accent, readable)
	if Contrast(text, accent) < readable {
		text = white
	}
	return fmt.Sprintf(":root { --on-accent: %s }\n", cssColour(text))
}
