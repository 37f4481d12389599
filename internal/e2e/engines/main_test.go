// Package engines tests what Chromium, Firefox and WebKit must all do.
package engines

import (
	"testing"

	"github.com/spinneret/spinneret/internal/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
