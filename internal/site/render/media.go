package render

import (
	"github.com/spinneret/spinneret/internal/site/assets"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/markdown"
	"github.com/spinneret/spinneret/internal/site/source"
)

// Image points at a hashed copy, so that no cache can pair the page with another
// version's picture.
func (p *page) Image(offset int, destination string) (url string) {
	asItIs := func(file source.File) assets.Picture { return assets.Picture{Path: p.site.Bundler.Asset(file).Path} }
	return p.show(offset, destination, asItIs).URL
}

// Picture is like Image, but the copy is no larger than a page needs.
func (p *page) Picture(offset int, destination string) markdown.Picture {
	return p.show(offset, destination, p.site.Bundler.Picture)
}

func (p *page) show(offset int, destination string, publish func(source.File) assets.Picture) markdown.Picture {
	if link.IsExternal(destination) {
		p.noteWholeAddress(destination)
		p.Load(offset, "img-src", destination)
		return markdown.Picture{URL: destination}
	}
	target := p.resolve(destination)
	file, ok := p.site.Plan.Copy(target.Path)
	if !ok {
		file, ok = p.site.Tree.Lookup("static/" + target.Path)
	}
	var picture assets.Picture
	if ok {
		p.uses = append(p.uses, target.Path)
		if p.cover.Path == "" {
			p.cover = file
		}
		picture = publish(file)
		target.Path = picture.Path
	}
	p.links = append(p.links, reference{"image", destination, offset, target})
	return markdown.Picture{URL: target.URL(p.root()), Width: picture.Width, Height: picture.Height}
}

// Load warns of something from another site that the content security policy will block.
func (p *page) Load(offset int, directive, address string) {
	if problem, suggestion := checkLoad(&p.site.Plan.Settings, directive, address); problem != "" {
		p.site.Log.Add(p.faultAt(offset, address, problem, suggestion).AsWarning())
	}
}

// findImage returns where the "image" of the front matter is, or "" if there is none.
func (p *page) findImage() string {
	written := p.Front.Image.Value
	if written == "" || link.IsExternal(written) {
		p.noteWholeAddress(written)
		return written
	}
	path := p.resolve(written).Path
	file, ok := p.site.Plan.Copy(path)
	if !ok {
		return ""
	}
	p.uses, p.cover = append(p.uses, path), file
	return path
}

func (p *page) checkImage(checker *link.Checker) {
	if written := p.Front.Image; written.Value != "" && p.image == "" {
		target := p.resolve(written.Value)
		_, suggestion := checker.Check(target, written.Value)
		p.site.Log.Add(written.Fault("the image is ignored, as there is no file at /"+target.Path, suggestion).AsWarning())
	}
}

func (p *page) imageFrom(root string) string {
	if p.image == "" || link.IsExternal(p.image) {
		return p.image
	}
	return link.Target{Path: p.image}.URL(root)
}
