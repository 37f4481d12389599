package site

import (
	"bytes"
	"fmt"
	"html"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spinneret/spinneret/internal/site/fault"
)

func TestThePolicyAllowsWhatTheSettingsName(t *testing.T) {
	usual := mustBuild(t, sources{}.small())
	assert.Contains(t, usual.file(t, "_headers"), "form-action 'self'; frame-ancestors 'self'\n")

	built := mustBuild(t, sources{"content/site.yaml": `
allow:
  frames: [https://maps.example/embed?q=hall]
  forms: ["https://*.forms.example"]
framed_by: [https://club.example, "http://localhost:8080"]
`}.small())
	for _, name := range []string{"index.html", "rules/index.html", "404.html", "_headers"} {
		assert.Contains(t, html.UnescapeString(built.file(t, name)), "form-action 'self' https://*.forms.example; frame-src 'self' https://maps.example", name)
	}
	assert.Contains(t, built.file(t, "_headers"), "; frame-ancestors 'self' https://club.example http://localhost:8080\n")
	assert.NotContains(t, built.file(t, "index.html"), "frame-ancestors", "browsers complain of it in a page")
}

// No origin can end its directive or its header, or stand for a keyword.
func FuzzOrigins(f *testing.F) {
	for _, origin := range []string{"https://*.example.com:8443/a?b", "https://a;script-src *", "https://a%0d%0aX:y", "'unsafe-inline'"} {
		f.Add(origin)
	}
	f.Fuzz(func(t *testing.T, origin string) {
		var b build
		b.settings.Read(&fault.Text{Bytes: fmt.Appendf(nil, "framed_by: [%[1]q]\nallow: {scripts: [%[1]q]}", origin)}, &b.log)
		for _, source := range append(b.settings.FramedBy, b.settings.Allow["script-src"]...) {
			assert.Regexp(t, `^(\*|https?://[a-z0-9*.:-]+)$`, source)
		}
		assert.Equal(t, strings.Count(headersFile, "\n"), bytes.Count(b.headers(), []byte("\n")))
	})
}
