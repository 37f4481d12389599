// Package speed tests loading and endurance, and has the benchmarks, in real browsers.
package speed

import (
	"testing"

	"github.com/spinneret/spinneret/internal/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
