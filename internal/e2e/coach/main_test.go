// Package coach tests hints, verdicts and reviews in real browsers.
package coach

import (
	"testing"

	"github.com/spinneret/spinneret/internal/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
