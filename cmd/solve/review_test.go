package main

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spinneret/spinneret/game"
)

func TestReviewPrintsALineForEachDecision(t *testing.T) {
	const deal = "2-3"
	coach := strings.Split(rows(t, "-fair", deal)[0][3], ".")
	_, good, _ := call("review", deal, strings.Join(coach[:6], "."))
	assert.Regexp(t, `^1\t\d+\.\d\t\d+\.\d\t-?\d+\.\d\tgood\t`+coach[0], good)

	status, out, log := call("review", deal, "d.d")
	require.Zero(t, status, log)
	lines := strings.Split(strings.TrimSuffix(out, "\n"), "\n")
	require.Len(t, lines, 2)
	first, second := strings.Split(lines[0], "\t"), strings.Split(lines[1], "\t")
	require.Len(t, first, 6)
	number := func(field string) float64 {
		n, err := strconv.ParseFloat(field, 64)
		require.NoError(t, err)
		return n
	}
	assert.Equal(t, []string{"1", "2"}, []string{first[0], second[0]})
	assert.Greater(t, number(first[1]), number(first[2])+5)
	assert.InDelta(t, number(second[1]), number(first[2])+number(first[3]), 0.01)
	assert.Contains(t, []string{"inaccuracy", "mistake", "blunder"}, first[4])
	better, err := game.ParseMoves(first[5])
	require.NoError(t, err)
	assert.Equal(t, coach[0], better[0].String())

	_, spaced, _ := call("review", "-suits", "2", "3", "d", "d")
	assert.Equal(t, out, spaced)
}

func TestReviewTakesAnyGame(t *testing.T) {
	status, named, log := call("review", "spiderette-2-1", "d.d.d.d")
	require.Zero(t, status, log)
	assert.Equal(t, 4, strings.Count(named, "\n"))
	_, placed, _ := call("review", "-game", "spiderette", replay(t, []string{"spiderette-2-1", "", "", ""}).Board().String(), "d.d.d.d")
	assert.Equal(t, named, placed)
}
