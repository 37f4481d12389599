package train

import (
	_ "embed" // for the files

	"github.com/spinneret/spinneret/internal/solver/hint"
)

// Weights is the hint's network, as `solve tune` wrote it. Do not change it.
//
//go:embed data/weights.bin
var Weights []byte

// Puzzles is the list of puzzles, as `solve puzzles` wrote it.
//
//go:embed data/puzzles.txt
var Puzzles string

// NewJudge returns a new judge with [Weights].
func NewJudge() *hint.Judge {
	j, err := hint.New(Weights)
	if err != nil {
		panic(err) // the features have changed since the network was trained
	}
	return j
}

// NewJudges returns a judge for each of some workers.
func NewJudges(workers int) (judges []*hint.Judge) {
	for range workers {
		judges = append(judges, NewJudge())
	}
	return judges
}
