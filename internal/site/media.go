package site

import (
	"cmp"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/spinneret/spinneret/internal/site/bundle"
	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/markdown"
	"github.com/spinneret/spinneret/internal/site/photo"
	"github.com/spinneret/spinneret/internal/site/source"
)

// photos outlives a build, for the sake of the preview's next.
var photos photo.Cache

// Image points at a hashed copy, so that no cache can pair the page with another
// version's picture.
func (p *page) Image(offset int, destination string) (url string) {
	return p.show(offset, destination, p.build.asItIs).URL
}

// Picture is like Image, but the copy is no larger than a page needs.
func (p *page) Picture(offset int, destination string) markdown.Picture {
	return p.show(offset, destination, p.build.fitted)
}

// show takes a function that publishes a file, and gives its path in the site as its URL.
func (p *page) show(offset int, destination string, publish func(source.File) markdown.Picture) (picture markdown.Picture) {
	if link.IsExternal(destination) {
		p.Load(offset, "img-src", destination)
		return markdown.Picture{URL: destination}
	}
	target := p.resolve(destination)
	file, ok := p.build.copies[target.Path]
	if !ok {
		file, ok = p.build.tree.Lookup("static/" + target.Path)
	}
	if ok {
		picture = publish(file)
		target.Path = picture.URL
	}
	p.links = append(p.links, reference{"image", destination, offset, target})
	picture.URL = target.URL(p.root())
	return picture
}

func (b *build) asItIs(file source.File) markdown.Picture {
	return markdown.Picture{URL: b.bundler.Asset(file).Path}
}

// fitted scales a file once, however many pages show it.
func (b *build) fitted(file source.File) markdown.Picture {
	fit, _ := b.pictures.LoadOrStore(file.Path, sync.OnceValue(func() markdown.Picture { return b.fit(file) }))
	return fit.(func() markdown.Picture)()
}

func (b *build) fit(file source.File) markdown.Picture {
	extension := path.Ext(file.Path)
	switch strings.ToLower(extension) {
	case ".avif", ".ico": // browsers show these, and Go cannot read them
		return b.asItIs(file)
	case ".svg":
		asset := b.bundler.Asset(file)
		width, height := photo.SVGSize(asset.Data)
		return markdown.Picture{URL: asset.Path, Width: width, Height: height}
	}

	fitted, err := photos.Fit(file.Read())
	if err != nil {
		b.log.Add(fault.In(file.Path, "published unscaled, as "+err.Error(),
			fmt.Sprintf("Save it as a JPEG or a PNG, about %d pixels wide.", photo.MaxWidth)).AsWarning())
		return b.asItIs(file)
	}
	picture := markdown.Picture{Width: fitted.Width, Height: fitted.Height}
	if fitted.Data == nil {
		picture.URL = b.bundler.Asset(file).Path
	} else {
		picture.URL = b.bundler.Derive("scaled "+file.Path, func() bundle.Asset {
			return bundle.Hashed(strings.TrimSuffix(file.Path, extension)+fitted.Extension, fitted.Data)
		}).Path
	}
	return picture
}

// loads has, for each directive of the policy, what it blocks and its key under "allow".
var loads = map[string]struct{ what, key string }{
	"frame-src":   {"a frame from", "frames"},
	"form-action": {"a form that is sent to", "forms"},
	"script-src":  {"a script from", "scripts"},
	"style-src":   {"a style sheet from", "styles"},
	"img-src":     {"an image from", "images"},
	"media-src":   {"sound or video from", "media"},
}

// Load warns of something from another site that the policy will block.
func (p *page) Load(offset int, directive, address string) {
	to, err := url.Parse(address)
	if !link.IsExternal(address) || err == nil && to.Scheme == "about" || directive == "img-src" && strings.HasPrefix(address, "data:") {
		return
	}
	blocked, suggestion := "this kind of address", "Use a file of your own, or an https address."
	if err == nil && to.Host != "" && slices.Contains([]string{"", "http", "https"}, to.Scheme) {
		origin := originOf(to)
		if p.build.allows(directive, origin) {
			return
		}
		blocked = "another site"
		suggestion = fmt.Sprintf(`To allow it, put "allow: {%s: [%s]}" in content/site.yaml.`, loads[directive].key, origin)
		if directive == "img-src" || directive == "media-src" {
			suggestion = "Put a copy beside the page. " + suggestion
		}
	}
	p.Log.Add(p.Source.At(p.Source.Find(offset, address), "the content security policy will block "+loads[directive].what+" "+blocked, suggestion).AsWarning())
}

func originOf(address *url.URL) string {
	return cmp.Or(address.Scheme, "https") + "://" + strings.ToLower(address.Host)
}

// allows matches an origin as a browser does: "http" lets in "https" too, and "*." any subdomain.
func (b *build) allows(directive, origin string) bool {
	if own, err := url.Parse(b.settings.BaseURL.String()); err == nil && origin == originOf(own) {
		return true
	}
	scheme, host, _ := strings.Cut(origin, "://")
	return slices.ContainsFunc(b.settings.Allow[directive], func(allowed string) bool {
		allowedScheme, allowedHost, _ := strings.Cut(allowed, "://")
		domain, wild := strings.CutPrefix(allowedHost, "*")
		return (scheme == allowedScheme || scheme == "https") && (host == domain || wild && strings.HasSuffix(host, domain))
	})
}
