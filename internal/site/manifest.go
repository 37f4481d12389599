package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	_ "image/png" // for the screenshots' sizes

	_ "golang.org/x/image/webp" // likewise

	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/plan"
	"github.com/spinneret/spinneret/internal/site/source"
)

// addManifests adds what a browser installs the site by: one for each language, unless the publisher has one for all.
func (b *build) addManifests() {
	if b.files.isCopy(plan.ManifestFile) {
		return
	}
	shots := b.findScreenshots()
	for _, e := range b.plan.Editions {
		b.files.add(b.plan.ManifestOf(e), b.manifest(e, shots))
	}
}

func (b *build) manifest(e *plan.Edition, shots []screenshot) []byte {
	root := link.Root(e.Prefix)
	icon := func(name, sizes, purpose string) map[string]string {
		file, _ := b.sources.Tree.Lookup(source.Icons + name)
		return map[string]string{"src": link.Target{Path: b.bundler.Asset(file).Path}.URL(root), "sizes": sizes, "type": "image/png", "purpose": purpose}
	}
	start := "./" + e.Player.Key
	manifest := map[string]any{
		"name":             e.Site.Title,
		"short_name":       e.Site.Title,
		"description":      e.Site.Description,
		"lang":             e.Tag,
		"dir":              e.Dir,
		"start_url":        start,
		"scope":            root,
		"display":          "standalone",
		"categories":       []string{"games"},
		"theme_color":      e.Site.Colours.Table,
		"background_color": e.Site.Colours.Table,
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
	for _, shot := range shots {
		screenshots = append(screenshots, map[string]string{
			"src": link.Target{Path: shot.path}.URL(root), "sizes": shot.size, "type": "image/" + shot.format, "form_factor": shot.form,
			"label": e.Text(message.New("site.app.screenshot")),
		})
	}
	if screenshots != nil {
		manifest["screenshots"] = screenshots
	}
	// An id keeps the app one, whatever its language and wherever its player moves. But
	// it is read against the origin, so without the site's own path it could make one
	// app of two sites. Without an id, the start is what tells apps apart.
	if e.Site.BaseURL != "" {
		manifest["id"] = e.Site.BaseURL.Path()
	} else {
		manifest["start_url"] = root + e.Player.Key
	}
	data, _ := json.MarshalIndent(manifest, "", "  ") // strings always marshal
	return append(data, '\n')
}

type screenshot struct{ path, size, format, form string }

// findScreenshots prefers a PNG, which can only be the publisher's. Ours would not show a rebranded site as it is.
func (b *build) findScreenshots() (shots []screenshot) {
	for _, form := range []string{"narrow", "wide"} {
		for _, format := range []string{"png", "webp"} {
			file, ok := b.sources.Tree.Lookup(source.Icons + "screenshot-" + form + "." + format)
			if !ok || b.sources.Config.IsRebranded() && !b.sources.Tree.Changed(file.Path) {
				continue
			}
			asset := b.bundler.Asset(file)
			if config, _, err := image.DecodeConfig(bytes.NewReader(asset.Data)); err == nil {
				shots = append(shots, screenshot{asset.Path, fmt.Sprintf("%dx%d", config.Width, config.Height), format, form})
				break
			}
		}
	}
	return shots
}
