package markdown

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// A tag is an opening tag in a page's raw HTML.
type tag struct {
	html.Token
	page    *Page
	offset  int
	changed bool
}

func (t *tag) get(key string) (value string, given bool) {
	for _, attribute := range t.Attr {
		if attribute.Key == key {
			return attribute.Val, true
		}
	}
	return "", false
}

func (t *tag) has(keys ...string) bool {
	return slices.ContainsFunc(t.Attr, func(a html.Attribute) bool { return slices.Contains(keys, a.Key) })
}

// lineBreaks are what a browser drops from a URL.
var lineBreaks = strings.NewReplacer("\n", "", "\t", "")

// rewrite declares the tag's ids, and gives it the URLs that are published.
func (t *tag) rewrite() {
	page := t.page
	var picture Picture
	for i, attribute := range t.Attr {
		url := attribute.Val
		if slices.Contains([]string{"href", "src", "poster"}, attribute.Key) {
			url = lineBreaks.Replace(strings.TrimSpace(url))
		}
		switch key := attribute.Key; {
		case key == "id", key == "name" && t.Data == "a":
			page.Anchor(attribute.Val)
		case page.Linker == nil:
		case key == "src" && t.Data == "img" && !t.has("usemap", "srcset"): // those two count on its pixels
			picture = page.picture(t.offset, url)
			url = picture.URL
		case key == "src" && t.Data == "img":
			url = t.image(url)
		case key == "srcset", key == "imagesrcset":
			url = rewriteSrcset(url, t.image)
		case key == "href", key == "src", key == "poster":
			url = page.Link(t.offset, url)
		}
		t.changed = t.changed || url != attribute.Val
		t.Attr[i].Val = url
	}

	sized := t.has("width", "height")
	for _, attribute := range picture.attributes() {
		if key := attribute[0]; !t.has(key) && (key == "loading" || !sized) {
			t.Attr, t.changed = append(t.Attr, html.Attribute{Key: key, Val: attribute[1]}), true
		}
	}
}

func (t *tag) image(destination string) string {
	return t.page.Linker.Image(t.page.Start+t.offset, destination)
}

// A candidate of a srcset is a URL, which may hold commas but not end in one, and
// then either a comma or its descriptors.
var srcsetCandidate = regexp.MustCompile(`([^\s,](?:\S*[^\s,])?)(,|[^,]*)`)

func rewriteSrcset(srcset string, rewrite func(string) string) string {
	return srcsetCandidate.ReplaceAllStringFunc(srcset, func(candidate string) string {
		parts := srcsetCandidate.FindStringSubmatch(candidate)
		return rewrite(parts[1]) + parts[2]
	})
}

// RewriteURLs returns some HTML with each of its URLs replaced.
func RewriteURLs(content string, rewrite func(string) string) string {
	var rewritten strings.Builder
	for token, written := range tokens(content) {
		changed := false
		for i, attribute := range token.Attr {
			switch attribute.Key {
			case "href", "src", "poster", "action", "cite":
				token.Attr[i].Val = rewrite(attribute.Val)
			case "srcset", "imagesrcset":
				token.Attr[i].Val = rewriteSrcset(attribute.Val, rewrite)
			}
			changed = changed || token.Attr[i] != attribute
		}
		if changed {
			written = token.String()
		}
		rewritten.WriteString(written)
	}
	return rewritten.String()
}
