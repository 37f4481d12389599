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
	if p.file.Builtin && p.build.index.IsDraft(target.Path) {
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
	return p.build.index.Resolve(p.path, folder, destination)
}

func (p *page) noteLayoutLink(url string) {
	if link.IsExternal(url) {
		return
	}
	from, rest := p.path, url
	if p.path == notFoundFile && !strings.HasPrefix(url, "#") {
		from, rest = "", strings.TrimPrefix(url, p.root())
	}
	if strings.HasPrefix(rest, "/") {
		p.build.log.Add(p.layout.Blame([]string{`="` + url, url}, fmt.Sprintf("%q will break under a sub-path", url),
			fmt.Sprintf("Write {{.URL %q}}.", url)).AsWarning())
	}
	p.links = append(p.links, reference{"link", url, inLayout, link.Follow(from, rest)})
}

func (b *build) checkLinks() {
	parallel.Each(b.pages(), func(p *page) {
		for _, r := range p.links {
			if problem, suggestion := b.index.Check(r.target, r.written); problem != "" {
				b.log.Add(p.blame(r, "dead "+r.kind+": "+problem, suggestion))
			}
		}
	})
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
