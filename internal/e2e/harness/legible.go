package harness

import (
	_ "embed"
	"strings"
)

//go:embed legible.js
var cutOff string

// CutOff describes each text in the page, or in its open dialog, that is clipped, off the screen or under another.
func (p *Page) CutOff() []string {
	p.t.Helper()
	p.Settle()
	return Eval[[]string](p, strings.TrimSuffix(strings.TrimSpace(cutOff), ";"))
}

// Words returns the texts that the page shows or speaks, but for those marked as being in
// another language and those under elements that match a selector.
func (p *Page) Words(except string) []string {
	p.t.Helper()
	return Eval[[]string](p, `(except) => [document.title, ...[...document.body.querySelectorAll("*")]
		.filter((e) => e.closest("[lang]").lang === document.documentElement.lang && !e.closest("script, style, noscript, " + except))
		.flatMap((e) => [
			...["aria-label", "aria-valuetext", "alt", "title", "placeholder"].map((name) => e.getAttribute(name)),
			...[...e.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()),
		])].filter(Boolean)`, except)
}
