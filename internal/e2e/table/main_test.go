// Package table tests play by pointer and by keys, in real browsers.
package table

import (
	"testing"

	"github.com/spinneret/spinneret/internal/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
