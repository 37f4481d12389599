package layout

import (
	"bytes"

	"golang.org/x/net/html"
)

// Scan finds the URLs and ids that a layout put in a document. It skips the
// content, which is most of the document and has had its own found already.
func Scan(document, content []byte, url, id func(string)) {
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
