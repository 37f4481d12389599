package settings

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/spinneret/spinneret/internal/site/fault"
)

// Page is what a page's front matter says.
type Page struct {
	Title, Description string
	Weight             *int // nil keeps the page out of the navigation
	Draft              bool
	Layout             string // empty for the usual one
	LayoutAt           int    // where in the file it is named
}

var doubledFence = regexp.MustCompile(`^---\n\w+: `)

// ReadPage reads a page's front matter, if it has any, and returns the offset at
// which its Markdown begins.
func ReadPage(source *fault.Text, log *fault.Log) (page Page, start int) {
	open := len(source.Bytes) - len(bytes.TrimLeft(source.Bytes, " \t\n"))
	fence, rest, _ := bytes.Cut(source.Bytes[open:], []byte("\n"))
	unsupported := func(format string) (Page, int) {
		log.Add(source.At(open, format+" front matter is not supported", `Write it in YAML: "key: value" lines between two lines of "---".`))
		return page, len(source.Bytes)
	}
	switch fence := string(fence); {
	case fence == "+++", fence == "---toml":
		return unsupported("TOML")
	case fence == "{", fence == ";;;", fence == "---json", bytes.HasPrefix(source.Bytes[open:], []byte(`{"`)):
		return unsupported("JSON")
	case fence != "---":
		return page, 0
	case doubledFence.Match(rest):
		log.Add(source.At(open, `the front matter begins with "---" twice`, "Remove this line."))
		return page, len(source.Bytes)
	}

	end := len(source.Bytes) - len(rest)
	for line := range bytes.Lines(rest) {
		if fence := string(bytes.TrimSuffix(line, []byte("\n"))); fence == "---" || fence == "..." {
			reader{source, log}.read(end, keys{
				"title":       text(&page.Title),
				"description": text(&page.Description),
				"weight":      integer(&page.Weight),
				"draft":       boolean(&page.Draft),
				"layout": func(s setting) {
					text(&page.Layout)(s)
					page.Layout, page.LayoutAt = strings.TrimSuffix(page.Layout, ".html"), s.offset(s.value)
				},
			})
			return page, end + len(line)
		}
		end += len(line)
	}
	log.Add(source.At(open, "the front matter that begins here never ends", `End it with a line of "---".`))
	return page, end
}
