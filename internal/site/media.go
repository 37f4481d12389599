package site

import (
	"strings"

	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/markdown"
)

// Image points at a hashed copy, so that no cache can pair the page with another
// version's picture.
func (p *page) Image(offset int, destination string) (url string) {
	if link.IsExternal(destination) {
		if !strings.HasPrefix(destination, "data:") {
			p.Log.Add(p.Source.At(p.Source.Find(offset, destination), "the content security policy will block an image from another site",
				"Put a copy beside the page.").AsWarning())
		}
		return destination
	}
	target := p.resolve(destination)
	file, ok := p.build.copies[target.Path]
	if !ok {
		file, ok = p.build.tree.Lookup("static/" + target.Path)
	}
	if ok {
		target.Path = p.build.bundler.Asset(file).Path
	}
	p.links = append(p.links, reference{"image", destination, offset, target})
	return target.URL(p.root())
}

// Picture is like Image.
func (p *page) Picture(offset int, destination string) markdown.Picture {
	return markdown.Picture{URL: p.Image(offset, destination)}
}

// Load warns of something from another site that the policy will block.
func (p *page) Load(offset int, directive, address string) {
	if link.IsExternal(address) {
		p.Log.Add(p.Source.At(p.Source.Find(offset, address), "the content security policy will block "+loaded[directive]+" another site", "").AsWarning())
	}
}

var loaded = map[string]string{
	"frame-src": "a frame from", "form-action": "a form that is sent to", "script-src": "a script from",
	"style-src": "a style sheet from", "img-src": "an image from", "media-src": "sound or video from",
}
