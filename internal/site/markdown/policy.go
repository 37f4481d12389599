package markdown

import (
	"slices"
	"strings"
)

// loads gives the directive of the content security policy that governs each
// element's attribute. Images are left out, as the linker sees those anyway.
var loads = map[[2]string]string{
	{"iframe", "src"}:        "frame-src",
	{"frame", "src"}:         "frame-src",
	{"form", "action"}:       "form-action",
	{"button", "formaction"}: "form-action",
	{"input", "formaction"}:  "form-action",
	{"script", "src"}:        "script-src",
	{"audio", "src"}:         "media-src",
	{"video", "src"}:         "media-src",
	{"source", "src"}:        "media-src",
	{"track", "src"}:         "media-src",
	{"video", "poster"}:      "img-src",
	{"input", "src"}:         "img-src",
	{"image", "href"}:        "img-src",
}

// checkPolicy warns of what a browser will block, which it would do in silence.
func (t *tag) checkPolicy() {
	blocked := func(what, suggestion string) {
		t.page.Warn(t.offset, "the content security policy will block "+what, suggestion)
	}
	const moveStyles, moveScript = "Move it to static/styles/custom.css.", `Move it to a file under static, and load that with <script src="/name.js">.`
	switch t.Data {
	case "style":
		blocked("a style sheet in the page", moveStyles)
	case "script":
		if !t.has("src") && t.runs() {
			blocked("a script in the page", moveScript)
		}
	case "object", "embed":
		blocked("<"+t.Data+">", "Link to the file, or use <img>, <video> or <iframe>.")
	case "base":
		blocked("<base>", `Remove it. A link that begins with "/" starts from the site's root.`)
	}

	rel, _ := t.get("rel")
	for _, attribute := range t.Attr {
		directive := loads[[2]string{t.Data, attribute.Key}]
		if t.Data == "link" && attribute.Key == "href" && slices.Contains(strings.Fields(strings.ToLower(rel)), "stylesheet") {
			directive = "style-src"
		}
		switch value := strings.TrimSpace(attribute.Val); {
		case attribute.Key == "style":
			blocked("a style attribute", "Give the element a class, and style that in static/styles/custom.css.")
		case strings.HasPrefix(attribute.Key, "on"):
			blocked("a script in an attribute", moveScript)
		case attribute.Key == "href" && strings.HasPrefix(strings.ToLower(value), "javascript:"):
			blocked("a script in a link", moveScript)
		case directive != "" && t.page.Linker != nil:
			t.page.Linker.Load(t.page.Start+t.offset, directive, value)
		}
	}
}

// runs tells a script from a block of data, such as JSON-LD.
func (t *tag) runs() bool {
	kind, _ := t.get("type")
	kind = strings.ToLower(strings.TrimSpace(kind))
	return kind == "" || kind == "module" || kind == "importmap" || strings.HasSuffix(kind, "script")
}
