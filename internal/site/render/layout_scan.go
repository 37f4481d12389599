package render

import (
	"bytes"
	"path"
	"regexp"
	"strings"

	"golang.org/x/net/html"

	"github.com/spinneret/spinneret/internal/site/source"
)

// scanLayout finds the URLs and ids that a layout put in a document. It skips the
// content, which is most of the document and has had its own found already.
func scanLayout(document, content []byte, url, id func(string)) {
	before, after, _ := bytes.Cut(document, content)
	for _, part := range [][]byte{before, after} {
		tokens := html.NewTokenizer(bytes.NewReader(part))
		for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
			for more := kind == html.StartTagToken || kind == html.SelfClosingTagToken; more; {
				var key, value []byte
				key, value, more = tokens.TagAttr()
				switch string(key) {
				case "href", "src":
					url(string(value))
				case "id":
					id(string(value))
				}
			}
		}
	}
}

var writtenID = regexp.MustCompile(`\sid=["']?([^\s"'{}<>]+)["'\s>]`)

// idsOfLayouts returns the ids that the guide's layouts spell out, which no heading may take.
func idsOfLayouts(tree *source.Tree) map[string]bool {
	ids := map[string]bool{}
	for _, file := range tree.Under("layouts") {
		if path.Ext(file.Path) == ".html" && !strings.HasPrefix(file.Path, "layouts/player/") {
			if text := file.ReadText(); text != nil {
				for _, match := range writtenID.FindAllSubmatch(text.Bytes, -1) {
					ids[string(match[1])] = true
				}
			}
		}
	}
	return ids
}
