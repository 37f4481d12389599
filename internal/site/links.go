package site

import (
	"fmt"
	"path"
	"strings"

	"github.com/spinneret/spinneret/internal/site/fault"
	"github.com/spinneret/spinneret/internal/site/link"
	"github.com/spinneret/spinneret/internal/site/parallel"
)

// A reference is a link or an image that is waiting to be checked.
type reference struct {
	kind    string // "link" or "image"
	written string
	offset  int // in the page's source, or inLayout
	target  link.Target
}

const inLayout = -1

// Link makes the page a [markdown.Linker].
func (p *page) Link(offset int, destination string) (url string, linked bool) {
	if link.IsExternal(destination) {
		return destination, true
	}
	target := p.resolve(destination)
	if p.file.Builtin && p.build.isDropped(target.Path) {
		// Dropping one built-in page must not mean rewriting the others.
		return "#", false
	}
	p.links = append(p.links, reference{"link", destination, offset, target})
	if strings.HasPrefix(destination, "#") && target.Path == p.path {
		return destination, true
	}
	return target.URL(p.root()), true
}

func (p *page) resolve(destination string) link.Target {
	folder, _ := path.Split(strings.TrimPrefix(p.file.Path, "content/"))
	from := p.path
	if p.manuscript != nil && !strings.HasPrefix(destination, "#") {
		from = p.edition.prefix + p.manuscript.usual
	}
	target := p.build.resolve(from, folder, destination)
	if strings.HasPrefix(destination, "#") && !strings.Contains(destination, "=") {
		target.Path = p.path // on a home page, "#new" is its own heading
	}
	if p.file.Builtin && target.Path == p.edition.prefix {
		target.Path = p.edition.player.path // which is what the built-in pages mean by the root
	}
	if p.standsIn() {
		target.Fragment = "" // it has been checked in the page's own language
	}
	return target
}

// resolve follows aliases, and takes "/#play" for the player wherever it is.
func (b *build) resolve(from, folder, destination string) link.Target {
	if destination == "/#play" {
		return link.Target{Path: b.index.Player(from)}
	}
	target := b.index.Resolve(from, folder, destination)
	if moved := b.aliases[target.Path]; moved != nil {
		target.Path = moved.path
	}
	return target
}

// isDropped reports whether the publisher has done away with a built-in page.
func (b *build) isDropped(path string) bool {
	w := b.works[path]
	return b.index.IsDraft(path) || w != nil && w.removed && b.byPath[path] == nil
}

// findImage settles the "image" of the front matter.
func (p *page) findImage() {
	if p.image = p.front.Image.Value; p.image == "" || link.IsExternal(p.image) {
		return
	}
	p.image = p.resolve(p.image).Path
	if _, ok := p.build.copies[p.image]; !ok {
		p.image = ""
	}
}

func (p *page) checkImage() {
	if written := p.front.Image; written.Value != "" && p.image == "" {
		target := p.resolve(written.Value)
		_, suggestion := p.build.index.Check(target, written.Value)
		p.Log.Add(written.Fault("the image is ignored, as there is no file at /"+target.Path, suggestion).AsWarning())
	}
}

func (p *page) imageFrom(root string) string {
	if p.image == "" || link.IsExternal(p.image) {
		return p.image
	}
	return link.Target{Path: p.image}.URL(root)
}

func (p *page) noteLayoutLink(url string) {
	if link.IsExternal(url) {
		return
	}
	from, rest := p.path, url
	if p.isNotFound() && !strings.HasPrefix(url, "#") {
		from, rest = "", strings.TrimPrefix(url, p.root())
	}
	if strings.HasPrefix(rest, "/") {
		p.build.log.Add(p.layout.Blame([]string{`="` + url, url}, fmt.Sprintf("%q will break under a sub-path", url),
			fmt.Sprintf("Write {{.URL %q}}.", url)).AsWarning())
	}
	p.links = append(p.links, reference{"link", url, inLayout, link.Follow(from, rest)})
}

func (b *build) checkLinks() {
	footers := b.checkFooterLinks()
	parallel.Each(b.pages(), func(p *page) {
		p.checkImage()
		for _, r := range p.links {
			if r.offset == inLayout && footers[r.target] {
				continue
			}
			if problem, suggestion := b.index.Check(r.target, r.written); problem != "" {
				b.log.Add(p.blame(r, "dead "+r.kind+": "+problem, suggestion))
			} else if r.target.Fragment != "" && r.offset != inLayout {
				p.checkDisplaced(r)
			}
		}
	})
}

// checkFooterLinks blames site.yaml, rather than the layouts that show its links. It returns their targets.
func (b *build) checkFooterLinks() map[link.Target]bool {
	targets := map[link.Target]bool{}
	for _, e := range b.editions {
		for _, l := range e.site.Links {
			if !link.IsExternal(l.URL.Value) {
				target := b.resolve(e.prefix, "", l.URL.Value)
				targets[target] = true
				if problem, suggestion := b.index.Check(target, l.URL.Value); problem != "" {
					b.log.Add(l.URL.Fault("dead link: "+problem, suggestion))
				}
			}
		}
	}
	return targets
}

// checkDisplaced warns of a link to another page's heading, whose id the layout has taken.
func (p *page) checkDisplaced(r reference) {
	if to := p.build.byPath[r.target.Path]; to != nil && to != p {
		if given, ok := to.Displaced[r.target.Fragment]; ok {
			p.Log.Add(p.blame(r, fmt.Sprintf("%q is the layout's id", r.target.Fragment), fmt.Sprintf("The heading is at %q.", "#"+given)).AsWarning())
		}
	}
}

// blame places a fault where a reference is written. In a built-in file it is only
// a warning: the publisher has replaced what it led to, as they may.
func (p *page) blame(r reference, message, suggestion string) fault.Fault {
	var f fault.Fault
	if r.offset == inLayout {
		name := strings.TrimSuffix(r.target.Path, "/")
		f = p.layout.Blame([]string{`"/` + r.target.Path + r.target.Suffix + `"`, `"` + r.written + `"`, `"/` + name, `"` + name}, message, suggestion)
	} else {
		f = p.Source.At(p.Source.Find(r.offset, r.written), message, suggestion)
	}
	if file, _ := p.build.tree.Lookup(f.File); file.Builtin {
		f.Suggestion = "This file is built in. To change it, put your own at the same path."
		return f.AsWarning()
	}
	return f
}
