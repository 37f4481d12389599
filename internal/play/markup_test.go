package play_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/play"
)

func sources(t *testing.T, pattern string) string {
	var all strings.Builder
	for _, name := range must(filepath.Glob(pattern)) {
		if !strings.HasSuffix(name, "_test.go") {
			all.Write(must(os.ReadFile(name)))
		}
	}
	require.NotZero(t, all.Len())
	return all.String()
}

// The markup and the player meet only in strings, where the compiler cannot see a slip.
func TestTheMarkupNamesOnlyActionsAndFieldsThatThePlayerHas(t *testing.T) {
	markup, code := sources(t, "../../layouts/player/*.html"), sources(t, "*.go")+sources(t, "patch/*.go")
	for _, match := range regexp.MustCompile(`data-(?:action|offer)="([^"]+)"`).FindAllStringSubmatch(markup, -1) {
		assert.Regexp(t, `action = "`+match[1]+`"`, code)
	}
	for _, match := range regexp.MustCompile(`data-(?:text|when|list|bind|style)="([^"{]+)["{]`).FindAllStringSubmatch(markup, -1) {
		for binding := range strings.FieldsSeq(match[1]) {
			field := strings.TrimSuffix(binding[strings.Index(binding, "=")+1:], "-")
			family, _, _ := strings.Cut(field, "-") // some are put together, as "kind-" and "daily" are
			assert.True(t, strings.Contains(code, `"`+field+`"`) || strings.Contains(code, `"`+family+`-"`), "the player has no field %q", field)
		}
	}
}

func TestNoKeyIsBoundTwice(t *testing.T) {
	seen := map[string]bool{}
	for _, row := range play.Markup().Keys {
		for _, key := range row.Keys {
			assert.False(t, seen[key], key)
			seen[key] = true
		}
	}
	assert.True(t, seen["Space"])
}
