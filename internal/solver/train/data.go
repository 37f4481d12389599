package train

import (
	"embed"

	"github.com/spinneret/spinneret/game"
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

//go:embed data/judge-*.bin
var seconds embed.FS

// Second returns the content of a game's [hint.SecondFile], or nil if it has none.
func Second(rules game.Rules) []byte {
	name := hint.SecondFile(rules)
	if name == "" {
		return nil
	}
	file, err := seconds.ReadFile("data/" + name)
	if err != nil {
		panic(err) // the game's judge has not been trained
	}
	return file
}

// NewJudge returns a new judge for Spider.
func NewJudge() *hint.Judge { return NewJudgeFor(game.Rules{}) }

// NewJudgeFor returns a new judge with the networks that the player has for a game.
func NewJudgeFor(rules game.Rules) *hint.Judge {
	j, err := hint.NewWithSecond(Weights, Second(rules))
	if err != nil {
		panic(err) // the features have changed since the network was trained
	}
	return j
}

// NewJudges returns a game's judge for each of some workers.
func NewJudges(rules game.Rules, workers int) (judges []*hint.Judge) {
	for range workers {
		judges = append(judges, NewJudgeFor(rules))
	}
	return judges
}
