package main

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestReasonsCountsTheLinesThatItPrints(t *testing.T) {
	if testing.Short() {
		t.Skip("reviews games at full effort")
	}
	status, out, log := call("reasons", "-effort", "3", "2-1..3")
	require.Zero(t, status, log)
	mistakes := strings.Count(out, "\n")
	require.Positive(t, mistakes)
	assert.Equal(t, 6*mistakes, strings.Count(out, "\t"))
	assert.Contains(t, log, strconv.Itoa(mistakes)+" mistakes and blunders: "+strconv.Itoa(mistakes-strings.Count(out, "\tnone\t"))+" with a reason")
}

func TestReasonsNeedsDeals(t *testing.T) {
	status, _, log := call("reasons")
	assert.Equal(t, 2, status)
	assert.Contains(t, log, "reasons takes deals")
}
