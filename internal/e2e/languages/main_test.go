// Package languages tests every screen in every language, and choosing one, in real browsers.
package languages

import (
	"testing"

	"github.com/spinneret/spinneret/internal/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
