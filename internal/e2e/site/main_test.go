// Package site tests the guide, hosts, offline use and updates, in real browsers.
package site

import (
	"testing"

	"github.com/spinneret/spinneret/internal/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
