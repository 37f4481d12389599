// Package link says where pages are published, where the links in them lead, and
// whether anything is there.
//
// A path here is relative to the site's root and not escaped. A page's ends in a
// slash ("rules/"), and the root's is empty.
package link

import (
	"net/url"
	"path"
	"strings"
)

const indexFile = "index.html"

// IsMarkdown reports whether a file of this name is a page's source.
func IsMarkdown(name string) bool {
	ext := path.Ext(name)
	return strings.EqualFold(ext, ".md") || strings.EqualFold(ext, ".markdown")
}

// PagePath returns where a Markdown file, named from the content folder, is
// published: "Tips/First steps.md" at "tips/first-steps/".
func PagePath(name string) string {
	name = strings.ToLower(strings.TrimSuffix(name, path.Ext(name)))
	parts := strings.Split(name, "/")
	for i, part := range parts {
		parts[i] = strings.Join(strings.Fields(part), "-")
	}
	if last := len(parts) - 1; parts[last] == "index" || parts[last] == "_index" {
		parts = parts[:last]
	}
	return strings.Join(append(parts, ""), "/")
}

// FolderPath reads a folder's name as a publisher writes it: "news", "/news/" or "Club News".
func FolderPath(name string) string {
	return strings.TrimPrefix(PagePath(strings.Trim(name, "/")+"/index.md"), "/")
}

// File returns the name of the file that a host serves at a path.
func File(path string) string {
	if path == "" || strings.HasSuffix(path, "/") {
		return path + indexFile
	}
	return path
}

// Path is the inverse of [File].
func Path(file string) string {
	if folder, name := path.Split(file); name == indexFile {
		return folder
	}
	return file
}

// Escape makes a path fit for a URL.
func Escape(path string) string {
	// Before its first slash, a colon would read as the end of a scheme.
	return strings.ReplaceAll((&url.URL{Path: path}).EscapedPath(), ":", "%3A")
}

// Root returns the relative URL of the site's root from a page.
func Root(from string) string {
	if from == "" {
		return "./"
	}
	return strings.Repeat("../", strings.Count(from, "/"))
}
