// Package library tests saves, the history and links, in real browsers.
package library

import (
	"testing"

	"github.com/spinneret/spinneret/internal/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
