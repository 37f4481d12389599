// Package data holds the solver's files. Native programs get them from here. The
// player must not link it: the site publishes them, and a worker fetches them.
package data

import (
	_ "embed" // for the files

	"github.com/spinneret/spinneret/internal/solver/hint"
)

// Weights is the hint's network, as `solve tune` wrote it. Do not change it.
//
//go:embed weights.bin
var Weights []byte

// Puzzles is the list of puzzles, as `solve puzzles` wrote it.
//
//go:embed puzzles.txt
var Puzzles string

// Judge returns a new judge with [Weights].
func Judge() *hint.Judge {
	j, err := hint.New(Weights)
	if err != nil {
		panic(err) // the features have changed since the network was trained
	}
	return j
}

// Judges returns a judge for each of some workers.
func Judges(workers int) (judges []*hint.Judge) {
	for range workers {
		judges = append(judges, Judge())
	}
	return judges
}
