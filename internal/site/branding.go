package site

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/site/brand"
	"github.com/spinneret/spinneret/internal/site/bundle"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/parallel"
	"github.com/spinneret/spinneret/internal/site/settings"
	"github.com/spinneret/spinneret/internal/site/source"
)

const (
	iconsFolder = "static/icons/"
	markFile    = "static/art/mark.svg"
	// usualBack is the back that a publisher's own takes the place of.
	usualBack = `:root:not([data-back]), [data-back="web"]`
	usualDeck = `:root:is(:not([data-deck]), [data-deck="modern"])`
	// widestLogo is the most that a logo's width may be of its height, beside the title.
	widestLogo = 2.5
)

// applyBrand turns the logo, colours and card back of site.yaml into styles and icons.
func (b *build) applyBrand() {
	id := brand.Identity{Logo: b.readPicture(b.settings.Logo), Title: norm.NFC.String(b.site.Title), Subtitle: b.Text(message.New("site.game"))}
	id.Table, _ = settings.ParseColour(b.settings.Colours.Table)
	id.Accent, _ = settings.ParseColour(b.settings.Colours.Accent)
	b.bundler.Brand = bundle.Brand{Tokens: b.colourTokens(id), Rules: b.logoRules(id) + b.backRules(id) + b.courtRules()}
	b.drawIcons(id)
	b.checkMark()
}

// isRecoloured reports whether the site has a logo or colours of its own.
func (b *build) isRecoloured() bool {
	return b.settings.Logo.Value != "" || b.settings.Colours != b.usual.Colours
}

func (b *build) colourTokens(id brand.Identity) (css string) {
	own := b.settings.Colours.Without(b.usual.Colours)
	// Being important, these hold in every theme, whatever its selector.
	if own.Table != "" {
		css += fmt.Sprintf(":root { --table: %s !important }\n", own.Table) + brand.TableTokens(id.Table)
	}
	if own.Accent != "" {
		css += fmt.Sprintf(":root { --accent: %s !important }\n", own.Accent) + brand.AccentTokens(id.Accent)
	}
	if brand.Contrast(id.Table, brand.Ivory) < brand.Readable {
		b.log.Add(b.settings.ColoursAt.Fault("the table's colour is too light for the text on it to be read", "Choose a darker one.").AsWarning())
	} else if brand.Contrast(id.Table, id.Accent) < 2 {
		b.log.Add(b.settings.ColoursAt.Fault("the accent is so like the table that marked cards will be hard to see", "Choose a lighter accent.").AsWarning())
	}
	return css
}

func (b *build) publishPicture(name string, data []byte) string {
	return b.bundler.Derive(name, func() bundle.Asset { return bundle.Hashed(name, data) }).CSS()
}

func (b *build) logoRules(id brand.Identity) string {
	if id.Logo == nil {
		return ""
	}
	data, extension := id.Logo.Data, id.Logo.Extension
	if id.Logo.LostOn(id.Table) {
		data, extension = id.Logo.OnPlate(), ".svg"
	}
	// The footer's spider goes too.
	return fmt.Sprintf(`:root { --logo: center / contain no-repeat %s; --logo-mask: none; --logo-ratio: %.2f }
.colophon::before { height: 1.5rem; visibility: hidden }
`, b.publishPicture("logo"+extension, data), min(id.Logo.Ratio, widestLogo))
}

// backRules gives the cards the publisher's back, or else one with their logo.
func (b *build) backRules(id brand.Identity) (css string) {
	picture, ground := id.Logo, brand.UsualBack
	if colour, ok := settings.ParseColour(b.settings.CardBack.Value); ok {
		ground, css = colour, fmt.Sprintf("%s { --back-colour: %s }\n", usualBack, brand.Hex(colour))
	} else if isFileName(b.settings.CardBack.Value) {
		picture = b.readPicture(b.settings.CardBack)
	}
	switch {
	case picture == nil:
		return css
	case picture != id.Logo && picture.FillsCard():
		return css + fmt.Sprintf("%s { --back: %s; --watermark: none }\n", usualBack, b.publishPicture("back"+picture.Extension, picture.Data))
	}
	return css + fmt.Sprintf("%s { --back: %s; --watermark: none }\n", usualBack, b.publishPicture("back.svg", picture.CardBack(ground, id.Accent)))
}

// courtRules gives the usual deck the publisher's own portraits.
func (b *build) courtRules() (css string) {
	for _, court := range []string{"jack", "queen", "king"} {
		if name := "art/courts/" + court + ".svg"; b.tree.Changed("static/" + name) {
			css += fmt.Sprintf(`%s .card[data-face^="%s"]:not(.sample *)::after { background: top / cover url("/%s"), currentcolor; mask: none }`+"\n",
				usualDeck, strings.ToUpper(court[:1]), name)
		}
	}
	return css
}

