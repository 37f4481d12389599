// Package looks tests the layout, the looks, accessibility and the languages, in real browsers.
package looks

import (
	"testing"

	"github.com/spinneret/spinneret/internal/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
