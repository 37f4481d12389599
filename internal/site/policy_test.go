package site

import (
	"html"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestThePolicyAllowsWhatTheSettingsName(t *testing.T) {
	t.Parallel()
	usual := mustBuild(t, sources{}.small())
	assert.Contains(t, usual.file(t, "_headers"), "Content-Security-Policy: frame-ancestors 'self'\n", "more would bind the publisher's own HTML, on some hosts alone")

	built := mustBuild(t, sources{"content/site.yaml": `
allow:
  frames: [https://maps.example/embed?q=hall]
  forms: ["https://*.forms.example"]
framed_by: [https://club.example, "http://localhost:8080"]
`}.small())
	for _, name := range []string{"index.html", "rules/index.html", "404.html"} {
		assert.Contains(t, html.UnescapeString(built.file(t, name)), "form-action 'self' https://*.forms.example; frame-src 'self' https://maps.example", name)
	}
	assert.Contains(t, built.file(t, "_headers"), ": frame-ancestors 'self' https://club.example http://localhost:8080\n")
	assert.NotContains(t, built.file(t, "index.html"), "frame-ancestors", "browsers complain of it in a page")
}
