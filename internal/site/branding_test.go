package site

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/site/plan"
	"github.com/spinneret/spinneret/internal/site/source"
)

const twoColours = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path fill="#ff0" d="M0 0h1v2H0z"/><path fill="#0ff" d="M1 0h1v2H1z"/></svg>`

func plainPNG(t *testing.T, width, height int, c color.Color) string {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, picture))
	return file.String()
}

func (s *Site) colourAt(t *testing.T, name string, x, y int) color.Color {
	picture, err := png.Decode(strings.NewReader(s.file(t, "hashed/"+name+`-\w+.png`)))
	require.NoError(t, err)
	return color.RGBAModel.Convert(picture.At(x, y))
}

func TestALogoAndColoursReachEverything(t *testing.T) {
	t.Parallel()
	own := plainPNG(t, 1, 1, color.White)
	built := mustBuild(t, sources{
		source.SettingsFile:         "title: Club\nlogo: logo.svg\ncolours: {table: navy, accent: '#b00020'}",
		"content/logo.svg":          twoColours,
		"static/icons/icon-192.png": own,
	}.small())
	assert.Equal(t, color.RGBA{0, 0, 0x80, 0xff}, built.colourAt(t, "icon-512", 5, 5))
	assert.Equal(t, color.RGBA{0xff, 0xff, 0, 0xff}, built.colourAt(t, "icon-512", 200, 256))
	assert.Equal(t, color.RGBA{0, 0xff, 0xff, 0xff}, built.colourAt(t, "icon-512", 300, 256))
	assert.Equal(t, color.RGBA{0xff, 0xff, 0, 0xff}, built.colourAt(t, "social", 150, 300))
	assert.Equal(t, own, built.file(t, `hashed/icon-192-\w+.png`))
	assert.Equal(t, twoColours+"\n", built.file(t, `hashed/logo-\w+.svg`))
	assert.NotContains(t, built.file(t, plan.ManifestFile), "screenshots", "ours would show another site")

	for _, styles := range []string{built.file(t, `hashed/guide-\w+.css`), built.file(t, "index.html")} {
		assert.Regexp(t, `--link: ?#000090.*--on-accent: ?#ffffff.*--logo: ?center / contain no-repeat url\([./a-z]*logo-\w+.svg\).*--back: ?url\(`, styles)
	}
}

func TestCardBacks(t *testing.T) {
	t.Parallel()
	for back, want := range map[string]string{
		"'#7a1020'": `--back-colour: ?#7a1020`, "maroon": `--back-colour: ?#800000`,
		"tall.png": `--back: ?url\(back-\w+.png\)`, "square.png": `--back: ?url\(back-\w+.svg\)`,
	} {
		built := mustBuild(t, sources{
			source.SettingsFile: "card_back: " + back, "static/tall.png": plainPNG(t, 50, 70, color.White), "content/square.png": plainPNG(t, 9, 9, color.White),
		}.small())
		assert.Regexp(t, want, built.file(t, `hashed/guide-\w+.css`))
	}
}

func TestStylesAreLaidOverOurs(t *testing.T) {
	t.Parallel()
	built := mustBuild(t, sources{
		"static/styles/tokens.css": ":root { --link: red }", "static/styles/custom.css": `@import "more.css"; .custom { top: 1px }`,
		"static/styles/more.css": ".more { top: 2px }",
	}.small())
	assert.Regexp(t, `--felt: ?green.*--link: ?red.*\.guide.*\.more.*\.custom`, built.file(t, `hashed/guide-\w+.css`))
	assert.Regexp(t, `--felt: ?green.*--link: ?red.*\.player.*\.more.*\.custom`, built.file(t, "index.html"))
}

func TestABrandThatWillNotWorkSaysWhy(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second or more")
	}
	t.Parallel()
	lettered := strings.Replace(twoColours, "</svg>", "<text>Club</text></svg>", 1)
	for want, club := range map[string]sources{
		`site.yaml:1:7: error: there is no picture "Logo.svg"`: {source.SettingsFile: "logo: Logo.svg", "content/logo.svg": twoColours},
		"logo.png:1:1: error: cannot be used":                  {source.SettingsFile: "logo: logo.png", "content/logo.png": "%PDF"},
		"text in another font":                                 {source.SettingsFile: "logo: logo.svg", "content/logo.svg": lettered},
		"as it has a <filter>":                                 {source.SettingsFile: "logo: logo.svg", "content/logo.svg": strings.Replace(twoColours, "</svg>", "<filter/></svg>", 1)},
		`write "logo: static/art/mark.svg"`:                    {"static/art/mark.svg": twoColours},
		`write "logo: static/art/mark.png"`:                    {"static/art/mark.png": "picture"},
		"too light for the text":                               {source.SettingsFile: "colours: {table: pink}"},
	} {
		assert.Contains(t, faultsOf(t, club.small()), want)
	}
	assert.Empty(t, faultsOf(t, sources{
		source.SettingsFile: "logo: logo.svg", "content/logo.svg": lettered, "content/logo.png": plainPNG(t, 9, 9, color.White),
	}.small()))
}

func TestOwnPortraits(t *testing.T) {
	t.Parallel()
	styles := mustBuild(t, sources{"static/art/courts/queen.svg": `<svg id="hers"/>`}.small()).file(t, "index.html")
	assert.Regexp(t, `data-face\^="?Q"?\][^{]*\{background:[^}]*hers`, styles)
	assert.NotRegexp(t, `data-face\^="?K`, styles)
}
