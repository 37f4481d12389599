package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	_ "image/png" // for the screenshots' sizes
	"path"

	_ "golang.org/x/image/webp" // likewise

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/site/link"
)

const manifestFile = "manifest.webmanifest"

// addManifests publishes a web app manifest for each language, unless the publisher has one for all.
func (b *build) addManifests() {
	if _, own := b.copies[manifestFile]; own {
		return
	}
	for _, e := range b.editions {
		data, _ := json.MarshalIndent(b.manifest(e), "", "  ") // strings always marshal
		b.addUnlessCopied(e.prefix+manifestFile, append(data, '\n'))
	}
}

func (b *build) manifest(e *edition) map[string]any {
	root := link.Root(e.prefix)
	picture := func(name string) string {
		file, _ := b.tree.Lookup("static/icons/" + name)
		return link.Target{Path: b.bundler.Asset(file).Path}.URL(root)
	}
	icon := func(name, sizes, purpose string) map[string]string {
		return map[string]string{"src": picture(name), "sizes": sizes, "type": "image/png", "purpose": purpose}
	}
	start := "./" + e.player.key
	manifest := map[string]any{
		"name":             e.site.Title,
		"short_name":       e.site.Title,
		"description":      e.site.Description,
		"lang":             e.Tag,
		"dir":              e.Dir,
		"start_url":        start,
		"scope":            root,
		"display":          "standalone",
		"categories":       []string{"games"},
		"theme_color":      e.site.Colours.Table,
		"background_color": e.site.Colours.Table,
		"icons": []map[string]string{
			icon("icon-192.png", "192x192", "any"),
			icon("icon-512.png", "512x512", "any"),
			icon("maskable-512.png", "512x512", "maskable"),
		},
		"shortcuts": []map[string]string{
			{"name": e.Text(message.New("site.app.daily")), "url": start + "#daily"},
			{"name": e.Text(message.New("site.app.new")), "url": start + "#new"},
		},
	}
	var screenshots []map[string]string
	for _, form := range []string{"narrow", "wide"} {
		if name, size := b.screenshot(form); name != "" {
			screenshots = append(screenshots, map[string]string{
				"src": picture(name), "sizes": size, "type": "image/" + path.Ext(name)[1:], "form_factor": form,
				"label": e.Text(message.New("site.app.screenshot")),
			})
		}
	}
	if screenshots != nil {
		manifest["screenshots"] = screenshots
	}
	// An id keeps the app one, whatever its language and wherever its player moves. But
	// it is read against the origin, so without the site's own path it could make one
	// app of two sites.
	if b.settings.BaseURL != "" {
		manifest["id"] = b.settings.BaseURL.Path()
	}
	return manifest
}

// screenshot prefers a PNG, which can only be the publisher's. Ours would not show a rebranded site as it is.
func (b *build) screenshot(form string) (name, size string) {
	for _, extension := range []string{".png", ".webp"} {
		name = "screenshot-" + form + extension
		if file, ok := b.tree.Lookup("static/icons/" + name); ok && (b.tree.Changed(file.Path) || !b.isRecoloured() && b.settings.Title == b.usual.Title) {
			if config, _, err := image.DecodeConfig(bytes.NewReader(b.bundler.Asset(file).Data)); err == nil {
				return name, fmt.Sprintf("%dx%d", config.Width, config.Height)
			}
		}
	}
	return "", ""
}
