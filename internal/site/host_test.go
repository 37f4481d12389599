package site

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spinneret/spinneret/internal/site/source"
)

// No origin can end its directive or its header, or stand for a keyword.
func FuzzOrigins(f *testing.F) {
	for _, origin := range []string{"https://*.example.com:8443/a?b", "https://a;script-src *", "https://a%0d%0aX:y", "'unsafe-inline'"} {
		f.Add(origin)
	}
	f.Fuzz(func(t *testing.T, origin string) {
		site := sources{source.SettingsFile: fmt.Sprintf("framed_by: [%[1]q]\nallow: {scripts: [%[1]q]}", origin)}.small().read().Config.Settings
		for _, allowed := range append(site.FramedBy, site.Allow["script-src"]...) {
			assert.Regexp(t, `^(\*|https?://[a-z0-9*.:-]+)$`, allowed)
		}
		assert.Equal(t, strings.Count(headersFile, "\n"), bytes.Count(headers(site), []byte("\n")))
	})
}