// findPicture looks beside site.yaml, under static, and from the top of the sources.
func (b *build) findPicture(name string) (source.File, bool) {
	name = norm.NFC.String(strings.ReplaceAll(name, `\`, "/"))
	for _, folder := range []string{"content", "static", "."} {
		if file, ok := b.tree.Lookup(path.Join(folder, name)); ok {
			return file, true
		}
	}
	return source.File{}, false
}

// readPicture returns nil if a setting names no picture, or one that is at fault.
func (b *build) readPicture(name settings.Placed) *brand.Picture {
	if name.Value == "" {
		return nil
	}
	file, ok := b.findPicture(name.Value)
	if !ok {
		var names []string
		for _, file := range slices.Concat(b.tree.Under("content"), b.tree.Under("static")) {
			if _, inFolder, _ := strings.Cut(file.Path, "/"); !file.Builtin {
				names = append(names, inFolder)
			}
		}
		b.log.Add(name.Fault(fmt.Sprintf("there is no picture %q", name.Value), fault.DidYouMean(name.Value, names, "Put it in content, beside site.yaml.")))
		return nil
	}
	return b.decodePicture(file)
}

func (b *build) decodePicture(file source.File) (picture *brand.Picture) {
	var err error
	if !strings.EqualFold(path.Ext(file.Path), ".svg") {
		picture, err = brand.ReadRaster(file.Read())
	} else if text := file.ReadText(); text != nil {
		picture, err = brand.ReadSVG(text.Bytes)
		if twin, ok := b.tree.Lookup(pngOf(file.Path)); ok && err == nil {
			picture.DrawFrom(cmp.Or(b.decodePicture(twin), picture))
		}
	}
	if err != nil {
		b.log.Add(fault.In(file.Path, "cannot be used, as "+err.Error(), "Export it again, as SVG or PNG."))
	}
	return picture
}

func isFileName(name string) bool { return len(path.Ext(name)) > 1 }

func pngOf(name string) string { return strings.TrimSuffix(name, path.Ext(name)) + ".png" }

// drawIcons replaces the built-in icons and sharing picture, but for any that the publisher has replaced.
func (b *build) drawIcons(id brand.Identity) {
	if !b.isRecoloured() && id.Title == b.usual.Title {
		return
	}
	drawings := map[string]func() []byte{"social.png": func() []byte { return id.Social() }}
	if id.Logo == nil {
		id.Logo = b.spider(id)
	}
	if id.Logo == nil {
		return
	}
	if b.isRecoloured() {
		drawings["favicon.svg"] = id.Favicon
	}
	if id.Logo.Undrawable != nil && b.settings.Logo.Value != "" {
		b.log.Add(b.settings.Logo.Fault("the app's icons cannot be drawn from this logo, as "+id.Logo.Undrawable.Error(),
			fmt.Sprintf("Export it as %s too, 512 pixels wide, and they will be drawn from that.", pngOf(b.settings.Logo.Value))).AsWarning())
	} else if id.Logo.Undrawable == nil && b.isRecoloured() {
		drawings["icon-192.png"] = func() []byte { return id.Icon(192, 80) }
		drawings["icon-512.png"] = func() []byte { return id.Icon(512, 80) }
		drawings["apple-touch-icon.png"] = func() []byte { return id.Icon(180, 76) }
		// A system may keep only a circle of 80% of the width, which holds a square of 56%.
		drawings["maskable-512.png"] = func() []byte { return id.Icon(512, 56) }
	}
	parallel.Each(slices.Collect(maps.Keys(drawings)), func(name string) {
		if file := iconsFolder + name; !b.tree.Changed(file) {
			b.bundler.Derive(file, func() bundle.Asset { return bundle.Hashed(file, drawings[name]()) })
		}
	})
}

// spider returns the favicon in the site's colours, for a site that has no logo.
func (b *build) spider(id brand.Identity) *brand.Picture {
	file, _ := b.tree.Lookup(iconsFolder + "favicon.svg")
	colours := strings.NewReplacer(b.usual.Colours.Table, brand.Hex(id.Table), b.usual.Colours.Accent, brand.Hex(id.Accent))
	picture, _ := brand.ReadSVG([]byte(colours.Replace(string(file.Read())))) // if it is the publisher's, it may be anything
	return picture
}

var paints = regexp.MustCompile(`(?i)\b(?:fill|stroke|stop-color)\s*[=:]\s*["']?([#\w]+)`)

// checkMark warns of a logo that has been put in the place of the spider, which is only a stencil.
func (b *build) checkMark() {
	if b.settings.Logo.Value != "" {
		return
	}
	advise := func(file, problem string) {
		b.log.Add(fault.In(file, problem, fmt.Sprintf("To use it as the logo, in its own colours, write \"logo: %s\" in %s.", file, settingsFile)).AsWarning())
	}
	if file, _ := b.tree.Lookup(markFile); b.tree.Changed(markFile) {
		colours := map[string]bool{}
		for _, match := range paints.FindAllSubmatch(file.Read(), -1) {
			colours[string(bytes.ToLower(match[1]))] = true
		}
		if delete(colours, "none"); len(colours) > 1 {
			advise(markFile, "only the outline of this drawing is shown, in one colour")
		}
	}
	if _, ok := b.tree.Lookup(pngOf(markFile)); ok {
		advise(pngOf(markFile), "this picture is not shown")
	}
}
