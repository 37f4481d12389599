package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/internal/solver/train"
)

func TestCompareShowsThatABlankNetworkIsWorse(t *testing.T) {
	blank := filepath.Join(t.TempDir(), "blank.bin")
	require.NoError(t, os.WriteFile(blank, make([]byte, len(train.Weights)), 0o644))
	status, out, log := call("compare", "-base-effort", "100", "-effort", "1", "-weights", blank, "2-1..6")
	require.Zero(t, status, log)
	assert.Regexp(t, `^base: won \d+ of 6 .*; less luck .*\nchallenger: won \d+ of 6 .*\ngain: -\d.*; less luck -\d.*\n$`, out)
}

func TestNetworkErrorPrintsItsPercentiles(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a game at full effort")
	}
	status, out, log := call("network-error", "-deals", "1")
	require.Zero(t, status, log)
	assert.Regexp(t, `^[1-9]\d* choices: median \d+\.\d points, 90th percentile \d+\.\d, 95th \d+\.\d\n$`, out)
}
