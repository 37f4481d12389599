package link

import (
	"net/url"
	"path"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A Target is a place in the site.
type Target struct {
	Path     string
	Suffix   string // the query and the fragment, as they were written
	Fragment string // unescaped
}

// URL returns the target's URL, given that of the site's root.
func (t Target) URL(root string) string {
	if root == "./" && t.Path != "" {
		root = ""
	}
	return root + Escape(t.Path) + t.Suffix
}

// IsExternal reports whether a destination names a scheme or a host.
func IsExternal(destination string) bool {
	end := strings.IndexAny(destination, ":/?#")
	return end > 0 && destination[end] == ':' || strings.HasPrefix(destination, "//")
}

// Follow returns where a browser on the page at from would take an internal URL,
// were the site at its host's root.
func Follow(from, destination string) Target {
	written, target := split(destination)
	target.Path = join(from, written)
	return target
}

// Resolve returns what the writer of a page means by an internal destination. It
// may be a URL, or may name a source file from the folder, within the content
// folder, that the page's own source is in. The link stays in the language of the
// page at from where it can, and a link into the player follows the player.
func (x *Index) Resolve(from, folder, destination string) Target {
	written, target := split(destination)
	if file := strings.TrimSuffix(written, "/"); IsMarkdown(file) { // as Jekyll's writers do
		written = file
	}
	asURL, asSource := join(from, written), join(folder, written)
	for _, prefix := range []string{"../content/", "../static/"} {
		asSource = strings.TrimPrefix(asSource, prefix)
	}

	readings := []string{asURL, asURL + "/", asSource, asSource + "/"}
	if IsMarkdown(written) {
		readings = []string{x.pathOf(asSource)}
	} else if path.Ext(written) != "" {
		readings = append([]string{asSource}, readings...)
	}
	language := x.languageOf(from)
	target.Path = readings[0]
	for _, reading := range readings {
		if found, ok := x.inLanguage(language, reading); ok {
			target.Path = found
			break
		}
	}
	if target.opensTable() && target.Path == x.languageOf(target.Path) {
		target.Path += x.player
	}
	return target
}

func (x *Index) pathOf(source string) string {
	if own, moved := x.sources[PagePath(source)]; moved {
		return own
	}
	return PagePath(source)
}

// opensTable reports whether the fragment is one of the player's, such as #deal=1-617.
func (t Target) opensTable() bool {
	return t.Fragment == "daily" || t.Fragment == "new" || strings.Contains(t.Fragment, "=") && !strings.HasPrefix(t.Fragment, ":~:")
}

// split returns a destination's path, and a target that lacks only its own.
func split(destination string) (written string, target Target) {
	if end := strings.IndexAny(destination, "?#"); end >= 0 {
		destination, target.Suffix = destination[:end], destination[end:]
		_, fragment, _ := strings.Cut(target.Suffix, "#")
		target.Fragment = unescape(fragment)
	}
	return unescape(destination), target
}

func unescape(s string) string {
	if unescaped, err := url.PathUnescape(s); err == nil {
		s = unescaped
	}
	return norm.NFC.String(s)
}

// join follows a path from a folder. Unlike a browser it does not stop at the
// root, since above a sub-path there is someone else's site.
func join(folder, written string) string {
	if written == "" {
		return folder
	}
	if written[0] == '/' {
		folder = ""
	}
	joined := path.Clean("./" + folder + written)
	if joined == "." {
		return ""
	}
	if _, last := path.Split(written); last == "" || last == "." || last == ".." {
		return joined + "/"
	}
	return Path(joined)
}
