package site

import "encoding/json"

const manifestFile = "manifest.webmanifest"

// addManifest publishes the web app manifest. It has no id: that would be read
// against the origin, and make one app of two sites that share it.
func (b *build) addManifest() {
	icon := func(name, sizes, purpose string) map[string]string {
		file, _ := b.tree.Lookup("static/icons/" + name)
		return map[string]string{"src": b.bundler.Asset(file).Path, "sizes": sizes, "type": "image/png", "purpose": purpose}
	}
	data, _ := json.MarshalIndent(map[string]any{ // strings always marshal
		"name":             b.settings.Title,
		"short_name":       b.settings.Title,
		"description":      b.settings.Description,
		"lang":             b.settings.Language,
		"start_url":        "./",
		"scope":            "./",
		"display":          "standalone",
		"categories":       []string{"games"},
		"theme_color":      b.settings.Colours.Table,
		"background_color": b.settings.Colours.Table,
		"icons": []map[string]string{
			icon("icon-192.png", "192x192", "any"),
			icon("icon-512.png", "512x512", "any"),
			icon("maskable-512.png", "512x512", "maskable"),
		},
	}, "", "  ")
	b.addUnlessCopied(manifestFile, append(data, '\n'))
}
