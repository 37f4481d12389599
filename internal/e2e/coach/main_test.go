// Package coach tests hints, verdicts and reviews, and what every engine must do, in real browsers.
package coach

import (
	"testing"

	"github.com/spinneret/spinneret/internal/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
